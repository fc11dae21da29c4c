import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { checkPackage } from "../src/index.ts";
import { extension, listOf, pack, useFolders } from "../test/fixtures.ts";

const write = useFolders();
afterAll(() => vi.unstubAllEnvs());

// Each error was confirmed with the pi command. A search of the two larger packages would take minutes.
test.for([
	["pi-aliases@1.0.7", []],
	["pi-mermaid@0.3.0", ["note legacy-host-name index.ts:1 index.ts:2 index.ts:3 package.json:40 package.json:41"]],
	[
		"@agentuity/pi@2.0.21",
		["note gallery-keyword package.json", "error nothing-loads package.json", "note host-peer-range package.json:32"],
	],
	[
		"pi-sync-system-theme@0.2.5",
		[
			"note legacy-host-name index.ts:24",
			"warning agent-dir-hardcoded index.ts:57 index.ts:61",
			"note event-unknown index.ts:656",
		],
		{ explore: 0 },
	],
	[
		"pi-mcp-adapter@2.36.0",
		[
			"warning builtin-replaced index.ts",
			"warning host-peer-missing index.ts:1",
			"note host-peer-range package.json:188",
			"warning renderer-failed tool-result-renderer.ts:190",
			"warning renderer-failed tool-result-renderer.ts:447",
		],
		{ explore: 0 },
	],
])("%s", { timeout: 600_000 }, async ([spec, findings, options]) => {
	const { results } = await checkPackage(`npm:${spec}`, options);

	expect(results.map(listOf)).toEqual([findings]);
});

test("each version of Pi is installed once, and judges by its own import map", { timeout: 600_000 }, async () => {
	const cache = write();
	vi.stubEnv("PI_TESTKIT_CACHE", cache);
	const folder = write(
		pack({
			"extensions/a.ts": extension('import "@earendil-works/pi-ai/models";'),
			"extensions/b.ts": extension('pi.on("turn_end", () => null.x);'),
		}),
	);
	const steps = [];
	const onProgress = (step) => steps.push(step);

	const { results } = await checkPackage(folder, {
		pi: ["1.3.0", "~1.10.0 <=1.10.0", "1.10.0"],
		explore: 0,
		onProgress,
	});
	await checkPackage(folder, { pi: ["1.3.0"], static: true, onProgress });

	expect(results.map((result) => [result.piVersion, listOf(result)])).toEqual([
		["1.3.0", ["error import-unresolved extensions/a.ts:1", "error handler-error extensions/b.ts:2"]],
		["1.10.0", ["error handler-error extensions/b.ts:2"]],
	]);
	expect(steps.filter((step) => step.startsWith("Installing"))).toEqual([
		"Installing Pi 1.3.0",
		"Installing Pi 1.10.0",
	]);
	expect(readdirSync(join(cache, "pi")).sort()).toEqual(["1.10.0", "1.3.0"]);
	await expect(checkPackage(folder, { pi: ["1.3.999"] })).rejects.toThrow(/could not install Pi 1.3.999/);
});
