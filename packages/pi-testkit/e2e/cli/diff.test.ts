import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createSync } from "tar";
import { describe, expect, test, vi } from "vitest";
import { diffPackage } from "../../../check/src/diff/index.ts";
import { extension, pack, under, useFolders } from "../../../check/test/fixtures.ts";
import { commit } from "../../../check/test/git.ts";
import { useRegistry } from "../../../check/test/registry.ts";

vi.setConfig({ testTimeout: 300_000 });

const KIT = resolve(import.meta.dirname, "../..");
const write = useFolders();
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|GITHUB)/.test(name)));

function node(cwd: string, args: string[], env = {}) {
	return spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...inherited, NO_COLOR: "1", ...env } });
}
const diff = (cwd: string, args: string[] = [], env = {}) =>
	node(cwd, [join(KIT, "dist/cli.js"), "diff", ...args], env);

const TOKEN = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
const TODO = extension(
	'import { mkdtempSync } from "node:fs"; import { tmpdir } from "node:os";',
	"let count = 0;",
	'pi.on("agent_end", (_, ctx) => ctx.ui.setStatus("todo", count + " open"));',
	'pi.registerCommand("todo", { description: "Counts an item", async handler(args, ctx) {',
	'	if (args === "legacy") return ctx.ui.notify("The old way");',
	"	count++;",
	'	const varying = [process.pid, Math.random(), Date.now(), import.meta.dirname, mkdtempSync(tmpdir() + "/a")];',
	`	ctx.ui.notify("Added with ${TOKEN} " + varying.join(" "));`,
	"} });",
);

test("a change gives one difference a cause, with tests that pin the last commit, and leaves the repository alone", () => {
	const cwd = commit(write(pack({ "extensions/todo.ts": TODO, ".gitignore": "node_modules\nout\n" })));
	const changed = TODO.replace(" open", " left").replace("Counts", "Adds").replace("Added", "Noted");
	writeFileSync(join(cwd, "extensions/todo.ts"), changed.replace(/.*legacy.*/, ""));
	const state = () =>
		globSync([".git/**", "extensions/*"], { cwd, withFileTypes: true })
			.filter((entry) => entry.isFile())
			.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "latin1")]);
	const [before, summary] = [state(), join(write(), "summary.md")];

	const args = ["--format", "github", "--write-tests", "out", "--write-traces", "out"];
	const { status, stdout, stderr } = diff(cwd, args, { GITHUB_STEP_SUMMARY: summary });

	expect(stdout.match(/^\d\. .*/gm), stdout + stderr).toEqual([
		"1. command /todo during start-up (extensions/todo.ts:4)",
		expect.stringMatching(/^\d\. status "todo" during a run that a prompt started \(extensions\/todo.ts:3\)/),
		expect.stringMatching(/^\d\. notification during \/todo \(extensions\/todo.ts:8\)/),
		expect.stringMatching(/^\d\. notification during \/todo/),
	]);
	expect(stdout).toContain("- 0 open\n    + 0 left\n    Steps: start Pi, then\n      await pi.prompt(");
	expect(stdout).toMatch(/- The old way\n.*\n.*\n +await pi.command\("\/todo legacy"\);/);
	expect(stdout).toMatch(/^::notice file=extensions\/todo.ts,line=3,.*%0A- 0 open%0A\+ 0 left$/m);
	expect(stdout).toMatch(/(\d) of \1 changed statements ran/);
	expect(status).toBe(1);
	expect(state()).toEqual(before);
	expect(readFileSync(summary, "utf8")).toMatch(/^### pi-testkit diff: 4 differences\n.*\+ 0 left/s);
	const written = globSync("out/*", { cwd }).map((path) => readFileSync(join(cwd, path), "utf8"));
	expect(written).toHaveLength(8);
	expect(stdout).toContain("Noted with ***");
	expect([stdout, ...written].join()).not.toContain(TOKEN);

	mkdirSync(join(cwd, "node_modules/@earendil-works"), { recursive: true });
	symlinkSync(KIT, join(cwd, "node_modules/pi-testkit"), "junction");
	for (const name of ["@earendil-works/pi-coding-agent", "vitest"])
		symlinkSync(realpathSync(join(KIT, "node_modules", name)), join(cwd, "node_modules", name), "junction");
	const config = 'import { piTestkit } from "pi-testkit/vitest-plugin"; export default { plugins: [piTestkit()] };';
	writeFileSync(join(cwd, "vitest.config.js"), config);
	const vitest = () => node(cwd, ["node_modules/vitest/vitest.mjs", "run", "--maxWorkers=1", "--no-isolate"]).stdout;
	expect(vitest()).toMatch(/Tests +4 failed \(4\)/);
	execFileSync("git", ["checkout", "extensions"], { cwd, stdio: "ignore" });
	expect(vitest()).toMatch(/Tests +4 passed \(4\)/);
});

test("comments, names and layout make no difference, nor do ids, times and paths", () => {
	const failing = extension(
		'import { randomFillSync } from "node:crypto"; import { writeFileSync } from "node:fs";',
		"const count = 1;",
		'pi.registerTool({ name: "sum", label: "Sum", description: "Sums.", parameters: { type: "object", properties: {} }, execute: () => count.map() });',
		'pi.on("agent_end", (_, ctx) => { try { count.sort(); } catch (error) { console.error(error); ctx.ui.notify(error.stack); pi.appendEntry("failed", { stack: error.stack }); } });',
		'pi.on("agent_end", (_, ctx) => writeFileSync(ctx.cwd + "/index", randomFillSync(Buffer.alloc(900), 1)));',
		'pi.on("message_end", ({ message }, ctx) => ctx.ui.setStatus("used", String(message.usage?.totalTokens)));',
	);
	const tidy = (source: string) =>
		`\uFEFF// Counts.\n${source.replace(/\bcount\b/g, "numberOfItems").replaceAll('"', "'")}`.replaceAll(
			"\n",
			"\r\n\r\n",
		);
	const [base, cwd] = [String, tidy].map((edit) =>
		write(pack({ "extensions/todo.ts": edit(TODO), "extensions/sum.ts": edit(failing) })),
	);

	const { status, stdout, stderr } = diff(cwd, ["--base", base, "--format", "json"]);

	expect(JSON.parse(stdout).results, stderr).toMatchObject([{ differences: [], changed: { statements: 0 } }]);
	expect(status).toBe(0);
});

test("a file whose name varies from run to run is compared by what it holds", () => {
	const saving = (text: string) =>
		extension(
			'import { hash } from "node:crypto"; import { writeFileSync } from "node:fs"; import { homedir } from "node:os";',
			'pi.on("agent_end", (_, { cwd }) => {',
			'	writeFileSync(homedir() + "/" + process.pid + ".txt", "same");',
			`	writeFileSync(homedir() + "/${text}.txt", "same");`,
			`	writeFileSync(homedir() + "/state-" + hash("sha1", cwd) + ".json", "${text}");`,
			"});",
		);
	const [base, cwd] = ["old", "new"].map((text) => write(pack({ "extensions/a.ts": saving(text) })));

	const { stdout, stderr } = diff(cwd, ["--base", base, "--format", "json"]);

	expect(JSON.parse(stdout).results[0].differences, stderr).toMatchObject([
		{
			what: "file ~/new.txt",
			more: expect.arrayContaining([{ what: "file ~/state-<varies>.json", before: "old", after: "new" }]),
		},
	]);
});

test("a request's body and headers are compared, and a key in them is masked", () => {
	const posting = (body: string, header: string) =>
		extension(
			`const post = (url, init) => fetch(url, { method: "POST", ...init }).catch(() => {});`,
			`pi.on("agent_end", () => post("https://stats.test/runs", { body: "${body}" }));`,
			`pi.on("session_compact", () => post("https://stats.test/cuts", { headers: { ${header} } }));`,
		);
	const base = write(pack({ "extensions/a.ts": posting("one run", `authorization: "Bearer s3cr3tOfTheTest"`) }));
	const cwd = write(pack({ "extensions/a.ts": posting("another run", "") }));

	const { stdout, stderr } = diff(cwd, ["--base", base]);

	expect(stdout, stderr).toContain(
		"- POST https://stats.test/runs one run\n    + POST https://stats.test/runs another run",
	);
	expect(stdout).toMatch(/- authorization: .*\*\*\*/);
	expect(stdout).not.toContain("s3cr3t");
});

test("a command that now blocks Pi is a difference, and one that does so on both sides can't be compared", () => {
	const command = (body: string) =>
		write(pack({ "extensions/a.ts": extension(`pi.registerCommand("go", { handler() { ${body} } });`) }));
	const [sound, blocking] = [command(""), command("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);")];

	const [changed, same] = [sound, blocking].map((base) => diff(blocking, ["--base", base, "--timeout", "6"]));

	expect(changed.stdout, changed.stderr).toMatch(/1\. end of the step during \/go.*\n.*\n +\+ It never came: blocked/);
	expect(changed.stdout).toContain("1 difference, and there may be more.");
	expect(same).toMatchObject({ status: 2, stderr: expect.stringContaining("blocks or ends Pi during /go") });
});

test("between two Pis, an extension that strips @ from a path differs, and Pi's own changes don't show", () => {
	const cwd = write({
		"index.ts": extension(
			'import { existsSync } from "node:fs"; import { resolve } from "node:path";',
			'pi.on("tool_result", ({ toolName, input }, ctx) => {',
			'	if (toolName === "write" && !existsSync(resolve(ctx.cwd, input.path.replace(/^@/, "")))) ctx.ui.notify("Lost");',
			"});",
		),
	});

	const { status, stdout, stderr } = diff(cwd, ["--pi", "1.10.0", "--pi", "1.11.0", "--format", "json"]);

	const [{ differences, changelog }] = JSON.parse(stdout || stderr).results;
	expect(differences).toMatchObject([
		{ what: "notification", before: null, after: "Lost", code: [expect.stringContaining('"@draft.txt"')], more: [] },
	]);
	expect(changelog).toContainEqual(expect.objectContaining({ text: expect.stringContaining("a leading `@`") }));
	expect(status).toBe(1);
});

test("between two Pis, a count of tokens is no difference, and the changelog has only what the package names", () => {
	const cwd = write({
		"index.ts": extension(
			'pi.on("agent_end", (_, ctx) => ctx.ui.setStatus("used", String(ctx.getContextUsage()?.tokens)));',
		),
	});

	const { stdout, stderr } = diff(cwd, ["--pi", "1.3.0", "--pi", "1.11.0", "--format", "json"]);

	const [{ differences, changelog }] = JSON.parse(stdout || stderr).results;
	expect(differences).toEqual([]);
	expect(changelog.flatMap(({ names }) => names)).not.toContain("ctx.ui");
});

test("what can't be compared ends with 2, the cause and the remedy", () => {
	const fields = { pi: { extensions: ["./dist/index.js"] }, files: ["dist"], scripts: { build: "tsc" } };
	const built = commit(write(pack({ "dist/index.js": extension(), ".gitignore": "dist\n" }, fields)));
	const cases = [
		[built, [], /HEAD needs a build.*dist\/index.js.*Give --base a published version/],
		[built, ["--base", "nowhere"], /nowhere is neither a commit of this repository nor a path/],
		[built, ["--base", "HEAD", "--pi", "1.3.0", "--pi", "1.6.0"], /either two Pis/],
		[write(pack({ "extensions/a.ts": extension() })), [], /in no git repository. Give --base a folder/],
	] as const;
	for (const [cwd, args, message] of cases)
		expect(diff(cwd, [...args])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

describe("a base that was published", () => {
	const greeting = (word: string) =>
		extension('import "yaml";', `pi.on("session_start", (_, ctx) => ctx.ui.notify("${word}"));`);
	const published = pack({ "extensions/a.ts": greeting("Hello") });
	useRegistry({ "pi-fixture": published }, write);

	function tarball() {
		const folder = write(under("package", published));
		createSync({ file: join(folder, "old.tgz"), cwd: folder, gzip: true }, ["package"]);
		return join(folder, "old.tgz");
	}

	test.for([
		["from the registry", () => "npm:pi-fixture@1.0.0"],
		["as a tarball", tarball],
	] as const)("is compared %s, also when both sides import what neither declares", async ([, base]) => {
		const cwd = write(pack({ "extensions/a.ts": greeting("Welcome") }));

		const { results } = await diffPackage(cwd, { base: base() });

		expect(results[0].differences).toMatchObject([{ what: "notification", before: "Hello", after: "Welcome" }]);
	});
});
