import { extension, pack, testFixtures } from "./fixtures.ts";

const bundle = (event, end = "") => `import { join } from "node:path";
function fail() {
	return null.x;
}
function leak() {
	setInterval(() => {}, ${event.length}000);
}
import { tmpdir } from "node:os";

import {
	inspect,
} from "node:util";
export default function (pi) {
	pi.on("${event}", () => fail(join, tmpdir, inspect));
	leak();
}
${end}`;
// It maps every line to the first of another file.
const mappings = Array(17).fill("AAAA").join(";");
const map = JSON.stringify({ version: 3, sources: ["../src/x.ts"], names: [], mappings });
const inline = `//# sourceMappingURL=data:application/json;charset=utf-8;base64,${btoa(map)}`;

testFixtures(
	{ timeout: 150, explore: 0 },
	{
		"lines are the file's own where imports sit in its middle, or it has a source map": {
			files: pack({
				"extensions/a.ts": bundle("input"),
				"extensions/b.js": bundle("turn_end", "//# sourceMappingURL=b.js.map"),
				"extensions/b.js.map": map,
				"extensions/c.ts": extension("", 'pi.on("agent_end", () => null.x);') + inline,
				"extensions/d.ts": `export default (pi) => pi.on("context", () => os.x.y);\n\nimport * as os from "node:os";\n`,
				"extensions/e.ts": bundle("turn_start", "//# sourceMappingURL=b.js.map"),
			}),
			finds: [
				...["a.ts", "b.js"].flatMap((file) => [
					`error handler-error extensions/${file}:3`,
					`error handle-leaked extensions/${file}:6`,
				]),
				"error handler-error extensions/c.ts:3",
				"error handler-error extensions/d.ts:1",
				"error handler-error extensions/e.ts:3",
				"error handle-leaked extensions/e.ts:6",
			],
		},
	},
);
