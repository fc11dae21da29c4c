/** Follows what waits without a callback: `node:timers/promises`, `AbortSignal.timeout` and `fs.promises.watch`. */
import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs/promises";
import timers from "node:timers/promises";
import { onNextTurn } from "@pi-testkit/fs/internal";
import { type Clock, clocks } from "../../core/clock.ts";
import { type Intercepted, intercept, trackHandle } from "./registry.ts";
import { trackTimer } from "./timers.ts";

interface WaitOptions {
	signal?: AbortSignal;
	ref?: boolean;
	persistent?: boolean;
}

/** The promise forms give no handle to close, so each gets a signal of the kit's beside the caller's. */
function createWait(given: unknown) {
	const options = (typeof given === "string" ? { encoding: given } : (given ?? {})) as WaitOptions;
	const ended = new AbortController();
	const signal = AbortSignal.any([...(options.signal ? [options.signal] : []), ended.signal]);
	let isFreed = false;
	return {
		options: { ...options, signal },
		hasRef: () => options.ref !== false && options.persistent !== false,
		isCleared: () => signal.aborted,
		end: () => ended.abort(),
		free() {
			isFreed = true;
			ended.abort();
		},
		/** Once freed, the waiting code never goes on, as when Pi's process ends. */
		fail: (error: unknown) => (isFreed ? new Promise<never>(() => {}) : Promise.reject(error)),
	};
}

function sleep({ real, args: [delay = 1, value, options], origin }: Intercepted<unknown>): Promise<unknown> {
	const wait = createWait(options);
	const { promise, resolve, reject } = Promise.withResolvers();
	const start = (): Promise<unknown> => real(delay, value, wait.options) as Promise<unknown>;
	const timer = trackTimer({ ...wait, delay, origin, fire: () => resolve(value) });
	start().then(() => {
		timer.expire();
		// The clock may hold it for longer. Given a signal that has aborted, Node rejects with its own error.
		if (timer.isPending()) wait.options.signal.addEventListener("abort", () => start().catch(reject));
	}, reject);
	return promise.finally(timer.cancel).finally(wait.end).catch(wait.fail);
}

async function* every({ real, args: [delay = 1, value, options], origin }: Intercepted<unknown>) {
	const wait = createWait(options);
	let [ticks, next] = [0, Promise.withResolvers<void>()];
	const timer = trackTimer({ ...wait, delay, origin, repeats: true, fire: () => next.resolve(void ticks++) });
	async function followNative(): Promise<void> {
		for await (const _ of real(delay, value, wait.options) as AsyncIterable<unknown>) timer.expire();
	}
	const failure = followNative();
	failure.catch(() => next.resolve());
	try {
		for (;;) {
			await next.promise;
			if (ticks === 0) return await failure.catch(wait.fail);
			for (; ticks > 0; ticks--) yield value;
			if (!wait.isCleared()) next = Promise.withResolvers();
			else next.resolve();
		}
	} finally {
		timer.cancel();
		wait.end();
	}
}

async function* watch({ real, args: [path, options], origin }: Intercepted<unknown>) {
	const { hasRef, isCleared, free, ...wait } = createWait(options);
	const description = `a watcher on ${path}`;
	trackHandle(wait, { kind: "watcher", description, origin, isOpen: () => !isCleared(), keepsAlive: hasRef, free });
	try {
		yield* real(path, wait.options) as AsyncIterable<unknown>;
	} catch (error) {
		await wait.fail(error);
	} finally {
		wait.end();
	}
}

/** Node's own signal has a timer that nothing else can reach. */
function timeoutSignal({ real, args: [delay] }: Intercepted<unknown>): unknown {
	if (!Number.isInteger(delay) || Number(delay) < 0) return real(delay);
	const controller = new AbortController();
	const abort = (): void =>
		controller.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
	(clocks.current() as Clock).after(Number(delay), AsyncLocalStorage.bind(abort), false);
	return controller.signal;
}

export function trackWaits(): void {
	intercept(timers, "setTimeout", sleep);
	intercept(timers, "setInterval", every);
	intercept(timers, "setImmediate", ({ real, args }) => {
		// So that `settle()` waits for this turn.
		onNextTurn(() => {});
		return real(...args);
	});
	intercept(fs, "watch", watch);
	intercept(AbortSignal, "timeout", timeoutSignal);
}
