import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { withFileMutationQueue } from "@earendil-works/pi-coding-agent";
import { type PiFs, say, together, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import { edit, formatted, INSTALLED, scripted, write } from "./fixtures.ts";

test("formats a written file, and tells the model", async ({ createPi }) => {
	const pi = await createPi(scripted);

	const result = await write(pi);

	expect(pi.fs.read("a.ts")).toBe("TEXT");
	expect(result.content).toMatchObject([
		{ text: expect.stringContaining("Successfully wrote") },
		{ text: "Prettier then reformatted a.ts. Read the file again before you edit it." },
	]);
});

test("says nothing when the file was already formatted", async ({ createPi }) => {
	const pi = await createPi(scripted);

	expect((await write(pi, "a.ts", "TEXT")).content).toHaveLength(1);
});

test("runs nothing after a failed edit, or a read", async ({ createPi }) => {
	const pi = await createPi(scripted);
	pi.fs.write("a.ts", "text");

	await pi.callTool("edit", { path: "a.ts", edits: [{ oldText: "absent", newText: "new" }] });
	await pi.callTool("read", { path: "a.ts" });

	expect(pi.processes.calls).toEqual([]);
});

test("parallel edits of one file lose nothing", async ({ createPi }) => {
	const pi = await createPi(scripted);
	pi.fs.write("a.ts", "1 2");
	const spell = (oldText: string, newText: string) => toolCall("edit", { path: "a.ts", edits: [{ oldText, newText }] });

	await pi.prompt("Spell them", [together(spell("1", "one"), spell("2", "two")), say("Done.")]);

	expect(pi.fs.read("a.ts")).toBe("ONE TWO");
});

test("a change that is queued while the formatter runs waits for it", async ({ createPi }) => {
	const pi = await createPi(scripted);
	let change: Promise<void> | undefined;
	pi.processes.on("node", async () => {
		const file = join(pi.fs.cwd, "a.ts");
		change = withFileMutationQueue(file, async () => pi.fs.write(file, `${pi.fs.read(file)} and more`));
		// Time enough for the change to run, if nothing held it back.
		await withFileMutationQueue(join(pi.fs.cwd, "other.ts"), async () => {});
		return formatted("TEXT");
	});

	await write(pi);
	await change;

	expect(pi.fs.read("a.ts")).toBe("TEXT and more");
});

test.for<[string, (fs: PiFs) => void, string[]]>([
	["an edit", (fs) => fs.write("a.ts", "the user's"), ["the user's"]],
	["a deletion", (fs) => fs.remove("a.ts"), []],
])("%s made while the formatter runs is kept", async ([, change, left], { createPi }) => {
	for (const reply of [formatted("TEXT"), { code: 1 }]) {
		const pi = await createPi(scripted);
		pi.processes.on("node", () => {
			change(pi.fs);
			return reply;
		});

		expect((await write(pi)).content).toHaveLength(1);
		expect(pi.fs.exists("a.ts") ? [pi.fs.read("a.ts")] : []).toEqual(left);
	}
});

test.for<[string, (fs: PiFs) => string]>([
	["an absolute path", ({ cwd }) => join(cwd, "my file.ts")],
	["a path from home", ({ cwd, home }) => `~/${relative(home, cwd)}/my file.ts`],
	["a file URL", ({ cwd }) => pathToFileURL(join(cwd, "my file.ts")).href],
])("finds the file behind %s", async ([, path], { createPi }) => {
	const pi = await createPi(scripted);

	await write(pi, path(pi.fs));

	expect(pi.fs.read("my file.ts")).toBe("TEXT");
});

// Which file these name depends on the version of Pi.
test.for([
	["@types/a.ts", "types/a.ts"],
	["my\u00a0file.ts", "my file.ts"],
])("formats the file that Pi takes %j for, and no other", async (paths, { createPi }) => {
	const pi = await createPi(scripted);
	const texts = () => paths.map((path) => pi.fs.read(path)).sort();
	for (const path of paths) pi.fs.write(path, "other");

	await write(pi, paths[0]);
	expect(texts()).toEqual(["TEXT", "other"]);

	await edit(pi, "TEXT", "edited", paths[0]);
	expect(texts()).toEqual(["EDITED", "other"]);
});

test.for(["Prettier", "Biome"])("%s formats an edit only if the file was formatted", async (name, { createPi }) => {
	const files = { ...INSTALLED, [name === "Biome" ? "biome.json" : ".prettierrc"]: "{}" };
	const pi = await createPi({ ...scripted, files: { ...files, "a.ts": "KEPT OLD", "b.ts": "kept OLD" } });

	await edit(pi, "OLD", "new", "a.ts");
	const result = await edit(pi, "OLD", "new", "b.ts");

	expect([pi.fs.read("a.ts"), pi.fs.read("b.ts")]).toEqual(["KEPT NEW", "kept new"]);
	expect(result.content).toHaveLength(1);
	expect(pi).toHaveNotified("b.ts was left as written. It wasn't formatted before");
});

test.for([
	["KEPT OLD", "KEPT NEW"],
	["kept OLD", "kept new"],
])("an edit that mends the last one's syntax error in %j gives %j", async ([before = "", after], { createPi }) => {
	const pi = await createPi({ ...scripted, files: { ...scripted.files, "a.ts": before } });
	pi.processes.on("node", async (_call, { stdin }) => {
		const source = await text(stdin);
		return source.includes("(")
			? { stdout: '{ "kind": "syntax-error", "message": "" }' }
			: formatted(source.toUpperCase());
	});

	await edit(pi, "OLD", "(");
	await edit(pi, "(", "new");

	expect(pi.fs.read("a.ts")).toBe(after);
});

test("a template or an open conflict is left alone, and code that only looks like one is not", async ({ createPi }) => {
	const pi = await createPi(scripted);
	const left = {
		"pod.yaml": "name: {{ .Values.name }}",
		"page.html": "{% if a %}b{% endif %}",
		"site.css": "a { color: <%= color %> }",
		"main.js": "{{#if a}}\nb()\n{{/if}}",
		"notes.md": "<<<<<<< HEAD\r\na\r\n=======\r\nb\r\n>>>>>>> main\r\n",
		"half.md": "a\n>>>>>>> main",
	};
	const done = {
		"ci.yml": `if: $\{{ a }}`,
		"view.tsx": "<a style={{ b }} />",
		"view.vue": "{{ a }}",
		"en.json": '{ "a": "{{name}}" }',
		"title.md": "title\n=======",
	};

	for (const [path, content] of Object.entries({ ...left, ...done })) await write(pi, path, content);

	for (const [path, content] of Object.entries(left)) expect(pi.fs.read(path)).toBe(content);
	for (const [path, content] of Object.entries(done)) expect(pi.fs.read(path)).toBe(content.toUpperCase());
});

test.for(["~/elsewhere/a.ts", "node_modules/lib/a.ts"])("leaves %s alone", async (path, { createPi }) => {
	const pi = await createPi(scripted);

	await write(pi, path);

	expect(pi.fs.read(path)).toBe("text");
});

const BOTH = { "biome.json": "{}", ".prettierrc": "{}" };
const overriding = (formatters: object) => ({ ".pi/auto-format.json": JSON.stringify({ formatters }) });

test.for<[string, string, Record<string, string>]>([
	["Biome", "a.ts", { "biome.jsonc": "{}" }],
	["Biome", "a.md", { "biome.jsonc": "{}" }],
	["Biome", "a.ts", { ".prettierrc": "{}", "app/biome.json": "{}" }],
	["Biome", "a.ts", { "package.json": '\ufeff{ "devDependencies": { "@biomejs/biome": "2" } }' }],
	["Biome", "a.ts", { "biome.json": "{}", "app/package.json": '{ "devDependencies": { "prettier": "3" } }' }],
	["Biome", "a.ts", BOTH],
	["Prettier", "a.md", BOTH],
	["Prettier", "a.md", { ".prettierrc": "{}", "app/biome.json": "{}" }],
	["Prettier", "a.ts", { "biome.json": "{}", "app/prettier.config.mjs": "" }],
	["Prettier", "a.ts", { "package.json": '{ "prettier": {} }' }],
	["Prettier", "a.ts", { ...BOTH, ...overriding({ ".ts": "prettier", "*": "none" }) }],
	["Biome", "a.md", { ".prettierrc": "{}", ...overriding({ "*": "biome" }) }],
])("chooses %s for app/%s in %j", async ([name, file, files], { createPi }) => {
	const pi = await createPi({ ...scripted, files: { ...INSTALLED, ...files } });

	expect((await write(pi, `app/${file}`)).text).toContain(`${name} then reformatted`);
});

test.for([
	[{ ".ts": "none" }, []],
	[{ ".ts": "dprint" }, ['auto-format.json: "formatters..ts" must be "prettier" or "biome" or "none"']],
	[{ "*.ts": "biome" }, ['auto-format.json: "formatters.*.ts" is not allowed']],
] as const)("the override %j runs nothing, with the warnings %j", async ([formatters, warnings], { createPi }) => {
	const pi = await createPi({ ...scripted, files: { ...scripted.files, ...overriding(formatters) } });

	await write(pi);

	expect(pi.processes.calls).toEqual([]);
	expect(pi.ui.notifications).toEqual(
		warnings.map((one) => ({ type: "warning", message: expect.stringContaining(one) })),
	);
});
