import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import type { Job } from "./formatter.ts";

const TIME_LIMIT_SECONDS = 15;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

export interface Exit {
	code: number | null;
	stdout: string;
	stderr: string;
}

/** Not pi.exec, which takes no input and stops one process only: Biome's script starts another. */
export async function runNode(args: string[], { cwd, signal }: Job, input = ""): Promise<Exit> {
	signal?.throwIfAborted();
	const child = spawn("node", args, { cwd, detached: HAS_PROCESS_GROUPS });
	// A formatter that fails early doesn't read its input. Its exit code tells of the failure.
	child.stdin.on("error", () => {}).end(input);
	const stop = (): void => killTree(child);
	let timedOut = false;
	const timer = setTimeout(() => {
		timedOut = true;
		stop();
	}, TIME_LIMIT_SECONDS * 1000);
	signal?.addEventListener("abort", stop);

	try {
		const [[code], stdout, stderr] = await Promise.all([
			once(child, "close"),
			buffer(child.stdout),
			buffer(child.stderr),
		]);
		signal?.throwIfAborted();
		if (timedOut) throw new Error(`it took more than ${TIME_LIMIT_SECONDS} s.`);
		return { code, stdout: String(stdout), stderr: String(stderr) };
	} finally {
		clearTimeout(timer);
		signal?.removeEventListener("abort", stop);
	}
}

function killTree(child: ChildProcess): void {
	try {
		if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
		else child.kill("SIGKILL");
	} catch {
		// It has just ended by itself.
	}
}
