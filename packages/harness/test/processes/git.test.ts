import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { createFakePi } from "../../src/index.ts";
import { start } from "../support.ts";
import { startWithProbe } from "./support.ts";

beforeEach(() => needs("POSIX programs"));
afterEach(() => void vi.unstubAllEnvs());

const files = { "a b.txt": "old\n", "src/é.ts": "", ".gitignore": "*.log\n", "x.log": "", "~/notes.md": "" };
const git = async (pi, ...args) => {
	const { stdout, stderr } = await pi.api.exec("git", args);
	return stdout + stderr;
};

function outsideFolder() {
	const folder = mkdtempSync(join(tmpdir(), "canary-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	return folder;
}

test("the project is a repository with the files committed, the same each time", async () => {
	const [pi, other] = [await start({ git: true, files }), await start({ git: true, files })];
	expect(await git(pi, "ls-files", "-z")).toBe(".gitignore\0a b.txt\0src/é.ts\0");
	expect(await git(pi, "status", "--short", "--branch")).toBe("## main\n");
	expect(await git(pi, "rev-parse", "HEAD")).toBe(await git(other, "rev-parse", "HEAD"));

	pi.fs.write("a b.txt", "new\n");
	const command = 'cd src && git commit -qam "/plan; fixed" 2>/dev/null && git log --format=%s | head -1';
	expect((await pi.callTool("bash", { command })).text).toBe("/plan; fixed\n");
	expect(pi.fs.changes()).toEqual({ created: [], modified: ["a b.txt"], deleted: [] });
});

test("git reaches no remote, and a script comes first", async () => {
	const connected = vi.fn((socket) => socket.destroy());
	const server = createServer(connected).listen(0, "127.0.0.1");
	onTestFinished(() => void server.close());
	await once(server, "listening");
	const bare = outsideFolder();
	execFileSync("git", ["init", "-q", "--bare", bare]);
	const pi = await start({ git: true });
	const host = `127.0.0.1:${server.address().port}`;
	for (const url of [`http://${host}/a`, `git://${host}/a`, `ssh://${host}/a`, `file://${bare}`])
		expect(await git(pi, "-c", "protocol.allow=always", "push", url, "main")).toMatch(/transport '\w+' not allowed/);
	expect(connected).not.toHaveBeenCalled();
	expect(readdirSync(join(bare, "refs/heads"))).toEqual([]);

	pi.processes.on("git push", { stdout: "Pushed" });
	expect(await git(pi, "push")).toBe("Pushed");
});

test("a remote in the workspace can be let in", async () => {
	const pi = await start({ git: true, env: { GIT_ALLOW_PROTOCOL: "file" } });
	await git(pi, "init", "--bare", "../origin.git");
	await git(pi, "push", "../origin.git", "main");
	expect(await git(pi, "-C", "../origin.git", "log", "--format=%s")).toBe("Initial commit\n");
});

test("git reads none of the developer's configuration, even with a copy of the real environment", async () => {
	const home = outsideFolder();
	writeFileSync(join(home, ".gitconfig"), "[canary]\n\tseen = yes\n[commit]\n\tgpgsign = true\n");
	const config = join(home, ".gitconfig");
	const variables = { HOME: home, GIT_CONFIG_GLOBAL: config, GIT_CONFIG_SYSTEM: config, GIT_DIR: join(home, "repo") };
	for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
	const env = { ...process.env };
	const { asExtension } = await startWithProbe({ git: true });
	const listed = await asExtension(() => spawnSync("git", ["config", "--list"], { env, encoding: "utf8" }).stdout);
	expect(listed).toContain("core.bare=false");
	expect(listed).not.toContain("canary");
	expect(existsSync(variables.GIT_DIR)).toBe(false);
});

test("what is more than git, or lies outside the workspace, doesn't run", async () => {
	const outside = outsideFolder();
	const { pi, asExtension } = await startWithProbe({ git: true, allowFaults: ["process-unscripted"] });
	symlinkSync(outside, join(pi.fs.cwd, "link"));
	const lines = [
		`git init ${outside}/a`,
		`git -C ${outside} init`,
		`git --git-dir=${outside}/a init`,
		`GIT_DIR=${outside}/a git init`,
		`cd ${outside} && git init`,
		"git -C link init",
		`git status > ${outside}/a`,
		`git status; touch ${outside}/a`,
		`git log $(touch ${outside}/a)`,
		'git init "$OUT"',
		"git lfs version",
	];
	await asExtension(() => {
		for (const line of lines) spawnSync("sh", ["-c", line], { env: { ...process.env, OUT: outside } });
		spawnSync("git", ["init"], { cwd: outside });
		spawnSync("git", ["init"], { env: { GIT_DIR: join(outside, "a") } });
	});
	expect(pi.errors).toHaveLength(lines.length + 2);
	expect(pi.errors[0].message).toContain("The option git covers only");
	expect(readdirSync(outside)).toEqual([]);
});

test("it needs the disk, and the program", async () => {
	await expect(createFakePi({ git: true, storage: "memory" })).rejects.toThrow("needs a workspace on disk");
	vi.stubEnv("PATH", outsideFolder());
	await expect(createFakePi({ git: true })).rejects.toThrow("needs the program git");
});
