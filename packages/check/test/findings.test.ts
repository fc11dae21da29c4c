import { expect, test } from "vitest";
import { checkPackage } from "../src/check.ts";
import { extension, listOf, PI, pack, useFolders } from "./fixtures.ts";

const write = useFolders();
const check = async (...packages) => (await checkPackage(packages.map(write), { static: true })).results;

const BUG = 'new URL("x", import.meta.url).pathname;';
/** Maps the second line of a built file to the seventh of `source`. */
const mapTo = (source) => JSON.stringify({ version: 3, sources: [source], names: [], mappings: "AAAA;AAMA" });
const built = (more) => pack({ "src/a.ts": "", ...more }, { pi: { extensions: ["dist/a.js"] }, files: ["dist/*.js"] });

test("a finding in a built file is placed in the source, if a map leads to a file of the author's", async () => {
	const inline = `//# sourceMappingURL=data:application/json;base64,${btoa(mapTo("../src/a.ts"))}`;
	const results = await check(
		built({ "dist/a.js": extension(BUG), "dist/a.js.map": mapTo("../src/a.ts") }),
		built({
			"dist/a.js": `${extension(BUG)}//# sourceMappingURL=../m%20n/a.map\r\n`,
			"m n/a.map": mapTo("../src/a.ts"),
		}),
		built({ "dist/a.js": extension(BUG) + inline }),
		built({ "dist/a.js": extension(BUG), "dist/a.js.map": mapTo("../src/gone.ts") }),
		built({ "dist/a.js": extension(BUG), "dist/a.js.map": "{" }),
		built({ "dist/a.js": extension("0;".repeat(500) + BUG), "dist/a.js.map": mapTo("../src/a.ts") }),
	);

	expect(results.flatMap(listOf)).toEqual([
		...Array(3).fill("warning url-as-path src/a.ts:7"),
		...Array(3).fill("warning url-as-path dist/a.js:2"),
	]);
});

test("one import is one finding, whose id outlasts moved lines and is no other finding's", async () => {
	const source = extension(`import { gone, lost } from "${PI}";`, "gone(lost);", BUG);
	const [before, after] = await check(
		pack({ "extensions/a.ts": source }),
		pack({ "extensions/a.ts": `\n\n${source}`.replaceAll("\n", "\r\n") }),
	);
	const idsOf = ({ findings }) => findings.map(({ id }) => id);

	expect(listOf(after)).toEqual([
		"error host-export-missing extensions/a.ts:3",
		"warning url-as-path extensions/a.ts:5",
	]);
	expect(after.findings[0].message).toContain("no export gone, lost.");
	expect(idsOf(after)).toEqual(idsOf(before));
	expect(new Set(idsOf(after)).size).toBe(2);
});
