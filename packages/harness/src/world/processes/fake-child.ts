import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildProcess } from "node:child_process";
import { Readable } from "node:stream";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { nextTurn } from "../../core/timing.ts";
import { shielded } from "../handles/uncaught.ts";
import type { SpawnRequest } from "./command-line.ts";
import { errno } from "./errno.ts";
import { releasePid, signalFake, takePid } from "./pids.ts";
import { listStdio, type Output, openInput, openOutput } from "./stdio.ts";
import type { ProcessReply, ScriptedProcess } from "./types.ts";

/** The native object under a `ChildProcess`. It is all that is replaced: the rest of the child is Node's own. */
interface ProcessHandle {
	pid?: number | undefined;
	onexit(code: number, signal?: string): void;
	spawn(): number;
	kill(signal: number): number;
	close(): void;
	ref(): void;
	unref(): void;
	hasRef(): boolean;
}

export type NodeChild = ChildProcess & { _handle: ProcessHandle | null; _closesNeeded: number; _closesGot: number };

export interface AsyncSpawn {
	readonly child: NodeChild;
	readonly request: SpawnRequest & { stdio?: unknown };
	/** Node's own `ChildProcess.prototype.spawn`. */
	start(request: AsyncSpawn["request"]): number;
}

/** A reply, or a function that never rejects. */
export type Script = ProcessReply | ((program: ScriptedProcess) => Promise<ProcessReply>);

function createHandle(onexit: ProcessHandle["onexit"], pid: number | undefined): ProcessHandle {
	let referenced = true;
	return {
		pid,
		onexit,
		spawn: () => (pid ? 0 : errno("ENOENT")),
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

/** `close` follows `exit` and the end of each output, by the count that Node keeps for its own pipes. */
function attachPipes(child: NodeChild, stdin: unknown, outputs: Output[]): void {
	const pipes = outputs.map(({ pipe }) => pipe);
	Object.assign(child, { stdin, stdout: pipes[0], stderr: pipes[1], stdio: [stdin, ...pipes] });
	for (const pipe of pipes.filter((pipe) => pipe !== null)) {
		child._closesNeeded++;
		pipe.on("close", () => {
			if (++child._closesGot === child._closesNeeded) child.emit("close", child.exitCode, child.signalCode);
		});
	}
}

/** A forked child's messages become its input, one line of JSON each. */
function attachChannel(child: NodeChild, record: (chunk: Buffer) => void): void {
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

/** Starts `child` on a script in place of a program. Returns what `ChildProcess.prototype.spawn` would. */
export function startFakeChild({ child, request, start }: AsyncSpawn, script: Script, input: Uint8Array[]): number {
	const { onexit } = child._handle as ProcessHandle;
	const inParentContext = AsyncLocalStorage.snapshot();
	/** The parent's listeners run as the extension's code, in order, and never on the stack of the test's. */
	const deliver = (event: () => void): void => void inParentContext(() => nextTurn().then(shielded(event)));

	const stdio = listStdio(request.stdio);
	const outputs = stdio.slice(1).map(openOutput);
	const killed = new AbortController();
	let ended = false;

	function print(output: Output | undefined, chunk: string | Uint8Array | undefined): void {
		if (ended || !output || !chunk?.length) return;
		if (output.pipe) deliver(() => output.write(chunk));
		else inParentContext(output.write, chunk);
	}

	function end(code: number, signal?: string): void {
		if (ended) return;
		ended = true;
		for (const { pipe } of outputs) if (pipe) deliver(() => pipe.push(null));
		if (pid === undefined) return;
		deliver(() => {
			releasePid(pid);
			onexit(code, signal);
		});
		if (signal) runOutsideScope(() => killed.abort(signal));
	}

	function finish({ stdout, stderr, code = 0, missing, running }: ProcessReply): void {
		print(outputs[0], stdout);
		print(outputs[1], stderr);
		// A turn later, so that the parent can still kill a child that it has just started.
		if (!running) deliver(() => end(missing ? errno("ENOENT") : code));
	}

	const pid = typeof script !== "function" && script.missing ? undefined : takePid((signal) => end(0, signal));
	child._handle = createHandle(onexit, pid);
	const status = start({ ...request, stdio: "ignore" });

	const record = (chunk: Buffer): void => void input.push(chunk);
	const stdin = new Readable({ read() {} });
	const feed = { push: (chunk: Buffer | null) => runOutsideScope(() => stdin.push(chunk)) };
	attachPipes(child, openInput(stdio[0], feed, record), outputs);
	if (stdio.includes("ipc")) attachChannel(child, record);

	if (typeof script !== "function") finish(script);
	else {
		const writer = (output?: Output) => ({ write: (chunk: string | Uint8Array) => print(output, chunk) });
		const program = { stdin, stdout: writer(outputs[0]), stderr: writer(outputs[1]), signal: killed.signal };
		// By the next turn, the parent has written the input that it had ready.
		deliver(() => ended || script(program).then(finish));
	}
	return status;
}
