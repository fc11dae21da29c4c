/** Timers, children and background jobs that end with the session, and never see a stale `ctx`. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

/** `signal` aborts when the job is stopped or the session ends. Pass it to whatever the job waits for. */
export type Job = (ctx: ExtensionContext, signal: AbortSignal) => unknown;

export interface SpawnOptions {
	/** Default: `ctx.cwd`. */
	cwd?: string;
	/** Replaces the environment. Default: Pi's. */
	env?: NodeJS.ProcessEnv;
	/** Stops the program, and all that it has started. */
	signal?: AbortSignal | undefined;
}

export interface ExecOptions extends SpawnOptions {
	/** Written to the program's standard input. */
	input?: string;
	/** In milliseconds. Default: no limit. */
	timeout?: number;
}

export interface ExecResult {
	/** `null` if something else has killed the program. */
	code: number | null;
	stdout: string;
	stderr: string;
}

/** `background`, `after` and `every` return a function that stops the job. What a job throws is shown as a warning. */
export interface SessionScope {
	/** Aborts when the session ends: at a reload, `/new`, `/resume`, a fork or exit. */
	readonly signal: AbortSignal;
	/** Runs the job soon, and doesn't wait for it. */
	background(job: Job): () => void;
	after(ms: number, job: Job): () => void;
	/** Runs the job soon, and again `ms` after each run has ended. A failure that repeats is shown once. */
	every(ms: number, job: Job): () => void;
	/** Runs a program to its end, whatever its exit code. Rejects if it is missing, stopped or out of time. */
	exec(command: string, args?: readonly string[], options?: ExecOptions): Promise<ExecResult>;
	/** Starts a program that goes on, such as a server. Rejects if it is missing. Read its output, or it will block. */
	spawn(command: string, args?: readonly string[], options?: SpawnOptions): Promise<ChildProcessWithoutNullStreams>;
}

/** How long a job or a program gets to end by itself, once it has been told to. */
const GRACE_MS = 1000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Call it in the extension's factory. Jobs wait for the session to start. `name` begins each warning. */
export function createSessionScope(pi: ExtensionAPI, name: string): SessionScope {
	const ending = new AbortController();
	const running = new Set<Promise<unknown>>();
	const waiting: (() => void)[] = [];
	let session: ExtensionContext | undefined;

	function track(work: Promise<unknown>): void {
		running.add(work);
		void work.then(() => running.delete(work));
	}

	function warn(ctx: ExtensionContext, message: string): void {
		const text = `${name}: ${stripVTControlCharacters(message).replace(/[^\P{Cc}\n]/gu, " ")}`;
		try {
			// The print and JSON modes drop notifications.
			if (ctx.hasUI) ctx.ui.notify(text, "warning");
			else console.error(text);
		} catch {
			// The ctx is stale: a program that embeds Pi can end a session with no event.
			ending.abort();
		}
	}

	function schedule(job: Job, delay: number, interval?: number): () => void {
		const stopping = new AbortController();
		const signal = AbortSignal.any([ending.signal, stopping.signal]);
		let timer: NodeJS.Timeout | undefined;
		let lastFailure: string | undefined;

		async function run(ctx: ExtensionContext): Promise<void> {
			try {
				await job(until(signal, ctx), signal);
				lastFailure = undefined;
			} catch (error) {
				const message = error instanceof Error ? error.message : String(error);
				if (!signal.aborted && message !== lastFailure) warn(ctx, message);
				lastFailure = message;
			}
			if (interval === undefined) signal.removeEventListener("abort", clear);
			else wait(interval);
		}

		function wait(ms: number): void {
			const ctx = session;
			if (!ctx) waiting.push(() => wait(ms));
			else if (!signal.aborted) timer = setTimeout(() => track(run(ctx)), ms).unref();
		}

		const clear = (): void => clearTimeout(timer);
		signal.addEventListener("abort", clear);
		wait(delay);
		return () => stopping.abort();
	}

	async function start(command: string, args: readonly string[] = [], options: SpawnOptions = {}) {
		const { cwd = session?.cwd, env } = options;
		const signal = AbortSignal.any([ending.signal, ...(options.signal ? [options.signal] : [])]);
		signal.throwIfAborted();
		// Detached, it leads a process group, through which its own children can be stopped.
		const child = spawn(command, args, { cwd, env, detached: process.platform !== "win32", windowsHide: true });
		// A program may end before it has read its input.
		child.stdin?.on("error", () => {});
		if (child.pid) track(supervise(child, child.pid, signal));
		await new Promise((resolve, reject) => child.on("spawn", resolve).on("error", reject)).catch((error) => {
			if (error.code !== "ENOENT") throw error;
			const missing =
				cwd && !existsSync(cwd)
					? `The folder ${cwd} doesn't exist`
					: `${command} was not found. Install it, or put it on the PATH`;
			throw Object.assign(new Error(`${missing}.`, { cause: error }), { code: "ENOENT" });
		});
		return child;
	}

	async function exec(command: string, args: readonly string[] = [], options: ExecOptions = {}): Promise<ExecResult> {
		const { input = "", timeout } = options;
		const limit = new AbortController();
		const signal = AbortSignal.any([ending.signal, limit.signal, ...(options.signal ? [options.signal] : [])]);
		const exceed = (what: string): void => limit.abort(new Error(`${command} ${what}.`));
		const timer = timeout && setTimeout(() => exceed(`took more than ${timeout / 1000} s`), checked(timeout));
		try {
			const child = await start(command, args, { ...options, signal });
			const tooLong = (): void => exceed(`printed more than ${MAX_OUTPUT_BYTES / 1024 ** 2} MB`);
			const [stdout, stderr] = [collect(child.stdout, tooLong), collect(child.stderr, tooLong)];
			child.stdin.end(input);
			const code = await new Promise<number | null>((resolve) => child.on("close", resolve));
			signal.throwIfAborted();
			return { code, stdout: stdout(), stderr: stderr() };
		} finally {
			clearTimeout(timer);
		}
	}

	pi.on("session_start", (_event, ctx) => {
		session = ctx;
		for (const resume of waiting.splice(0)) resume();
	});

	pi.on("session_shutdown", async () => {
		ending.abort(new DOMException("The session has ended.", "AbortError"));
		if (running.size === 0) return;
		// A little longer than a program gets, so that one which had to be killed is gone too.
		let timer: NodeJS.Timeout | undefined;
		const patience = new Promise((resolve) => {
			timer = setTimeout(resolve, GRACE_MS * 1.5);
		});
		await Promise.race([Promise.all(running), patience]);
		clearTimeout(timer);
	});

	/** A job that is still going after the session's end stops quietly at its next use of `ctx`. */
	function until(signal: AbortSignal, ctx: ExtensionContext): ExtensionContext {
		return new Proxy(ctx, {
			get(target, key) {
				if (ending.signal.aborted) signal.throwIfAborted();
				return Reflect.get(target, key);
			},
		});
	}

	return {
		signal: ending.signal,
		background: (job) => schedule(job, 0),
		after: (ms, job) => schedule(job, checked(ms)),
		every: (ms, job) => schedule(job, 0, checked(ms)),
		exec,
		spawn: start,
	};
}

/** Node takes any other delay for 1 ms. */
function checked(ms: number): number {
	if (ms >= 0 && ms < 2 ** 31) return ms;
	throw new RangeError(`A delay must be from 0 ms to 24 days, and ${ms} is not.`);
}

function collect(stream: Readable, tooLong: () => void): () => string {
	const chunks: Buffer[] = [];
	let bytes = 0;
	stream.on("data", (chunk: Buffer) => {
		bytes += chunk.length;
		if (bytes > MAX_OUTPUT_BYTES) tooLong();
		else chunks.push(chunk);
	});
	return () => Buffer.concat(chunks).toString();
}

/** Stops the program when the signal aborts, and what it leaves behind when it ends. Resolves when all are gone. */
async function supervise(child: ChildProcessWithoutNullStreams, pid: number, signal: AbortSignal): Promise<void> {
	function send(name: "SIGTERM" | "SIGKILL"): void {
		try {
			if (process.platform !== "win32") process.kill(-pid, name);
			else if (child.exitCode === null && child.signalCode === null) {
				spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
				child.kill();
			}
		} catch {
			// All of them have ended.
		}
	}

	let timer: NodeJS.Timeout | undefined;
	function killSoon(): void {
		clearTimeout(timer);
		timer = setTimeout(() => {
			send("SIGKILL");
			// A daemon that has left the group may still hold the pipes.
			if (signal.aborted) for (const stream of child.stdio) stream?.destroy();
		}, GRACE_MS);
	}

	function stop(): void {
		send("SIGTERM");
		killSoon();
	}

	child.on("exit", killSoon);
	signal.addEventListener("abort", stop);
	const forget = killWithPi(() => send("SIGKILL"));
	await new Promise((resolve) => child.on("close", resolve));
	send("SIGKILL");
	forget();
	clearTimeout(timer);
	signal.removeEventListener("abort", stop);
}

const kills = new Set<() => void>();

function killAll(): void {
	for (const kill of kills) kill();
}

function interrupt(): void {
	killAll();
	if (process.listenerCount("SIGINT") === 0) process.kill(process.pid, "SIGINT");
}

/** Pi fires no `session_shutdown` when it crashes, or at Ctrl+C under `pi -p`, and a detached program would live on. */
function killWithPi(kill: () => void): () => void {
	if (kills.size === 0) process.on("exit", killAll).prependOnceListener("SIGINT", interrupt);
	kills.add(kill);
	return () => {
		kills.delete(kill);
		if (kills.size === 0) process.off("exit", killAll).off("SIGINT", interrupt);
	};
}
