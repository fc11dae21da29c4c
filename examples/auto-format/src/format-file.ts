import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Formatter } from "./find-formatter.ts";

const TIME_LIMIT_SECONDS = 15;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/**
 * Formats the file and says whether it changed. If that fails, it puts the file back and throws.
 * It works in place, not through a pipe, in which some versions of Biome replace characters such as "✔".
 */
export async function formatFile(formatter: Formatter, file: string, signal?: AbortSignal): Promise<boolean> {
	const written = await readFile(file);
	const changed = async (): Promise<boolean> => !written.equals(await readFile(file));
	try {
		await run(formatter, signal);
		return await changed();
	} catch (error) {
		if (await changed().catch(() => true)) await writeFile(file, written);
		throw error;
	}
}

// Not pi.exec, which stops one process only: Biome's script starts another, which could write the file later.
async function run({ name, args, cwd }: Formatter, signal?: AbortSignal): Promise<void> {
	signal?.throwIfAborted();
	const child = spawn("node", args, { cwd, stdio: ["ignore", "ignore", "pipe"], detached: HAS_PROCESS_GROUPS });
	const stop = (): void => killTree(child);
	let timedOut = false;
	const timer = setTimeout(() => {
		timedOut = true;
		stop();
	}, TIME_LIMIT_SECONDS * 1000);
	signal?.addEventListener("abort", stop);

	try {
		const [[code], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
		signal?.throwIfAborted();
		if (timedOut) throw new Error(`${name} took more than ${TIME_LIMIT_SECONDS} s.`);
		if (code !== 0) throw new Error(`${name} failed: ${gist(stderr) || `exit code ${code}`}`);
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

/** Both formatters say where and what in their first two lines. */
function gist(stderr: string): string {
	const lines = stderr.split("\n").map((line) => line.replace(/━+/, "").trim());
	return lines.filter(Boolean).slice(0, 2).join(" ").slice(0, 400);
}
