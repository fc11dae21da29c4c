import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { clocks } from "../../core/clock.ts";
import { closeAfter, type ProcessHandle, replaceHandle } from "../../core/node-private.ts";
import { nextTurn } from "../../core/timing.ts";
import { shielded } from "../handles/uncaught.ts";
import type { SpawnRequest } from "./command-line.ts";
import { errno, findStartError, type StartError } from "./errors.ts";
import { releasePid, signalFake, takePid } from "./pids.ts";
import { listStdio, type Output, openInput, openOutput, withoutPipes } from "./stdio.ts";
import type { ProcessReply, ScriptedProcess } from "./types.ts";

export interface AsyncSpawn {
	readonly child: ChildProcess;
	readonly request: SpawnRequest & { stdio?: unknown; timeout?: number };
	/** Node's own `ChildProcess.prototype.spawn`. */
	start(request: AsyncSpawn["request"]): number;
}

/** A reply, or a function that never rejects. It calls `onInputRead` if it takes its input from the call. */
export type FakeProgram = ProcessReply | ((program: ScriptedProcess, onInputRead: () => void) => Promise<ProcessReply>);

function createHandle(pid: number | undefined, error?: StartError): Omit<ProcessHandle, "onexit"> {
	let referenced = true;
	return {
		pid,
		spawn: () => (error ? errno(error) : 0),
		kill: (signal) => (pid ? signalFake(pid, signal) : errno("ESRCH")),
		close() {},
		ref() {
			referenced = true;
		},
		unref() {
			referenced = false;
		},
		hasRef: () => referenced,
	};
}

function attachPipes(child: ChildProcess, stdin: unknown, outputs: Output[]): void {
	const pipes = outputs.map(({ pipe }) => pipe);
	Object.assign(child, { stdin, stdout: pipes[0], stderr: pipes[1], stdio: [stdin, ...pipes] });
	for (const pipe of pipes) if (pipe) closeAfter(child, pipe);
}

/** A forked child's messages become its input, one line of JSON each. */
function attachChannel(child: ChildProcess, record: (chunk: Buffer) => void): void {
	const disconnect = (): void => {
		if (child.connected) process.nextTick(() => child.emit("disconnect"));
		Object.assign(child, { connected: false });
	};
	const send = (message: unknown, ...rest: unknown[]): boolean => {
		record(Buffer.from(`${JSON.stringify(message)}\n`));
		const done = rest.at(-1);
		if (typeof done === "function") process.nextTick(done, null);
		return true;
	};
	Object.assign(child, { connected: true, send, disconnect }).once("exit", disconnect);
}

/** Resolves when all that was written to `stream`, and then `last`, is in the pipe. */
async function flush(stream: Writable, last: string | Uint8Array = ""): Promise<void> {
	if (stream.writable) stream.end(last);
	await finished(stream).catch(() => {});
}

const thinking = new WeakSet<ChildProcess>();

/** Whether the test's function for this child has yet to return. Otherwise only time, or its parent, can end it. */
export const awaitsReply = (child: ChildProcess): boolean => thinking.has(child);

/** Starts `child` on a script in place of a program. Returns what `ChildProcess.prototype.spawn` would. */
export function startFakeChild(spawn: AsyncSpawn, script: FakeProgram, input: Uint8Array[]): number {
	const { child, request, start } = spawn;
	const clock = clocks.current();
	const now = AsyncLocalStorage.snapshot();
	/** The parent's listeners run as the extension's code, in order, and never on the stack of the test's. */
	const later = (event: () => void): void => void now(() => nextTurn().then(shielded(event)));

	const isMissing = typeof script !== "function" && script.missing;
	const startError = findStartError(request) ?? (isMissing ? "ENOENT" : undefined);
	const pid = startError ? undefined : takePid((signal) => end(0, signal), request.detached);
	const onexit = replaceHandle(child, createHandle(pid, startError));
	const status = start({ ...request, stdio: withoutPipes(request.stdio) });

	const stdio = listStdio(request.stdio);
	const record = (chunk: Buffer): void => void input.push(chunk);
	const stdin = openInput(stdio[0], record);
	const outputs = stdio.slice(1).map((entry) => openOutput(entry, { later, now }));
	const [stdout, stderr] = outputs.map(({ stream }) => stream) as [Writable, Writable];
	attachPipes(child, stdin.pipe, outputs);
	if (stdio.includes("ipc")) attachChannel(child, record);
	const killed = new AbortController();
	let ended = false;
	let cancelDelay: (() => void) | undefined;

	function end(code: number, signal?: string): void {
		if (ended) return;
		ended = true;
		cancelDelay?.();
		for (const { stream } of outputs) stream.destroy();
		if (pid === undefined) return;
		later(stdin.close);
		later(() => {
			releasePid(pid);
			onexit(code, signal);
		});
		if (signal) runOutsideScope(() => killed.abort(signal));
	}

	async function finish({ delay, ...reply }: ProcessReply): Promise<void> {
		thinking.delete(child);
		if (delay && !ended) {
			cancelDelay = clock?.after(delay, () => void now(finish, reply));
			return;
		}
		if (reply.running) {
			if (reply.stdout && stdout.writable) stdout.write(reply.stdout);
			if (reply.stderr && stderr.writable) stderr.write(reply.stderr);
			return;
		}
		await Promise.all([flush(stdout, reply.stdout), flush(stderr, reply.stderr)]);
		// A turn later, so that the parent can still kill a child that it has just started.
		later(() => end(reply.missing ? errno("ENOENT") : (reply.code ?? 0), reply.signal));
	}

	if (startError) {
		stdin.acceptAll();
		end(0);
	} else if (typeof script !== "function") void finish(script);
	else {
		const program = { stdin: stdin.stream, stdout, stderr, signal: killed.signal };
		thinking.add(child);
		// By the next turn, the parent has written the input that it had ready.
		later(() => ended || script(program, stdin.acceptAll).then(finish));
	}
	return status;
}
