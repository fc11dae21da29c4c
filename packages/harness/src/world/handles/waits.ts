import fs from "node:fs/promises";
import timers from "node:timers/promises";
import { TIMING } from "../../core/timing.ts";
import { intercept } from "./intercept.ts";
import { type Handle, trackHandle } from "./registry.ts";

interface WaitOptions {
	signal?: AbortSignal;
	ref?: boolean;
	persistent?: boolean;
}

/** The promise forms give no handle to close, so each gets a signal of the kit's beside the caller's. */
function trackWait(given: unknown, handle: Omit<Handle, "isOpen" | "keepsAlive" | "free">) {
	const options = (typeof given === "string" ? { encoding: given } : (given ?? {})) as WaitOptions;
	const freed = new AbortController();
	const ended = new AbortController();
	const signal = AbortSignal.any([...(options.signal ? [options.signal] : []), freed.signal, ended.signal]);
	trackHandle(freed, {
		...handle,
		isOpen: () => !signal.aborted,
		keepsAlive: () => options.ref !== false && options.persistent !== false,
		free: () => freed.abort(),
	});
	return {
		options: { ...options, signal },
		end() {
			// Node's own timer is still pending if this one was fired early.
			ended.abort();
		},
		/** Once freed, the waiting code never goes on, as when Pi's process ends. */
		fail: (error: unknown) => (freed.signal.aborted ? new Promise<never>(() => {}) : Promise.reject(error)),
	};
}

async function* iterate(track: () => ReturnType<typeof trackWait>, start: (options: WaitOptions) => unknown) {
	const wait = track();
	try {
		yield* start(wait.options) as AsyncIterable<unknown>;
	} catch (error) {
		await wait.fail(error);
	} finally {
		wait.end();
	}
}

/** Tracks `node:timers/promises`, and `watch` of `node:fs/promises`. */
export function trackWaits(): void {
	intercept(timers, "setTimeout", ({ real, args: [delay = 1, value, options], origin }) => {
		const graceMs = () => (Number(delay) <= TIMING.briefTimer ? TIMING.briefTimer : 0);
		const early = Promise.withResolvers();
		const wait = trackWait(options, {
			kind: "timer",
			fire: () => early.resolve(value),
			description: `a timeout of ${delay} ms`,
			milliseconds: Number(delay),
			origin,
			graceMs,
		});
		return Promise.race([real(delay, value, wait.options), early.promise])
			.finally(wait.end)
			.catch(wait.fail);
	});
	intercept(timers, "setInterval", ({ real, args: [delay = 1, value, options], origin }) =>
		iterate(
			() =>
				trackWait(options, {
					kind: "timer",
					description: `an interval of ${delay} ms`,
					milliseconds: Number(delay),
					origin,
				}),
			(options) => real(delay, value, options),
		),
	);
	intercept(fs, "watch", ({ real, args: [path, options], origin }) =>
		iterate(
			() => trackWait(options, { kind: "watcher", description: `a watcher on ${path}`, origin }),
			(options) => real(path, options),
		),
	);
}
