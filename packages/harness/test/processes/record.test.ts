import { exec, execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { startWithProbe } from "./support.ts";

afterEach(() => void vi.useRealTimers());

const entriesOf = (pi) => pi.journal.filter(({ kind }) => kind === "process").map(({ kind, call, ...rest }) => rest);
const capturedEarly = promisify(execFile);
const HOUR = 3_600_000;

test("the journal has each program's output and end", async () => {
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on("fails", { stdout: "out", stderr: "é", code: 3 });
	pi.processes.on("crashes", { signal: "SIGKILL" });
	pi.processes.on("absent", { missing: true });
	pi.processes.on("floods", { stdout: `x${"é".repeat(40_000)}` });
	const programs = ["fails", "crashes", "absent", "floods"];
	await asExtension(async (api) => {
		for (const program of programs) await api.exec(program, []);
		for (const program of programs) spawnSync(program);
	});
	const silent = { stdout: "", stderr: "", isCut: false };
	const ends = [
		{ stdout: "out", stderr: "é", isCut: false, code: 3 },
		{ ...silent, signal: "SIGKILL" },
		{ ...silent, error: "ENOENT" },
		{ stdout: `x${"é".repeat(32_767)}`, stderr: "", isCut: true, code: 0 },
	];
	expect(entriesOf(pi)).toEqual([false, true].flatMap((isSync) => ends.map((end) => ({ ...end, isSync }))));
});

test("it has a real program's too, and leaves the output to the caller", async () => {
	const { pi, asExtension } = await startWithProbe({ storage: "disk" });
	pi.processes.allow(/console/);
	const read = await asExtension(async () => {
		const child = spawn(process.execPath, ["-e", "console.log(1); process.exitCode = 2"]);
		const closed = once(child, "close");
		await once(child.stdout, "readable");
		return Promise.all([child.stdout.toArray(), closed]);
	});
	expect(String(read[0])).toBe("1\n");
	expect(entriesOf(pi)).toMatchObject([{ stdout: "1\n", code: 2 }]);
});

test.for(["real", "fake"])("a call has its timeout, and no other timer's, under %s timers", async (timers) => {
	if (timers === "fake") vi.useFakeTimers();
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on(/^/, {});
	await asExtension(async (api, { ui }) => {
		execFileSync("sync", { timeout: 1001 });
		const started = [
			api.exec("none", []),
			api.exec("pi.exec", [], { timeout: 1002 }),
			capturedEarly("none"),
			capturedEarly("execFile", { timeout: 1003 }),
			promisify(exec)("exec", { timeout: 1004 }),
			once(spawn("spawn", { timeout: 1005 }), "close"),
			capturedEarly("none"),
			clearTimeout(setTimeout(ui.notify, 9000)),
			api.exec("none", []),
			clearTimeout(setTimeout(ui.notify, 9000)),
		];
		await Promise.all(started);
	});
	await pi.callTool("bash", { command: "bash-tool", timeout: 7 });
	const timeouts = pi.processes.calls.map(({ commandLine, timeout }) => [commandLine, timeout]);
	expect(timeouts.filter(([line]) => line === "none")).toEqual(Array(4).fill(["none", undefined]));
	expect(Object.fromEntries(timeouts.filter(([line]) => line !== "none"))).toEqual({
		sync: 1001,
		"pi.exec": 1002,
		execFile: 1003,
		exec: 1004,
		spawn: 1005,
		"bash-tool": 7000,
	});
});

test("the timeout of node:child_process follows the clock", async () => {
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on("serve", { running: true });
	const failure = asExtension(() => capturedEarly("serve", { timeout: HOUR }).catch((error) => error));
	await pi.clock.advance(HOUR);
	expect(await failure).toMatchObject({ killed: true, signal: "SIGTERM" });
});
