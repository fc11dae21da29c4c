import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadSkillsFromDir, parseFrontmatter } from "@earendil-works/pi-coding-agent";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fromDisk, piPackage, promptTemplate, skill, symlink, theme } from "../src/index.ts";
import { realFolder, workspace } from "./support.ts";
import { needs, slashed } from "./systems.ts";

const awkward = fc.constantFrom(
	": ",
	'"',
	"'",
	"\n",
	"\r\n",
	"---",
	"#",
	"数据库",
	"true",
	"1",
	" ",
	"\t",
	"\\",
	"[",
	"\u2028",
);
const anyText = fc.array(fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 4 }))).map((parts) => parts.join(""));

test("Pi reads any description back as it was given", async () => {
	const { write, at } = workspace("memory");
	const property = fc.property(
		anyText.filter((text) => text.trim() !== ""),
		(description) => {
			write("skills/db", skill({ name: "db", description }));
			expect(loadSkillsFromDir({ dir: at("skills"), source: "test" })).toMatchObject({
				skills: [{ name: "db", description }],
				diagnostics: [],
			});
			const template = promptTemplate({ description, body: "---\nBody", extra: { list: [description] } });
			expect(parseFrontmatter(template)).toEqual({
				frontmatter: { description, extra: { list: [description] } },
				body: "---\nBody",
			});
		},
	);
	await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a skill is a folder with its frontmatter, body and files", () => {
	const files = { "references/a.md": "A" };
	expect(
		skill({ name: "db", description: "Queries", body: "Do it.", files, "disable-model-invocation": true }),
	).toEqual({
		"SKILL.md": "---\nname: db\ndescription: Queries\ndisable-model-invocation: true\n---\n\nDo it.\n",
		...files,
	});
});

test("a template with no frontmatter keeps a body that looks like one", () => {
	expect(parseFrontmatter(promptTemplate({ body: "---\na: 1\n---" }))).toEqual({
		frontmatter: {},
		body: "---\na: 1\n---",
	});
});

test("a package has a manifest with the fields given", () => {
	const made = piPackage({ name: "@me/x", pi: { skills: ["s"] }, license: "MIT", files: { s: {} } });
	expect(JSON.parse(made["package.json"])).toMatchObject({
		name: "@me/x",
		version: "1.0.0",
		pi: { skills: ["s"] },
		license: "MIT",
	});
	expect(made.s).toEqual({});
});

test.each([
	[() => skill({ name: "My Skill", description: "d" }), "skill() needs name to be up to 64 lowercase letters"],
	[() => skill({ name: "a" }), "needs description to be a text of 1 to 1024 characters, and was given undefined"],
	[() => skill({ name: "a", description: "x".repeat(1025) }), "needs description"],
	[() => skill({ name: "a", description: "d", files: { "SKILL.md": "" } }), "Pass its text as `body`"],
	[() => promptTemplate("Fix it"), "Pass an object with these options: body"],
	[() => theme({ name: "a/b" }), 'needs name to be a text with no "/"'],
	[() => theme({ name: "a", colours: {} }), 'has no option "colours"'],
	[() => theme({ name: "a", colors: { accent: 256 } }), "a palette index from 0 to 255"],
	[() => theme({ name: "a", colors: { acent: 1 } }), 'has no colour "acent"'],
	[() => piPackage({ name: "a", pi: { skills: "skills" } }), "arrays of paths or globs"],
	[() => symlink(""), "was given no target"],
	[() => fromDisk("no-such-folder"), "A relative path counts from process.cwd()"],
])("bad input %# names its cause", (build, message) => {
	expect(build).toThrow(expect.objectContaining({ name: "TypeError", message: expect.stringContaining(message) }));
});

test("fromDisk copies a folder, without .git and with node_modules linked", () => {
	needs("links");
	const real = realFolder({
		"a/b.txt": "\uFEFFb\r\n",
		"~/odd": "odd",
		".git/HEAD": "",
		"node_modules/dep/index.js": "dep",
	});
	fs.symlinkSync(join(real, "a"), join(real, "link"));
	const { read, write, tree } = workspace("memory", fromDisk(pathToFileURL(real)));
	expect(tree(".")).toBe(
		`./\n├─ a/\n│  └─ b.txt\n├─ link -> a\n├─ node_modules -> ${slashed(real)}/node_modules\n└─ ~/\n   └─ odd`,
	);
	expect([read("link/b.txt"), read("node_modules/dep/index.js")]).toEqual(["\uFEFFb\r\n", "dep"]);
	write("link/b.txt", "changed");
	expect(fs.readFileSync(join(real, "a/b.txt"), "utf8")).toBe("\uFEFFb\r\n");
});
