import { extension, pack, skill, testFixtures } from "./fixtures.ts";

const described = (name, description, more = "") => `---\nname: ${name}\ndescription: ${description}\n${more}---\n`;
const latin1 = (text) => Buffer.from(text, "latin1");
const changelog = (changelogPath, files = {}) =>
	pack({ "extensions/a.ts": extension(), ...files }, { pi: { extensions: ["./extensions"], changelogPath } });

testFixtures(
	{ static: true },
	{
		"descriptions that are cut short or vague": {
			files: pack({
				"skills/a/SKILL.md": described("a", "Triages bug reports. Use for issue #12 and its like."),
				"skills/b/SKILL.md": described("b", "Helps with PDFs"),
				"skills/c/SKILL.md": described("c", "A useful skill for various Excel tasks."),
				"skills/d/SKILL.md": described("d", "Posts the release\n  to #general, once").replaceAll("\n", "\r\n"),
			}),
			finds: ["a", "b", "c", "d"].map((name) => `warning skill-description skills/${name}/SKILL.md:3`),
			says: [/lacks "#12 and its like\."/, /too little/, /too little/, /"#general, once"/],
		},
		"descriptions that reach the model whole, or that it never gets": {
			files: pack({
				"skills/a/SKILL.md": described("a", '"Triages bug reports like #12" # reviewed'),
				"skills/b/SKILL.md": described("b", "Formats C# and F# code", "# a comment\n"),
				"skills/c/SKILL.md": described("c", ">\n  Posts the release to #general"),
				"skills/d/SKILL.md": described("d", "Deploys", "disable-model-invocation: true\n"),
				"skills/e/SKILL.md": described("e", "审查数据库迁移，在修改表结构时使用"),
			}),
			finds: [],
		},
		"files named in another letter case": {
			files: pack({
				"skills/a/SKILL.md": skill("a", "", "Read FORMS.md.\n[More](Docs/api.md), forms.md, README.md and skill.md"),
				"skills/a/forms.md": "",
				"skills/a/docs/api.md": "",
			}),
			finds: [5, 6].map((line) => `warning skill-reference-missing skills/a/SKILL.md:${line}`),
			says: [/FORMS.md, but the file is named forms.md/, /Write docs\/api.md/],
		},
		"what the specification allows and Pi doesn't support": {
			files: pack({
				"skills/a/SKILL.md": skill("a", "allowed-tools: Bash(git add:*), read WebFetch mcp__jira__find\n"),
				"skills/b/SKILL.md": skill("b", "allowed-tools:\n  - grep\n  - tool_search\n"),
				"skills/café/SKILL.md": skill("café"),
			}),
			finds: ["a/SKILL.md:4", "café/SKILL.md:2"].map((place) => `warning skill-unsupported skills/${place}`),
			says: [/names Bash, WebFetch, which/, /Pi loads this skill/],
		},
		"without the probe, an unknown tool may be the package's own": {
			files: pack({ "skills/a/SKILL.md": skill("a", "allowed-tools: lookup\n"), "extensions/a.ts": extension() }),
			finds: [],
		},
		"tools that the instructions call": {
			files: pack({
				"extensions/a.ts": extension('pi.registerTool({ name: "find_note" });'),
				"skills/a/SKILL.md": skill(
					"a",
					"",
					[
						"Call the `deploy` tool.",
						"Then use the send_mail tool, and use the `find_note` tool.",
						"Use the `jq` tool, or use the right tool. Use the `Read` tool.",
						"If you have it, use the `web_search` tool.",
					].join("\n"),
				),
			}),
			finds: [5, 6].map((line) => `warning skill-unsupported skills/a/SKILL.md:${line}`),
			says: [/the tool deploy/, /the tool send_mail/],
		},
		"a repeated finding is reported once, with its places": {
			files: pack({
				"prompts/a.md": latin1("Résumé"),
				"prompts/b.md": "A real \uFFFD",
				"skills/a/SKILL.md": latin1(skill("a", "", "Écrivez.")),
			}),
			finds: ["warning text-not-utf8 prompts/a.md:1 skills/a/SKILL.md:5"],
		},
		"a changelog that is not published": {
			files: changelog("./docs/NEWS.md", { "docs/NEWS.md": "", ".npmignore": "docs" }),
			finds: ["warning changelog-missing package.json:2"],
			says: [/Publish docs\/NEWS.md/],
		},
		"a changelog that is published": { files: changelog("./docs/NEWS.md", { "docs/NEWS.md": "" }), finds: [] },
		"a changelog that is switched off": { files: changelog(""), finds: [] },
	},
);
