import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { appendItem, removeFrom, setMember } from "../src/adopt/json-edits.ts";
import { checkPackage } from "../src/check.ts";
import { extension, listOf, PI, pack, skill, testFixtures, useFolders } from "./fixtures.ts";

const write = useFolders();
const check = async (folders, options) => (await checkPackage(folders, { static: true, ...options })).results;
const read = (folder, file) => readFileSync(join(folder, file), "utf8");
const BUG = 'new URL("x", import.meta.url).pathname;';

describe("the ignore comment", () => {
	testFixtures(
		{ static: true },
		{
			"silences the next line alone, through other such comments": {
				files: pack({
					"extensions/a.ts": extension(
						"// pi-testkit-ignore url-as-path: never on Windows\r",
						"/* pi-testkit-ignore pi-by-name: it is on the PATH */",
						`pi.exec("pi", []); ${BUG}`,
						BUG,
					),
				}),
				finds: ["warning url-as-path extensions/a.ts:5"],
			},
			"is a note if it silences nothing, unless its rule was left out": {
				files: pack({
					"extensions/a.ts": extension(
						"// pi-testkit-ignore url-as-path: mended",
						"// pi-testkit-ignore handler-error: found only by running",
						"// pi-testkit-ignore url-as-pth: misspelt",
						"pi.getFlag(); // pi-testkit-ignore key-literal: after code",
					),
				}),
				finds: [2, 4, 5].map((line) => `note ignore-unused extensions/a.ts:${line}`),
				says: [/the next line has no url-as-path/, /no rule "url-as-pth"/, /a line of its own/],
			},
			"works in a skill's frontmatter and text": {
				files: pack({
					"skills/a/SKILL.md": skill(
						"a",
						"# pi-testkit-ignore skill-spec: for another agent\nmodel: x\n",
						"<!-- pi-testkit-ignore skill-reference-missing-->\n[x](gone.md)",
					),
				}),
				finds: [],
			},
		},
	);
});

describe("a baseline", () => {
	test("accepts its findings on other lines, and no new one", async () => {
		const baseline = join(write(), "new folder/baseline.json");
		const withBugs = (source, fields) => write(pack({ "extensions/a.ts": source }, fields));
		const [written] = await check(withBugs(extension(BUG)), { writeBaseline: baseline });
		const stored = readFileSync(baseline, "utf8");
		writeFileSync(baseline, `\uFEFF${stored.replaceAll("\n", "\r\n")}`);

		const [moved, doubled, mended, other] = await check(
			[
				withBugs(extension("", "", BUG)),
				withBugs(extension(BUG, BUG)),
				withBugs(extension()),
				withBugs(extension(BUG), { name: "other" }),
			],
			{ baseline },
		);

		expect(JSON.parse(stored).findings).toEqual([
			{ package: "pi-fixture", file: "extensions/a.ts", rule: "url-as-path", id: other.findings[0].id, count: 1 },
		]);
		for (const result of [written, moved])
			expect(result).toMatchObject({ findings: [], baseline: { accepted: 1, gone: 0 } });
		expect(listOf(doubled)).toEqual(["warning url-as-path extensions/a.ts:2 extensions/a.ts:3"]);
		expect(mended.baseline).toEqual({ accepted: 0, gone: 1 });
	});

	test("is written again without what is mended, and with what wasn't looked for", async () => {
		const entry = (name, rule) => ({ package: name, file: "a.ts", rule, id: rule, count: 1 });
		const kept = [entry("other", "url-as-path"), entry("pi-fixture", "handler-error")];
		const findings = [entry("pi-fixture", "url-as-path"), ...kept.toReversed()];
		const folder = write(pack({ "prompts/a.md": "Hi", "b.json": JSON.stringify({ baselineVersion: 1, findings }) }));

		await check(folder, { writeBaseline: join(folder, "b.json") });

		expect(JSON.parse(read(folder, "b.json")).findings).toEqual(kept);
	});

	test.for([
		["baseline", "gone.json", /does not exist. Write it with --write-baseline/],
		["baseline", "cut.json", /can't be read/],
		["baseline", "newer.json", /version 2, from a newer pi-testkit/],
		["writeBaseline", "package.json", /not one that pi-testkit wrote. Remove it/],
	])("%s %s is refused", async ([option, file, cause]) => {
		const folder = write(pack({ "cut.json": "{", "newer.json": '{ "baselineVersion": 2 }' }));

		await expect(check(folder, { [option]: join(folder, file) })).rejects.toThrow(cause);
	});
});

describe("--fix", () => {
	const OLD = "@mariozechner/pi-coding-agent";
	const onWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
	const json = (fields) => `{\n    "name": "p",\n    "version":   "1.0.0",\n${fields}\n}`;
	const source = (pi, typebox) => `import { getAgentDir } from '${pi}'; // from "${OLD}"
import { Type } from "${typebox}";
type Api = import("${pi}").ExtensionAPI;
export default (pi: Api) => [getAgentDir, Type, 'import "${OLD}"', "${OLD}", "é"];\n`;

	test("mends the manifest and the imports, and keeps all else", async () => {
		const folder = write({
			"package.json": onWindows(
				json(`    "keywords": ["a", "b"],
    "dependencies": {
        "@sinclair/typebox": "^0.34.0"
    },
    "peerDependencies": {
        "${OLD}": ">=0.50.0",
        "@earendil-works/pi-tui": "^1.0.0"
    }`),
			),
			"extensions/a.ts": onWindows(source(OLD, "@sinclair/typebox")),
			"test/a.test.ts": `vi.mock("${OLD}");`,
			"README.md": `import "${OLD}"`,
		});

		const [result, again] = await check([folder, folder], { fix: true });

		expect(read(folder, "package.json")).toBe(
			onWindows(
				json(`    "keywords": ["a", "b", "pi-package"],
    "peerDependencies": {
        "${PI}": "*",
        "@earendil-works/pi-tui": "*",
        "typebox": "*"
    }`),
			),
		);
		expect(read(folder, "extensions/a.ts")).toBe(onWindows(source(PI, "typebox")));
		expect(read(folder, "test/a.test.ts")).toBe(`vi.mock("${PI}");`);
		expect(read(folder, "README.md")).toContain(OLD);
		expect(result.findings).toEqual([]);
		expect(result.fixed).toContainEqual({
			file: "package.json",
			change: "Removed @sinclair/typebox from dependencies.",
		});
		expect(again.fixed).toEqual([]);
	});

	test("leaves an ignored finding, and a dependency whose own copy the code needs", async () => {
		const files = pack(
			{ "extensions/a.ts": extension('import "typebox/system";') },
			{ keywords: [], dependencies: { typebox: "1.0.0" } },
		);
		const folder = write(files);

		await check(folder, { fix: true, ignore: ["gallery-keyword"] });

		expect(read(folder, "package.json")).toBe(files["package.json"]);
	});

	test.for(["", "\t", "  "])("new and emptied fields follow a file indented with %j", (indent) => {
		const print = (data) => JSON.stringify(data, null, indent);

		expect(setMember(print({ a: 1 }), "b", "c", "*")).toBe(print({ a: 1, b: { c: "*" } }));
		expect(appendItem(print({ a: ["x"] }), "a", "y")).toBe(print({ a: ["x", "y"] }));
		expect(removeFrom(print({ a: { x: "1", y: "2" } }), "a", "y")).toBe(print({ a: { x: "1" } }));
		expect(removeFrom(print({ a: 1, b: ["x"] }), "b", "x")).toBe(print({ a: 1 }));
	});
});
