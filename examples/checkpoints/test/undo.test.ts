import { execFileSync } from "node:child_process";
import { chmodSync, globSync, readFileSync, readlinkSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { type FakePi, type FakePiOptions, say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import checkpoints from "../src/index.ts";

// They start real git a dozen times for each prompt.
vi.setConfig({ testTimeout: 30_000 });

const SETTINGS = "~/.pi/agent/checkpoints.json";

/** A real repository with these files committed. */
const project = (files: Record<string, string> = { "a.txt": "one" }) =>
	({ extensions: [checkpoints], git: true, files }) satisfies FakePiOptions;

function git({ fs }: FakePi, ...args: string[]) {
	const env = { PATH: process.env.PATH, HOME: fs.home };
	return String(execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@b.test", ...args], { cwd: fs.cwd, env }));
}

/** Every file under the folder, with its bytes. */
function contents({ fs }: FakePi, folder = ".") {
	const paths = globSync(["**/*", ".*"], { cwd: join(fs.cwd, folder) }).map((path) => join(folder, path));
	const files = paths.filter((path) => statSync(join(fs.cwd, path)).isFile());
	return Object.fromEntries(files.map((path) => [path, readFileSync(join(fs.cwd, path), "latin1")]));
}

const ask = (pi: FakePi) => pi.prompt("Go", [say("Done.")]);
const rewrite = (pi: FakePi, content: string) =>
	pi.prompt(`Make it ${content}`, [toolCall("write", { path: "a.txt", content }), say("Done.")]);

test("undoes a prompt byte for byte, redoes it, and never touches the user's repository", async ({ createPi }) => {
	const pi = await createPi(project({ "a.txt": "one", "gone/b.txt": "b", ".gitattributes": "* text eol=lf\n" }));
	pi.fs.write("a.txt", "stashed");
	git(pi, "stash");
	pi.fs.write("a.txt", "staged");
	git(pi, "add", "a.txt");
	pi.fs.write("a.txt", "\ufeffmine\r\n");
	pi.fs.write("-未追跡 [1].txt", "untracked");
	const [repository, before] = [contents(pi, ".git"), contents(pi)];

	await rewrite(pi, "two");
	pi.fs.remove("-未追跡 [1].txt");
	pi.fs.remove("gone");
	pi.fs.write("gone", "a file in the folder's place");
	pi.fs.write("new/deep/c.txt", "c");
	const after = contents(pi);

	await pi.command("/undo last");
	expect(contents(pi)).toEqual(before);
	expect(pi.fs.exists("new")).toBe(false);

	// A restore that changes nothing is none to take back.
	await pi.command("/undo last");
	await pi.command("/undo redo");
	expect(contents(pi)).toEqual(after);
	expect(contents(pi, ".git")).toEqual(repository);
	expect(JSON.stringify((await ask(pi)).requests[0]?.messages)).toContain("The user has restored a checkpoint");
});

test("what a checkpoint doesn't hold is never removed or overwritten", async ({ createPi }) => {
	const pi = await createPi(
		project({
			".gitignore": ".env\n*.log\n",
			".pi/checkpoints.json": '{ "exclude": ["data"] }',
			[SETTINGS]: '{ "maxFileMegabytes": 0.001 }',
			"grows.txt": "small",
		}),
	);
	const untracked = { ".env": "secret", "logs/a.log": "log", "data/a": "old", "shrinks.txt": "x".repeat(2000) };
	for (const [path, text] of Object.entries(untracked)) pi.fs.write(path, text);
	git(pi, "init", "--quiet", "nested");
	await ask(pi);
	const later = { "data/a": "new", "shrinks.txt": "small", "grows.txt": "x".repeat(2000), "nested/a": "a" };
	for (const [path, text] of Object.entries({ ...later, ".gitignore": "", "logs/new.txt": "" }))
		pi.fs.write(path, text);

	await pi.command("/undo last");

	for (const [path, text] of Object.entries({ ...untracked, ...later })) expect(pi.fs.read(path), path).toBe(text);
	expect([pi.fs.read(".gitignore"), pi.fs.exists("logs/new.txt")]).toEqual([".env\n*.log\n", false]);
	expect(pi).toHaveNotified("Kept, since no checkpoint could bring it back: grows.txt");
});

test("links and modes come back, and nothing is written through a link", async ({ createPi, skip }) => {
	skip(process.platform === "win32", "Windows has no modes.");
	const pi = await createPi(project({ key: "key", "run.sh": "run", "lib/a": "ours", "~/elsewhere/a": "theirs" }));
	const at = (path: string) => join(pi.fs.cwd, path);
	chmodSync(at("key"), 0o600);
	chmodSync(at("run.sh"), 0o755);
	symlinkSync("key", at("link"));
	await ask(pi);
	for (const path of ["link", "key", "run.sh", "lib"]) pi.fs.remove(path);
	symlinkSync(join(pi.fs.home, "elsewhere"), at("lib"));

	await pi.command("/undo last");

	expect([statSync(at("key")).mode & 0o777, statSync(at("run.sh")).mode & 0o100]).toEqual([0o600, 0o100]);
	expect([readlinkSync(at("link")), pi.fs.read("lib/a"), pi.fs.read("~/elsewhere/a")]).toEqual([
		"key",
		"ours",
		"theirs",
	]);
});

test("/undo lists the checkpoints, also after a restart, and restores the chosen one", async ({ createPi }) => {
	const pi = await createPi({ ...project(), terminal: true });
	await rewrite(pi, "two");
	await rewrite(pi, "three");
	await pi.session.restart();

	await pi.terminal.type("/undo\n");
	expect(pi.terminal.text()).toMatch(/→ before "Make it three".*\n +before "Make it two"/);
	await pi.terminal.press("down", "enter");

	await pi.terminal.waitFor("Restored: a.txt", { timeout: 20_000 });
	expect(pi.fs.read("a.txt")).toBe("one");
});

test("with no UI, /undo takes the last prompt of the session's branch", async ({ createPi }) => {
	using _stderr = vi.spyOn(console, "error").mockImplementation(() => {});
	const pi = await createPi({ ...project(), mode: "print" });
	await rewrite(pi, "two");
	const afterFirst = pi.session.leafId as string;
	await rewrite(pi, "three");

	await pi.session.navigate(afterFirst);
	await pi.command("/undo");

	expect(pi.fs.read("a.txt")).toBe("one");
});

test("nothing is restored while the model works", async ({ createPi }) => {
	const pi = await createPi(project());

	await pi.prompt("Go", [
		toolCall("write", { path: "a.txt", content: "two" }),
		() => pi.command("/undo last").then(() => say("Done.")),
	]);

	expect(pi).toHaveNotified("Pi is working on the files");
	expect(pi.fs.read("a.txt")).toBe("two");
});

test.for([
	[{ missing: true }, "git was not found"],
	[{ code: 128, stderr: "fatal: not a git repository" }, "not a git repository"],
] as const)("when git gives %j, prompts go on and the user is told once", async ([reply, reason], { createPi }) => {
	const pi = await createPi({ extensions: [checkpoints] });
	pi.processes.on("git", reply);

	await ask(pi);
	await ask(pi);

	expect(pi.ui.notifications).toEqual([{ type: "warning", message: expect.stringContaining(reason) }]);
});

test("after /undo off, no git runs", async ({ createPi }) => {
	const pi = await createPi({ extensions: [checkpoints] });

	await pi.command("/undo off");
	await pi.session.restart();
	await ask(pi);

	expect(pi.processes.calls).toEqual([]);
});

test("old checkpoints expire, and then the vault of a project that is left alone", async ({ createPi }) => {
	const pi = await createPi(project({ "a.txt": "one", [SETTINGS]: '{ "keepDays": 3 }' }));
	const vaults = () => globSync(join(pi.fs.agentDir, "checkpoints/*/"));
	const days = (count: number) => pi.clock.advance(count * 86_400_000);
	await rewrite(pi, "two");
	await days(2.5);
	await rewrite(pi, "three");

	await days(2.1);
	expect(git(pi, `--git-dir=${vaults()[0]}`, "for-each-ref").trim().split("\n")).toHaveLength(1);

	await days(3);
	expect(vaults()).toEqual([]);

	await pi.command("/undo last");
	expect(pi).toHaveNotified("That checkpoint is gone");
	expect(pi.fs.read("a.txt")).toBe("three");
});
