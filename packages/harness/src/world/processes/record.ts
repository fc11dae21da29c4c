/** What the journal learns of a program after it has started: its timeout, its output and its exit. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildProcess } from "node:child_process";
import { getSystemErrorName } from "node:util";
import { patch, processWide } from "@pi-testkit/fs/internal";
import type { Clock, Timer } from "../../core/clock.ts";
import { catchNextTimeout } from "../../core/node-private.ts";
import {
	callersOf,
	captureOrigin,
	framesOf,
	isKitFile,
	isNodeFile,
	type Origin,
	packageOf,
} from "../../core/origin/stack.ts";
import { onNextTimer } from "../handles/timers.ts";
import type { AsyncSpawn } from "./fake-child.ts";
import type { SyncResult } from "./fake-sync.ts";
import type { ProcessEntry } from "./types.ts";

/** For each of `stdout` and `stderr`. */
const MAX_RECORDED_BYTES = 64 * 1024;
const OUTPUTS = ["stdout", "stderr"] as const;
const NODE_MODULE = "node:child_process";

/** Returns what takes each chunk of one output. */
function recordOutput(entry: ProcessEntry, name: (typeof OUTPUTS)[number]): (chunk: Uint8Array) => void {
	const decoder = new TextDecoder();
	let size = 0;
	return (chunk) => {
		const kept = chunk.subarray(0, Math.max(0, MAX_RECORDED_BYTES - size));
		size += chunk.length;
		Object.assign(entry, { [name]: entry[name] + decoder.decode(kept, { stream: true }) });
		if (size > MAX_RECORDED_BYTES) Object.assign(entry, { isCut: true });
	};
}

function recordEnd(entry: ProcessEntry, code: number | null, signal: string | null, errno?: number): void {
	if (errno) Object.assign(entry, { error: getSystemErrorName(errno) });
	if (signal) Object.assign(entry, { signal });
	else if (code !== null && !errno) Object.assign(entry, { code });
}

/** It adds no listener, since one on an output would make that flow. */
export function recordChild(entry: ProcessEntry, child: ChildProcess): void {
	for (const name of OUTPUTS) {
		const [pipe, record] = [child[name], recordOutput(entry, name)];
		if (!pipe) continue;
		patch(pipe, "push", "journal", (push, args) => {
			if (args[0] instanceof Uint8Array) record(args[0]);
			return push(...args);
		});
	}
	patch(child as object, "emit", "journal", (emit, args) => {
		const { exitCode, signalCode } = child;
		// Node keeps the reason why a program didn't start as a negative exit code.
		recordEnd(entry, exitCode, signalCode, exitCode !== null && exitCode < 0 ? exitCode : undefined);
		return emit(...args);
	});
}

export function recordResult(entry: ProcessEntry, { status, signal, error, output }: SyncResult): void {
	for (const [index, name] of OUTPUTS.entries()) recordOutput(entry, name)(output?.[index + 1] ?? new Uint8Array());
	recordEnd(entry, status, signal, error);
}

/** Ends the wait for the timeout of the child before this one. */
const waiting = processWide("child-timeout", () => ({ stop(): void {} }));

/** `exec` and `execFile` don't pass their timeout on to `spawn`. Node's timer for it also has to go on the clock. */
function followNodeTimeout(child: ChildProcess, clock: Clock, note: (timeout: number) => void): () => void {
	return catchNextTimeout(function onTimeout({ delay, takeOver }) {
		const setter = framesOf(captureOrigin(onTimeout)).find(
			({ file }) => file === NODE_MODULE || (!isNodeFile(file) && !isKitFile(file)),
		);
		if (setter?.file !== NODE_MODULE) return;
		const fire = AsyncLocalStorage.bind(takeOver(() => timer.expire()));
		const timer: Timer = clock.set({ delay, fire });
		child.once("close", timer.cancel);
		note(delay);
	});
}

/** Gives the call its `timeout`. Node, `pi.exec` and the bash tool all set a timer for that right after the start. */
export function recordTimeout(
	{ call }: ProcessEntry,
	{ child, request }: AsyncSpawn,
	clock: Clock,
	origin: Origin,
): void {
	const note = (timeout: number): void => void Object.assign(call, { timeout });
	const [caller] = callersOf(origin);
	waiting.stop();
	if (request.timeout || framesOf(origin)[1]?.file === NODE_MODULE)
		waiting.stop = followNodeTimeout(child, clock, note);
	else if (caller && packageOf(caller.file) === "@earendil-works/pi-coding-agent") {
		waiting.stop = onNextTimer((delay, setAt) => callersOf(setAt)[0]?.file === caller.file && note(delay));
	}
}

/** How a program ended, if that was not with success. */
export function failureOf({ code, signal, error }: ProcessEntry): string | undefined {
	return error ?? signal ?? (code ? `exit ${code}` : undefined);
}
