import { readFileSync } from "node:fs";
import { join } from "node:path";
import { locatePi } from "@pi-testkit/harness/host";
import { expect, test } from "vitest";
import { OPTIONAL_FIELDS } from "../src/rules/resources/skill-spec.ts";
import { pack, skill, testFixtures } from "./fixtures.ts";

const ofPi = (path) => readFileSync(join(locatePi().folder, path), "utf8");
const dark = JSON.parse(ofPi("dist/modes/interactive/theme/dark.json"));
const theme = (name, colors = {}) => JSON.stringify({ ...dark, name, colors: { ...dark.colors, ...colors } }, null, 1);
const lineOf = (field) =>
	theme("a")
		.split("\n")
		.findLastIndex((line) => line.includes(`"${field}":`)) + 1;
const onWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const faulty = pack({
	"skills/a/SKILL.md": skill("other", "", "\nSee [this](gone.md)."),
	"skills/b/SKILL.md": "---\nname: b\ndescription: Use when: asked\n---\n",
	"prompts/tree.md": "Draw a tree.",
	"themes/a.json": '{\n"name": "a",\n}',
});
const ofFaulty = [
	"warning command-shadowed prompts/tree.md",
	"warning skill-spec skills/a/SKILL.md:2",
	"warning skill-reference-missing skills/a/SKILL.md:6",
	"error skill-dropped skills/b/SKILL.md:3",
	"error theme-invalid themes/a.json:3",
];

testFixtures(
	{ static: true },
	{
		"each cause for which Pi drops a skill": {
			files: pack({
				"skills/a/SKILL.md": "---\nname: a\n---\n",
				"skills/b/SKILL.md": `\n${skill("b")}`,
				"skills/c/SKILL.md": "# Only a title",
				"skills/d/SKILL.md": "---\nname: d\ndescription: D\n",
				"skills/e/SKILL.md": utf16(skill("e")),
				"skills/f/SKILL.md": "---\nname: f\ndescription: [draft]\n---\n",
				"skills/g/skill.md": skill("g"),
				"skills/h.md": "---\nname: h\ndescription: a: b\n---\n",
				"skills/i/SKILL.md": skill("i"),
				"skills/more/i/SKILL.md": skill("i"),
			}),
			finds: [
				"a/SKILL.md:1",
				"b/SKILL.md:2",
				"c/SKILL.md:1",
				"d/SKILL.md:1",
				"e/SKILL.md:1",
				"f/SKILL.md:3",
				"g/skill.md",
				"h.md:3",
				"more/i/SKILL.md:2",
			].map((place) => `error skill-dropped skills/${place}`),
			says: [
				/no description/,
				/very start/,
				/no frontmatter/,
				/never closed/,
				/UTF-8/,
				/not text/,
				/Rename it/,
				/YAML/,
				/skills\/i\/SKILL.md has/,
			],
		},
		"what the specification forbids": {
			files: pack({
				"skills/a/SKILL.md": "---\ndescription: Plans the next release.\n---\n",
				"skills/b/SKILL.md": skill("Bad--Name-"),
				"skills/c/SKILL.md": skill(
					"c",
					`compatibility: ${"x".repeat(501)}\nmetadata:\n  version: 1\nallowed-tools: { read: true }\n`,
				),
				"skills/d/SKILL.md": skill("d", 'disable-model-invocation: "true"\nallowed_tools: read\n'),
			}),
			finds: ["a/SKILL.md:1", "b/SKILL.md:2", "c/SKILL.md:4", "c/SKILL.md:7", "d/SKILL.md:4", "d/SKILL.md:5"].map(
				(place) => `warning skill-spec skills/${place}`,
			),
		},
		"fields of other agents are one note": {
			files: pack({ "skills/a/SKILL.md": skill("a", "context: fork\nconstructor: me\ntags: [a, b]\n") }),
			finds: ["note skill-spec skills/a/SKILL.md:4"],
			says: [/knows: context, constructor, tags/],
		},
		"every documented field, a skill in one file, and files that are no skills": {
			files: pack({
				"skills/a/SKILL.md": skill(
					"a",
					'license: MIT\ncompatibility: Needs git\nmetadata:\n  version: "1"\nallowed-tools: read bash\ndisable-model-invocation: false\n',
				),
				"skills/a/examples/skill.md": "An example",
				"skills/single.md": skill("single"),
				"skills/README.md": "# Skills\n\n---\n",
			}),
			finds: [],
		},
		"references to files that are not published": {
			files: pack({
				".npmignore": "*.py",
				"skills/a/scripts/run.py": "",
				"skills/a/SKILL.md": skill(
					"a",
					"",
					[
						"![map](assets/map%20one.png)",
						"Read `references/api.md`.",
						"[Rules][r]",
						"```sh\npython scripts/run.py\n```",
						"`{baseDir}/tool.sh`",
						"",
						"[r]: ../../../rules.md",
					].join("\n"),
				),
			}),
			finds: [
				...[5, 6, 9].map((line) => `warning skill-reference-missing skills/a/SKILL.md:${line}`),
				"warning skill-unsupported skills/a/SKILL.md:11",
				...[11, 13].map((line) => `warning skill-reference-missing skills/a/SKILL.md:${line}`),
			],
			says: [
				/map one.png/,
				/api.md/,
				/Publish skills\/a\/scripts\/run.py/,
				/no longer expands/,
				/tool.sh/,
				/Move it into the package/,
			],
		},
		"references that are shipped, or are not to the skill's files": {
			files: pack({
				"shared.md": "",
				"skills/a/references/über uns.md": "",
				"skills/a/SKILL.md": skill(
					"a",
					"",
					[
						"[a](references/%C3%BCber%20uns.md#top) [b](../../shared.md) [c](references/) [d](https://example.com/x.md)",
						"[e](#usage) [f](mailto:a@example.com) [g](url) [h](/etc/hosts) `[i](gone.md)` `references/<topic>.md`",
						"Edit `src/index.ts` and run the project's `scripts/build.sh`.",
						"```md\n[j](gone.md) references/example.md\n```",
					].join("\n"),
				),
			}),
			finds: [],
		},
		"prompt templates that Pi can't use": {
			files: pack({
				"prompts/a.md": "---\nargument-hint: [a] [b]\n---\nA",
				"prompts/b.md": "Bell and \0 NUL",
				"prompts/c.md": utf16("C"),
				"prompts/more/b.md": "B",
				"prompts/two words.md": "D",
			}),
			finds: [
				"error prompt-dropped prompts/a.md:2",
				"error prompt-dropped prompts/c.md:1",
				"error prompt-dropped prompts/more/b.md",
				"error prompt-dropped prompts/two words.md",
			],
		},
		"a prompt template whose frontmatter is not at the start, and one that starts with a rule": {
			files: pack({ "prompts/a.md": "\r\n---\r\ndescription: A\r\n---\r\nA", "prompts/b.md": "\n---\nGo on.\n---\n" }),
			finds: ["warning prompt-dropped prompts/a.md:2"],
		},
		"the specification's validator counts characters, takes each scalar as text, and refuses flow style": {
			files: pack({
				"skills/a/SKILL.md": `---\nname: a\ndescription: Plans every single release ${"😀".repeat(600)}\ncompatibility: 3\n---\n`,
				"skills/b/SKILL.md": skill("b", "allowed-tools: [read, bash]\n"),
			}),
			finds: ["warning skill-spec skills/b/SKILL.md:4"],
			says: [/written with \[…\]/],
		},
		"a prompt template named like a command of a built-in extension": {
			files: pack({ "prompts/mcp.md": "List the servers." }),
			finds: ["warning command-shadowed prompts/mcp.md"],
		},
		"themes that Pi drops": {
			files: pack({
				"themes/a.json": theme("a"),
				"themes/b.json": theme("a"),
				"themes/c.json": theme("c", { accent: "noSuchVariable" }),
				"themes/d.json": theme("d", { accent: 300 }),
				"themes/e.json": theme("e", { accent: "#12" }),
			}),
			finds: [`b.json:${lineOf("name")}`, ...["c", "d", "e"].map((name) => `${name}.json:${lineOf("accent")}`)].map(
				(place) => `error theme-invalid themes/${place}`,
			),
			says: [/name "a" too/, /noSuchVariable/, /accent/, /#12/],
		},
		"a theme that users could never select": {
			files: pack({ "themes/a.json": theme("system") }),
			finds: [`error theme-invalid themes/a.json:${lineOf("name")}`],
		},
		"several faults": { files: faulty, finds: ofFaulty },
		"the same, saved on Windows": {
			files: Object.fromEntries(
				Object.entries({ ...faulty, "themes/b.json": theme("b") }).map(([path, text]) => [path, onWindows(text)]),
			),
			finds: ofFaulty,
		},
	},
);

test("the fields that skill-spec knows are those that Pi documents", () => {
	const documented = Array.from(ofPi("docs/skills.md").matchAll(/^\| `([a-z-]+)` \|/gm), ([, field]) => field);
	expect(["name", "description", ...Object.keys(OPTIONAL_FIELDS)].sort()).toEqual(documented.sort());
});
