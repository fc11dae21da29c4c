/** Puts the timers that an instance's code sets on its clock, and follows them as handles. */
import { AsyncLocalStorage } from "node:async_hooks";
import { type AnyFunction, onNextTurn, patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { type Clock, clocks, type Timer, type TimerOptions } from "../../core/clock.ts";
import { hasEnded, isNodeTimer } from "../../core/node-private.ts";
import type { Origin } from "../../core/origin/stack.ts";
import { TIMING } from "../../core/timing.ts";
import { keepsRealTime } from "./blame.ts";
import { after, follow, type Handle, type Intercepted, intercept, trackHandle } from "./registry.ts";
import { shielded } from "./uncaught.ts";

/** How to tell each timer that it was cleared. `clearTimeout` takes the object, or its number. */
const clearers = processWide("timers", () => ({
	byObject: new WeakMap<object, () => void>(),
	byNumber: new Map<number, () => void>(),
}));

const next = processWide("next-timer", (): { listener?(delay: number, origin: Origin): unknown } => ({}));

/** Tells `listener` of the next timer that the code which is running now sets, if any. Returns the way to stop. */
export function onNextTimer(listener: NonNullable<typeof next.listener>): () => void {
	function stop(): void {
		if (next.listener === listener) next.listener = undefined;
	}
	next.listener = listener;
	void Promise.resolve().then(stop);
	return stop;
}

export interface TrackedTimer extends Omit<TimerOptions, "isExempt"> {
	readonly origin: Origin;
	hasRef(): boolean;
	/** Ends the native timer. */
	free(): void;
}

/** Sets a timer on the current instance's clock, and follows it as a handle. */
export function trackTimer(options: TrackedTimer): Timer {
	const { delay, repeats = false, isFaked, origin, hasRef, free } = options;
	let isExempt: boolean | undefined;
	const timer = (clocks.current() as Clock).set({
		...options,
		isExempt: () => (isExempt ??= keepsRealTime(origin, repeats)),
	});
	const milliseconds = Number(delay) || 0;
	next.listener?.(milliseconds, origin);
	next.listener = undefined;
	const isBrief = !repeats && milliseconds <= TIMING.briefTimer;
	const handle: Handle = {
		kind: "timer",
		description: `${repeats ? "an interval" : "a timeout"} of ${milliseconds} ms`,
		milliseconds,
		origin,
		isFaked,
		isOpen: timer.isPending,
		// A fake clock can't be waited for.
		keepsAlive: () => hasRef() && !(isFaked && isBrief),
		graceMs: () => (isBrief ? TIMING.briefTimer : 0),
		needsTime: () => true,
		free() {
			timer.cancel();
			free();
		},
	};
	trackHandle(timer, handle);
	return timer;
}

/** A fake clock would call back as the test's code, which has the real files and processes. */
function inThisContext(callback: AnyFunction): AnyFunction {
	return AsyncLocalStorage.bind(shielded(callback, { kind: "timer" }));
}

/** Whether a fake timer was cleared past the kit, as by `vi.clearAllTimers()`. It knows node:test's and Sinon's. */
function fakeHasEnded(native: object, id: number | undefined, clear: object): boolean {
	if ("priorityQueuePosition" in native) return native.priorityQueuePosition === undefined;
	const held: unknown = Reflect.get(clear, "clock")?.timers;
	if (held === undefined || id === undefined) return false;
	return held instanceof Map ? !held.has(id) : !(id in Object(held));
}

function startTimer(owner: object, repeats: boolean, { real, args, origin }: Intercepted<unknown>): unknown {
	const [callback, delay, ...rest] = args;
	if (typeof callback !== "function") return real(...args);
	const run = inThisContext(callback as AnyFunction);
	let timer: Timer | undefined;
	/** Once a native timeout has ended, it can't say whether the extension has cleared it. */
	let isNativeOver = false;

	function expire(): void {
		isNativeOver ||= !repeats;
		if (timer) timer.expire();
		else run(...rest);
	}
	// Outside the scope, since a spy may lie between two patches, and only one must follow the timer.
	const native = runOutsideScope(() => real(expire, delay, ...rest)) as NodeJS.Timeout;
	// A browser-like environment, or a stub, gives nothing to follow.
	if (typeof native !== "object" || native === null) return native;

	const isFaked = !isNodeTimer(native);
	const currentClear = (): AnyFunction => Reflect.get(owner, repeats ? "clearInterval" : "clearTimeout");
	const clear = currentClear();
	const id = isFaked ? native[Symbol.toPrimitive]?.() : undefined;
	const state = follow(native);

	function endNative(): void {
		const { open } = state;
		if (!isFaked) native.close();
		else if (currentClear() === clear) clear(native);
		isNativeOver = true;
		state.open = open;
	}

	const tracked = trackTimer({
		delay,
		repeats,
		isFaked,
		origin,
		hasRef: () => state.referenced,
		isCleared: () => !state.open || (!isNativeOver && (isFaked ? fakeHasEnded(native, id, clear) : hasEnded(native))),
		fire() {
			if (!repeats && !isNativeOver) endNative();
			run.apply(native, rest);
		},
		free: endNative,
	});
	timer = tracked;

	function onCleared(): void {
		state.open = false;
		tracked.cancel();
	}
	clearers.byObject.set(native, onCleared);
	after(native, Symbol.toPrimitive, (number) => clearers.byNumber.set(Number(number), onCleared));
	after(native, "refresh", tracked.restart);
	return native;
}

function clearTimer(real: AnyFunction, args: unknown[]): unknown {
	const [given] = args;
	if (typeof given === "object") clearers.byObject.get(Object(given))?.();
	else {
		clearers.byNumber.get(Number(given))?.();
		clearers.byNumber.delete(Number(given));
	}
	return real(...args);
}

/** @param owner `globalThis`, or `node:timers`. */
export function trackTimers(owner: object): void {
	intercept(owner, "setTimeout", (call) => startTimer(owner, false, call));
	intercept(owner, "setInterval", (call) => startTimer(owner, true, call));
	intercept(owner, "setImmediate", ({ real, args: [callback, ...rest] }) => {
		// So that `settle()` waits for this turn.
		onNextTurn(() => {});
		return real(typeof callback === "function" ? inThisContext(callback as AnyFunction) : callback, ...rest);
	});
	patch(owner, "clearTimeout", "handles", clearTimer);
	patch(owner, "clearInterval", "handles", clearTimer);
}
