import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { extract } from "tar";
import { afterEach, beforeEach, expect, test } from "vitest";

const CLI = resolve(import.meta.dirname, "../../dist/cli.js");
const EXAMPLES = resolve(import.meta.dirname, "../../../../examples");
const KIT = join("vendor/pi-testkit.tgz");
const TEMPLATES = readdirSync(EXAMPLES);

let cwd: string;
beforeEach(() => {
	cwd = mkdtempSync(join(tmpdir(), "pi-testkit-new-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const create = (...args: string[]) => spawnSync(process.execPath, [CLI, "new", ...args], { cwd, encoding: "utf8" });
const read = (path: string) => readFileSync(resolve(cwd, path), "utf8");
const manifestOf = (folder: string) => JSON.parse(read(`${folder}/package.json`));
const filesIn = (folder: string) =>
	readdirSync(resolve(cwd, folder), { recursive: true, withFileTypes: true })
		.filter((entry) => entry.isFile())
		.map((entry) => relative(resolve(cwd, folder), join(entry.parentPath, entry.name)));

test.for(TEMPLATES)("%s is copied whole, under its new name, with no tie to this repository", (template) => {
	expect(create("mine", "--template", template)).toMatchObject({ status: 0, stderr: "" });

	const inExample = readdirSync(join(EXAMPLES, template), { withFileTypes: true })
		.filter(({ name }) => !["node_modules", ".turbo", "coverage", "pi-traces"].includes(name))
		.flatMap((entry) =>
			entry.isFile() ? entry.name : filesIn(join(EXAMPLES, template, entry.name)).map((path) => join(entry.name, path)),
		);
	const added = [
		join(".agents/skills/pi-testkit/SKILL.md"),
		".gitignore",
		"pnpm-workspace.yaml",
		join(".github/workflows/ci.yml"),
		...(inExample.includes(join("src/index.ts")) ? ["stryker.config.json"] : []),
	];
	const imported = inExample.flatMap((path) => read(`mine/${path}`).match(/(?<=from "\.\/)sdk\/[\w-]+\.ts/g) ?? []);
	const helpers = new Set([...imported, ...imported.map((path) => path.replace("config", "store"))]);
	for (const path of helpers) {
		expect(read(`mine/src/${path}`)).toBe(read(join(EXAMPLES, "../packages", path.replace("sdk/", "sdk/src/"))));
		added.push(join("src", path));
	}
	expect(filesIn("mine").sort()).toEqual([...inExample, ...added, KIT].sort());
	for (const path of [...inExample, ...added]) {
		expect(read(`mine/${path}`), path).not.toMatch(/@pi-testkit\/|workspace:|catalog:|\.\.\/\.\.|pnpm new|<!-- end/);
	}
	expect(manifestOf("mine")).toMatchObject({
		name: "mine",
		version: "0.1.0",
		devDependencies: { "pi-testkit": "file:vendor/pi-testkit.tgz" },
	});
	expect(manifestOf("mine")).not.toHaveProperty("private");
	expect(read("mine/README.md")).toContain("pi install npm:mine");
	expect(JSON.parse(read("mine/tsconfig.json")).compilerOptions.strict).toBe(true);
});

test.for(TEMPLATES)("the README of %s opens with the command that copies it", (template) => {
	const opening = read(join(EXAMPLES, template, "README.md")).split("\n", 10);

	expect(opening).toContainEqual(expect.stringMatching(`^pnpm new \\S+ --template ${template}$`));
});

test.for([
	[["new/Café Gate (2)"], "cafe-gate-2"],
	[["日本語", "--name", "@me/gate"], "@me/gate"],
])("%j is named %s", ([args, name]) => {
	create(...args, "--template", "plan-gate");

	expect(manifestOf(args[0]).name).toBe(name);
});

test("--no-skill leaves the skill out", () => {
	create("mine", "--no-skill", "--kit", "https://example.com/kit.tgz");

	expect(readdirSync(join(cwd, "mine"))).not.toContain(".agents");
});

test("fills a folder that exists and is empty", () => {
	expect(create(".", "--template", "db-review").status).toBe(0);
	expect(filesIn(".")).toContain("package.json");
});

test.for(["my kit.tgz", "file:my kit.tgz"])("--kit %s is copied into the package", (kit) => {
	writeFileSync(join(cwd, "my kit.tgz"), "the tarball");

	create("mine", "--template", "plan-gate", "--kit", kit);

	expect(manifestOf("mine").devDependencies["pi-testkit"]).toBe("file:vendor/pi-testkit.tgz");
	expect(read("mine/vendor/pi-testkit.tgz")).toBe("the tarball");
});

test.for(["https://example.com/kit.tgz", "git+file:///srv/kit#main"])("--kit %s is kept as it is", (kit) => {
	create("mine", "--template", "plan-gate", "--kit", kit);

	expect(manifestOf("mine").devDependencies["pi-testkit"]).toBe(kit);
});

test("with no --kit, the package gets the kit that made it", async () => {
	create("mine");
	await extract({ cwd, file: join(cwd, "mine", KIT) });

	const dist = resolve(CLI, "..");
	expect(filesIn("package/dist").sort()).toEqual(filesIn(dist).sort());
	expect(read("package/dist/index.js")).toBe(read(join(dist, "index.js")));
	expect(manifestOf("package").exports).toEqual(manifestOf(join(dist, "..")).exports);
	expect(read("package/package.json")).not.toMatch(/workspace:|catalog:/);
});

test("where it can't ask, the template is minimal", () => {
	expect(create("mine").stdout).toContain("Created mine from minimal");
	expect(read("mine/src/index.ts")).toBe(read(join(EXAMPLES, "minimal/src/index.ts")));
});

test("an unknown template is answered with those that exist", () => {
	expect(create("mine", "--template", "nope").stderr).toContain(TEMPLATES.join(", "));
});

test.for([
	[["full"], "is not empty"],
	[["full/.env"], "is a file"],
	[["mine", "--template", "../plan-gate"], 'There is no template "../plan-gate"'],
	[["mine", "--kit", "missing.tgz"], "missing.tgz is neither"],
	[["mine", "--name", "My Gate"], `can't be named "My Gate"`],
	[["pi-testkit"], "--name"],
	[["日本語"], "--name"],
	[["my 技能"], "No package name can be made from my 技能"],
	[["straße"], "--name"],
	[["gate 🚀"], "--name"],
	[["node_modules"], "--name"],
	[[], "Name a new or empty folder"],
])("refuses %j in one line, and writes nothing", ([args, message]) => {
	mkdirSync(join(cwd, "full"));
	writeFileSync(join(cwd, "full/.env"), "mine");

	const { status, stderr } = create("--template", "plan-gate", ...args);

	expect(status).toBe(2);
	expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
	expect(filesIn(".")).toEqual([join("full/.env")]);
});
