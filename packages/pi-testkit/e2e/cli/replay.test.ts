import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const CLI = resolve(import.meta.dirname, "../../dist/cli.js");
const cwd = mkdtempSync(join(tmpdir(), "pi-testkit replay "));
afterAll(() => rmSync(cwd, { recursive: true }));

const write = (name, text) => writeFileSync(join(cwd, name), text);
const replay = (...args) => spawnSync(process.execPath, [CLI, "replay", ...args], { cwd, encoding: "utf8" });

const answer = (content) => ({ role: "assistant", provider: "acme", model: "m", content });
const command = `touch "${join(cwd, "ran")}"`;
const lines = [
	{ type: "session", version: 3, id: "s", cwd: "/home/user/app" },
	...[
		{ role: "user", content: "Go" },
		answer([{ type: "toolCall", id: "c", name: "bash", arguments: { command } }]),
		{ role: "toolResult", toolCallId: "c", toolName: "bash", content: [{ type: "text", text: "ok" }], isError: false },
		answer([{ type: "text", text: "Done" }]),
	].map((message, index) => ({ type: "message", id: `e${index}`, parentId: index ? `e${index - 1}` : null, message })),
].map((entry) => JSON.stringify(entry));
write("bug 技.jsonl", `\uFEFF${lines.join("\r\n")}`);

test("exits with 0 for the package in this folder, and lists what is unknown", () => {
	write("package.json", '{ "name": "p", "pi": { "extensions": ["fine.js"] } }');
	write("fine.js", 'export default (pi) => pi.on("agent_end", () => pi.exec("git", ["status"]).then(() => {}));');
	const { status, stdout } = replay("bug 技.jsonl");
	expect([status, existsSync(join(cwd, "ran"))]).toEqual([0, false]);
	expect(stdout).toMatch(/not scripted: git status.*\n\n0 differences, 0 faults, 1 unknown\n$/);
});

test("exits with 1 for differences and faults, prints their text as text, and writes the trace", () => {
	write(
		"changed.js",
		`export default (pi) => {
			pi.on("tool_call", () => ({ block: true, reason: "No" }));
			pi.on("agent_end", () => { throw new Error("\\x1b[2JOops"); });
		};`,
	);
	const { status, stdout } = replay("bug 技.jsonl", "changed.js", "--trace", "trace.html");
	expect(status).toBe(1);
	expect(stdout).toContain('bug 技.jsonl:4 blocked\n  The call of bash (c) is now blocked: "No"');
	expect(stdout).toMatch(/fault handler-error\n.* threw in its agent_end handler: \\u001b\[2JOops/);
	expect(readFileSync(join(cwd, "trace.html"), "utf8")).toMatch(/^<!doctype html>/i);
});

test("the JSON report is all that it prints on stdout", () => {
	write("loud.js", 'export default (pi) => pi.on("agent_end", () => console.log("Hello"));');
	const { stdout, stderr } = replay("bug 技.jsonl", "loud.js", "--format", "json");
	expect([JSON.parse(stdout), stderr]).toEqual([
		{ schemaVersion: 1, differences: [], faults: [], unknown: [] },
		"Hello\n",
	]);
});

test("exits with 2 for a file that is damaged, missing, too large or without a message", () => {
	write("cut.jsonl", lines.with(3, lines[3].slice(0, -9)).join("\n"));
	write("empty.js", "export default () => {};");
	expect(replay("cut.jsonl", "empty.js")).toMatchObject({ status: 2, stderr: expect.stringContaining("at line 4.") });
	expect(replay("none.jsonl")).toMatchObject({ status: 2, stderr: expect.stringContaining("no file none.jsonl") });
	write("header.jsonl", lines[0]);
	expect(replay("header.jsonl", "empty.js")).toMatchObject({
		status: 2,
		stderr: expect.stringContaining("no message"),
	});
	truncateSync(join(cwd, "header.jsonl"), 101e6);
	expect(replay("header.jsonl", "empty.js")).toMatchObject({ status: 2, stderr: expect.stringContaining("100 MB") });
});

test("replays up to a last line that is cut off, and says so", () => {
	write("crashed.jsonl", lines.join("\n").slice(0, -9));
	write("idle.js", "export default () => {};");
	expect(replay("crashed.jsonl", "idle.js")).toMatchObject({
		status: 0,
		stdout: expect.stringContaining("crashed.jsonl:5 unknown\n  This line is cut off"),
	});
});

test("exits with 2 when it only runs out of time, and with 1 for a handler that can never end", () => {
	const waiting = (timer) => `export default (pi) => pi.on("turn_end", () => new Promise((done) => ${timer}));`;
	write("slow.js", waiting("setTimeout(done, 60_000)"));
	write("late.js", waiting("setTimeout(done, 50).unref()"));
	write("stuck.js", waiting("{}"));
	expect(replay("bug 技.jsonl", "late.js").status).toBe(0);
	expect(replay("bug 技.jsonl", "slow.js", "--timeout", "6")).toMatchObject({
		status: 2,
		stderr: expect.stringContaining("--timeout"),
	});
	expect(replay("bug 技.jsonl", "stuck.js")).toMatchObject({
		status: 1,
		stdout: expect.stringContaining("fault hang"),
	});
});

test("what gets past node:fs finds scratch folders, and a worker starts no program", () => {
	const ran = join(cwd, "ran by the worker");
	const script = `require("fs").writeFileSync(${JSON.stringify(ran)}, "")`;
	const worker = `require("child_process").execFileSync(process.execPath, ["-e", ${JSON.stringify(script)}])`;
	write(
		"native.js",
		`import { once } from "node:events";
		import { Worker } from "node:worker_threads";
		export default (pi) => pi.on("agent_end", async () => {
			process.report.writeReport("report.json");
			await once(new Worker(${JSON.stringify(worker)}, { eval: true }), "exit").catch(() => {});
		});`,
	);
	const { status, stdout } = replay("bug 技.jsonl", "native.js");
	expect([status, existsSync(ran), existsSync(join(cwd, "report.json"))]).toEqual([1, false, false]);
	expect(stdout).toContain("pass --unguarded worker_threads");
	expect([replay("bug 技.jsonl", "native.js", "--unguarded", "worker_threads").status, existsSync(ran)]).toEqual([
		0,
		true,
	]);
});
