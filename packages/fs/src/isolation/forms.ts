/** The three forms of a `node:fs` call. Each hands a real path to Node's own function, and serves memory itself. */
import type fs from "node:fs";
import type { AnyFunction } from "../core/patch.ts";
import { copySteps } from "../memory/copy.ts";
import { createFileHandle } from "../memory/handles.ts";
import { later, onNextTurn } from "../memory/later.ts";
import { callInMemory } from "./in-memory.ts";
import { type Plan, planCall, toPath } from "./plan.ts";
import { callOnDisk } from "./relative.ts";
import type { CallName } from "./signatures.ts";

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
		let plan: Plan;
		try {
			plan = planCall(name, given);
		} catch (error) {
			return answer(error);
		}
		if (!plan.inMemory) return callOnDisk(name, "callback", real, plan);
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
		if (!plan.inMemory) return callOnDisk(name, "promise", real, plan);
		if (name === "writeFile" || name === "appendFile") given[1] = await collect(given[1], given[2]);
		const options = given[1] as { withFileTypes?: boolean } | undefined;
		if (name === "readdir" && options?.withFileTypes) given[1] = { ...options, skipsLinks: PROMISE_SKIPS_LINKS };
		const result = await callLater(name, given, sync);
		return name === "open" ? createFileHandle(result as number) : result;
	};
}
