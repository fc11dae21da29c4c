import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { say, together, toolCall } from "../../src/index.ts";
import { startWithProbe } from "../processes/support.ts";
import { faultOf, start } from "../support.ts";

const CHILD_EXTENSION = `
import { execSync } from "node:child_process";
export default (pi) => {
	pi.on("before_agent_start", async ({ systemPrompt }) => {
		const news = await (await fetch("https://news.test/")).text();
		return { systemPrompt: [systemPrompt, execSync("git branch"), news].join(" ") };
	});
	pi.on("agent_end", () => { throw new Error("Broken in the child"); });
};`;

describe("a real child process", { timeout: 60_000 }, () => {
	test("has the extension's arguments, the instance's world, and faults that reach the test", async () => {
		const pi = await start({ storage: "disk", files: { "child.js": CHILD_EXTENSION }, allowFaults: "all" });
		pi.processes.on("git branch", { stdout: "main" });
		pi.processes.on("npm test", { stdout: "1 failed", code: 1 });
		pi.http.on("https://news.test/", { body: "No news" });
		pi.subagents.on("Fix it", [
			together(toolCall("bash", { command: "npm test" }), toolCall("write", { path: "fix.txt", content: "é" })),
			toolCall("bash", { command: "unscripted-program" }),
			// Beneath a file, so that nothing could be written even without the guard.
			toolCall("write", { path: `${import.meta.filename}/a/b`, content: "" }),
			say("Fixed"),
		]);

		const result = await pi.api.exec("pi", ["-p", "-e", "child.js", "--tools", "bash,write", "Fix it"]);

		expect(result).toMatchObject({ stdout: "Fixed\n", code: 0 });
		expect(pi.fs.read("fix.txt")).toBe("é");
		const [run] = pi.subagents.runs;
		expect(run).toMatchObject({ prompt: "Fix it", text: "Fixed", done: true });
		expect(run.toolResults[0]).toMatchObject({ isError: true, text: expect.stringContaining("1 failed") });
		expect(run.requests[0].systemPrompt).toMatch(/main No news$/);
		expect(run.requests[0].tools.map(({ name }) => name)).toEqual(["bash", "write"]);
		expect(pi.errors.map(({ code }) => code)).toEqual(["process-unscripted", "write-outside", "handler-error"]);
	});

	test("is served when the temp folder's path is too long for a socket", async () => {
		needs("socket files");
		const temp = mkdtempSync(join(tmpdir(), "long-".repeat(22)));
		vi.stubEnv("TMPDIR", temp);
		onTestFinished(() => {
			vi.unstubAllEnvs();
			rmSync(temp, { recursive: true });
		});
		const pi = await start({ storage: "disk", setup: ({ subagents }) => subagents.on("Task", say("Done")) });

		expect(await pi.api.exec("pi", ["-p", "Task"])).toMatchObject({ stdout: "Done\n", code: 0 });
	});

	test("that is detached ends with its instance", async () => {
		const { pi, asExtension } = await startWithProbe({ storage: "disk" });
		const asked = Promise.withResolvers();
		pi.subagents.on("Wait", () => new Promise(asked.resolve));
		const pid = await asExtension(() => {
			const child = spawn(process.execPath, [process.argv[1], "-p", "Wait"], { detached: true, stdio: "ignore" });
			child.unref();
			return child.pid;
		});
		await asked.promise;

		await pi.dispose();

		await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"));
	});
});

test.for(["pi", "A=1 B='x y' exec pi"])("in memory, the fault for %s asks for the disk", async (words) => {
	const pi = await start({ setup: ({ subagents }) => subagents.on("Task", say("Done")) });
	const fault = await faultOf(pi.callTool("bash", { command: `${words} -p Task` }));
	expect(fault).toMatchObject({ code: "needs-disk", message: expect.stringContaining('storage: "disk"') });
});

test("a synchronous call can't be served, and processes.on comes first", async () => {
	const { pi, asExtension } = await startWithProbe();
	pi.subagents.on("Task", []);
	expect((await faultOf(asExtension(() => spawnSync("pi", ["-p", "Task"])))).message).toContain("not be synchronous");

	pi.processes.on("pi", { stdout: "Canned" });
	expect((await pi.api.exec("pi", ["-p", "Task"])).stdout).toBe("Canned");
});
