// This holds on every system, and would fail first on Windows, where Pi's loader spells paths in its own way.
import { extension, pack, testFixtures } from "./fixtures.ts";

testFixtures(
	{ timeout: 150, explore: 0 },
	{
		"what the probe sees has its file and line, and no folder of the checker's": {
			files: pack({
				"extensions/a.ts": extension('pi.on("session_start", () => {', 'console.log("hello");', "});"),
				"extensions/b.ts": extension('pi.on("turn_end", () => {', "throw new Error(__filename);", "});"),
			}),
			finds: ["warning console-output extensions/a.ts:3", "error handler-error extensions/b.ts:3"],
			says: [/hello/, / extensions\/b\.ts/],
		},
	},
);
