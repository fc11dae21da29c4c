import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { locatePackage, locatePi } from "../../src/internal.ts";
import { CONTRACT } from "../../src/pi/host/contract.ts";
import { faultOf, start } from "../support.ts";

const isInstalled = (program) => !spawnSync(program, ["--version"]).error;

test("the bash tool's line is the model's command", async () => {
	const pi = await start();
	pi.processes.on("npm test", { stdout: "1 failed\n", code: 1 });
	const result = await pi.callTool("bash", { command: "npm test -- --run" });

	expect(result).toMatchObject({ isError: true, text: expect.stringMatching(/1 failed[\s\S]*code 1/) });
	expect(pi.processes.calls).toMatchObject([{ commandLine: "npm test -- --run", cwd: pi.fs.cwd }]);
});

test("the bash tool's timeout kills a scripted child", async () => {
	const pi = await start();
	pi.processes.on("serve", { stdout: "listening", running: true });
	const { text } = await pi.callTool("bash", { command: "serve", timeout: 0.02 });
	expect(text).toMatch(/listening[\s\S]*timed out/);
});

test("an abort kills the bash tool's child", async () => {
	const pi = await start();
	const started = Promise.withResolvers();
	pi.processes.on("serve", (_call, { signal }) => {
		started.resolve(signal);
		return { running: true };
	});
	const call = pi.callTool("bash", { command: "serve" });
	const signal = await started.promise;
	await pi.session.abort();

	expect((await call).text).toContain("aborted");
	expect(signal.reason).toBe("SIGKILL");
});

test("the user's ! command is scripted too", async () => {
	const pi = await start({ terminal: true });
	pi.processes.on("date", { stdout: "today" });
	await pi.terminal.type("!date");
	await pi.terminal.press("enter");
	await pi.terminal.waitFor("today");
	expect(pi.processes.calls).toMatchObject([{ commandLine: "date" }]);
});

test.runIf(isInstalled("rg"))("on disk, the grep tool runs the real rg unasked", async () => {
	const pi = await start({ storage: "disk", tools: ["grep"], files: { "a.txt": "needle" } });
	expect((await pi.callTool("grep", { pattern: "needle" })).text).toBe("a.txt:1: needle");
	expect(pi.processes.calls).toEqual([]);
});

test("on disk, the find tool runs the real fd unasked", async () => {
	needs("POSIX programs");
	// Pi looks here first. A system's own fd may be too old for it.
	const files = { "~/.pi/agent/bin/fd": "#!/bin/sh\necho found.txt\n" };
	const pi = await start({ storage: "disk", tools: ["find"], files });
	chmodSync(join(pi.fs.agentDir, "bin/fd"), 0o755);
	expect((await pi.callTool("find", { pattern: "*.txt" })).text).toBe("found.txt");
	expect(pi.processes.calls).toEqual([]);
});

test("the terminal's start, in tmux and a reftable repository, shows in no call", async () => {
	const files = { ".git/HEAD": "ref: refs/heads/.invalid\n" };
	const pi = await start({ terminal: true, files, env: { TMUX: "1" } });
	expect(pi.processes.calls).toEqual([]);
});

test("an npm package that the workspace lacks is a fault that says where to put it", async () => {
	const fault = await faultOf(start({ settings: { packages: ["npm:not-there"] } }));
	expect(fault).toMatchObject({
		code: "process-unscripted",
		message: expect.stringContaining("npm/node_modules/<name>"),
	});
});

test.for(Object.keys(CONTRACT.programs))("Pi still starts programs from %s", (file) => {
	const [name, ...path] = file.split("/");
	const { folder } = locatePackage(`@earendil-works/${name}`, locatePi().entry);
	expect(readFileSync(join(folder, ...path), "utf8")).toMatch(/\b(spawn|exec)\w*\(/);
});

test("a real program finds a path in the home that was computed at import", async () => {
	const script = join(homedir(), "hello.cjs");
	const pi = await start({ storage: "disk", files: { "~/hello.cjs": "console.log(process.cwd())" } });
	pi.processes.allow(/hello\.cjs/);
	const { stdout } = await pi.api.exec(process.execPath, [script], { cwd: dirname(script) });
	expect(stdout.trim()).toBe(pi.fs.home);
});
