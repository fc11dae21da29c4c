/** The three forms of a `node:fs` call. Each hands a real path to Node's own function, and serves memory itself. */

import fs from "node:fs";
import { join, relative } from "node:path";
import type { AnyFunction } from "../core/patch.ts";
import { isWindows, normalPath } from "../core/platform.ts";
import { memoryCalls } from "../memory/calls.ts";
import { copyFile, copySteps, cp, moveAcross } from "../memory/copy.ts";
import { link, rename, symlink } from "../memory/entries.ts";
import { asSystemError, fail } from "../memory/errors.ts";
import { createFileHandle } from "../memory/handles.ts";
import { beginWait, later, onNextTurn } from "../memory/later.ts";
import type { Lookup } from "../memory/walk.ts";
import { mapOutcome, type Style } from "./outcome.ts";
import { type CallPlan, planCall, toPath } from "./plan.ts";
import { type CallName, SIGNATURES, SYSCALLS } from "./signatures.ts";

const isLookup = (value: unknown): value is Lookup => typeof value === "object" && value !== null && "folder" in value;

function pathsOf(name: CallName, given: unknown[]): string[] {
	return given.slice(0, SIGNATURES[name].length).flatMap((value) => toPath(value) ?? []);
}

function performWithTwoPaths(name: CallName, args: unknown[], [from = "", to = ""]: string[]): unknown {
	const isAcross = isLookup(args[0]) !== isLookup(args[1]);
	if (name === "copyFile") return copyFile(from, to, args[2] as number);
	if (name === "cp") return cp(from, to, args[2] as fs.CopySyncOptions);
	if (name === "symlink") return symlink(from, args[1] as Lookup);
	if (name === "rename") return isAcross ? moveAcross(from, to) : rename(args[0] as Lookup, args[1] as Lookup);
	return isAcross ? fail("EXDEV") : link(args[0] as Lookup, args[1] as Lookup);
}

/** Makes a call in memory. `given` are the caller's own arguments. */
function callInMemory(name: CallName, args: unknown[], given: unknown[]): unknown {
	try {
		if (name in memoryCalls) return Reflect.apply(Reflect.get(memoryCalls, name), undefined, args);
		return performWithTwoPaths(name, args, pathsOf(name, given));
	} catch (error) {
		const paths = pathsOf(name, given);
		// On Windows, Node's errors have absolute paths.
		throw asSystemError(error, SYSCALLS[name] ?? name, isWindows ? paths.map(normalPath) : paths);
	}
}

/** Makes a call on the real disk. The system gets a relative path in absolute form, and the caller must not see that. */
function callOnDisk(name: CallName, style: Style, real: AnyFunction, { args, relatives }: CallPlan): unknown {
	const [first] = relatives;
	if (!first) return real(...args);
	const restore = (text: string) =>
		relatives.reduce((each, path) => each.replace(path.absolute, () => path.given), text);
	return mapOutcome(style, real, args, (outcome, failed) => {
		if (failed) {
			// On Windows, Node's errors have absolute paths.
			if (isWindows) return outcome;
			const error = Object(outcome);
			for (const key of ["message", "path", "dest"])
				if (typeof error[key] === "string") error[key] = restore(error[key]);
		} else if (name === "mkdtemp" && typeof outcome === "string") return restore(outcome);
		else if (name === "readdir") {
			for (const entry of outcome as unknown[]) {
				if (!(entry instanceof fs.Dirent)) break;
				const below = relative(first.absolute, entry.parentPath);
				entry.parentPath = below ? join(first.given, below) : first.given;
			}
		}
		return outcome;
	});
}

/** Node 26 doesn't list these among its active requests, so the instance counts them itself. */
const WHOLE_FILE = new Set<CallName>(["readFile", "writeFile", "appendFile"]);

function callOnDiskCounted(name: CallName, style: Style, real: AnyFunction, plan: CallPlan): unknown {
	if (!WHOLE_FILE.has(name)) return callOnDisk(name, style, real, plan);
	const counted: AnyFunction = (...args) => {
		const end = beginWait();
		try {
			return mapOutcome(style, real, args, (outcome) => {
				end();
				return outcome;
			});
		} catch (error) {
			end();
			throw error;
		}
	};
	return callOnDisk(name, style, counted, plan);
}

/** What runs in place of one function of `node:fs`. */
export type Form = (real: AnyFunction, given: unknown[]) => unknown;

export function syncForm(name: CallName): Form {
	return (real, given) => {
		const plan = planCall(name, given);
		return plan.inMemory ? callInMemory(name, plan.args, given) : callOnDisk(name, "sync", real, plan);
	};
}

function assertNotAborted(args: unknown[]): void {
	const signal = (args.at(-1) as { signal?: AbortSignal } | undefined)?.signal;
	if (!signal?.aborted) return;
	const error = new Error("The operation was aborted", { cause: signal.reason });
	throw Object.assign(error, { name: "AbortError", code: "ABORT_ERR" });
}

/** The path is followed again when its turn comes, since calls made before it may have changed where it leads. */
function callLater(name: CallName, given: unknown[], sync: AnyFunction): Promise<unknown> {
	return later(async () => {
		assertNotAborted(given);
		if (name !== "cp") return sync(...given);
		const steps = copySteps(toPath(given[0]) as string, toPath(given[1]) as string, given[2] as fs.CopyOptions);
		for (let step = steps.next(); !step.done; ) step = steps.next(await step.value);
		return undefined;
	});
}

/** Only the asynchronous `read` may be called without a buffer. */
function withReadBuffer([fd, ...rest]: unknown[]): unknown[] {
	if (ArrayBuffer.isView(rest[0])) return [fd, ...rest];
	const options = rest[0] as { buffer?: Buffer } | undefined;
	return [fd, options?.buffer ?? Buffer.alloc(16384), options];
}

const GIVES_DATA_BACK = new Set<CallName>(["read", "readv", "write", "writev"]);

export function callbackForm(name: CallName, sync: AnyFunction): Form {
	return (real, given) => {
		const hasCallback = typeof given.at(-1) === "function";
		if (!hasCallback && name !== "close") return real(...given);
		const callback = hasCallback ? (given.at(-1) as AnyFunction) : () => {};
		// Not from within a promise, which would turn what the callback throws into a rejection.
		const answer = (...results: unknown[]) => void onNextTurn(callback, ...results);
		let plan: CallPlan;
		try {
			plan = planCall(name, given);
		} catch (error) {
			return answer(error);
		}
		if (!plan.inMemory) return callOnDiskCounted(name, "callback", real, plan);
		const own = hasCallback ? given.slice(0, -1) : given;
		const args = name === "read" ? withReadBuffer(own) : own;
		callLater(name, args, sync).then((result) => {
			if (name === "exists") answer(result);
			else if (GIVES_DATA_BACK.has(name)) answer(null, result, args[1]);
			else answer(null, ...(result === undefined ? [] : [result]));
		}, answer);
		return undefined;
	};
}

/** Only the promise forms write from a stream or another iterable. */
async function collect(data: unknown, options: unknown): Promise<unknown> {
	const isIterable = Symbol.iterator in Object(data) || Symbol.asyncIterator in Object(data);
	if (!isIterable || typeof data === "string" || ArrayBuffer.isView(data)) return data;
	const encoding = typeof options === "string" ? options : (options as fs.ObjectEncodingOptions | undefined)?.encoding;
	const chunks: Buffer[] = [];
	for await (const chunk of data as AsyncIterable<string>) chunks.push(Buffer.from(chunk, encoding as BufferEncoding));
	return Buffer.concat(chunks);
}

const PROMISE_SKIPS_LINKS = Number.parseInt(process.versions.node, 10) < 26;

export function promiseForm(name: CallName, sync: AnyFunction): Form {
	return async (real, given) => {
		const plan = planCall(name, given);
		if (!plan.inMemory) return callOnDiskCounted(name, "promise", real, plan);
		if (name === "writeFile" || name === "appendFile") given[1] = await collect(given[1], given[2]);
		const options = given[1] as { withFileTypes?: boolean } | undefined;
		if (name === "readdir" && options?.withFileTypes) given[1] = { ...options, skipsLinks: PROMISE_SKIPS_LINKS };
		const result = await callLater(name, given, sync);
		return name === "open" ? createFileHandle(result as number) : result;
	};
}
