/**
 * Cleans up after a process that ends without warning: by Ctrl+C, by `kill -9`, or in the middle of an endless loop.
 * A signal handler can do neither of the last two, and a worker thread gets no signals. So a second process, the
 * reaper, is told what there is to remove, and does that when its input closes.
 */
import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { parse } from "node:path";
import { isSystemVariable } from "./platform.ts";
import { processWide } from "./process-wide.ts";
import { runOutsideScope } from "./scope.ts";

/** A negative `pid` names a process group. */
export type Leftover = { pid: number } | { folder: string };

/** Each line of its input is `+` or `-`, and a leftover. Processes go first, so that none writes to a folder again. */
const SOURCE = `
const left = new Set();
const attempt = (work) => { try { work(); } catch {} };
require("node:readline").createInterface({ input: process.stdin })
	.on("line", (line) => left[line[0] === "+" ? "add" : "delete"](line.slice(1)))
	.on("close", () => {
		const all = [...left].map((line) => JSON.parse(line));
		for (const { pid } of all) if (pid) attempt(() => process.kill(pid, "SIGKILL"));
		const options = { recursive: true, force: true, maxRetries: 5 };
		for (const { folder } of all) if (folder) attempt(() => require("node:fs").rmSync(folder, options));
	});`;

/** As it was before a test could spy on it. */
const startProcess = spawn;

function startReaper(): Socket | null {
	const reaper = startProcess(process.execPath, ["-e", SOURCE], {
		cwd: parse(process.execPath).root,
		env: Object.fromEntries(Object.entries(process.env).filter(([name]) => isSystemVariable(name))),
		stdio: ["pipe", "ignore", "ignore"],
		detached: true,
		windowsHide: true,
	});
	const input = reaper.stdin as Socket | null;
	// Without a reaper, a test that ends in the usual way still cleans up.
	for (const emitter of [reaper, input]) emitter?.on("error", () => {});
	reaper.unref();
	input?.unref();
	return input;
}

/** Has this killed or removed once the process has ended. Returns the way to call that off. */
export function reapAfterExit(leftover: Leftover): () => void {
	const tell = (sign: "+" | "-"): void =>
		void runOutsideScope(() => processWide("reaper", startReaper)?.write(`${sign}${JSON.stringify(leftover)}\n`));
	tell("+");
	return () => tell("-");
}

/** The same for a child process, with its group if it was started with `detached`. Call it off at its exit. */
export function reapChild(pid: number, isDetached: boolean): () => void {
	return reapAfterExit({ pid: isDetached && process.platform !== "win32" ? -pid : pid });
}
