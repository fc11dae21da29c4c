import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "@pi-testkit/fs/internal";
import { after, type Callable, follow, type HandleState, type Intercepted, intercept, wrap } from "./intercept.ts";
import { trackHandle } from "./registry.ts";
import { shielded } from "./uncaught.ts";

/** A timeout this short doesn't hold Pi up noticeably, unless it goes on to set another. */
export const BRIEF_MS = 100;

/** The timers that a test's fake clock holds, which can't be asked whether they were cleared. */
const faked = processWide("faked-timers", () => ({
	byHandle: new WeakMap<object, HandleState>(),
	byId: new Map<number, HandleState>(),
}));

type Timer = NodeJS.Timeout & { _destroyed?: boolean };

/** A fake clock would call back as the test's code, which has the real files and processes. */
function inThisContext(callback: Callable): Callable {
	return AsyncLocalStorage.bind(shielded(callback, "a timer"));
}

function followFake(timer: Timer): HandleState {
	const state = follow(timer);
	after(timer, "refresh", () => Object.assign(state, { open: true }));
	faked.byHandle.set(timer, state);
	// Only code that has asked for the number can clear the timer by it.
	const toId = timer[Symbol.toPrimitive]?.bind(timer);
	after(timer, Symbol.toPrimitive, () => faked.byId.set(toId(), state));
	return state;
}

function startTimer(owner: object, repeats: boolean, { real, args, origin }: Intercepted<unknown>): unknown {
	const [callback, delay, ...rest] = args;
	if (typeof callback !== "function") return real(...args);
	const run = inThisContext(callback as Callable);
	let fake: HandleState | undefined;
	function fire(this: unknown, ...given: unknown[]): unknown {
		if (fake && !repeats) fake.open = false;
		return Reflect.apply(run, this, given);
	}
	const timer = real(fire, delay, ...rest) as Timer;
	// A browser-like environment, or a stub, gives nothing to follow.
	if (typeof timer !== "object" || timer === null) return timer;
	if (!("_destroyed" in timer)) fake = followFake(timer);

	const milliseconds = Number(delay) || 0;
	const isBrief = !repeats && milliseconds <= BRIEF_MS;
	const clear = Reflect.get(owner, repeats ? "clearInterval" : "clearTimeout");
	trackHandle(timer, {
		kind: "timer",
		description: `${repeats ? "an interval" : "a timeout"} of ${milliseconds} ms`,
		origin,
		isOpen: () => fake?.open ?? !timer._destroyed,
		// A fake clock can't be waited for.
		keepsAlive: () => (fake ? fake.referenced && !isBrief : timer.hasRef()),
		graceMs: () => (isBrief ? BRIEF_MS : 0),
		free: () => (fake ? clear(timer) : timer.close()),
	});
	return timer;
}

function clearTimer(real: Callable, self: unknown, args: unknown[]): unknown {
	const [timer] = args;
	const state = typeof timer === "object" ? timer && faked.byHandle.get(timer) : faked.byId.get(Number(timer));
	if (state) state.open = false;
	return Reflect.apply(real, self, args);
}

/** @param owner `globalThis`, or `node:timers`. */
export function trackTimers(owner: object): void {
	intercept(owner, "setTimeout", (call) => startTimer(owner, false, call));
	intercept(owner, "setInterval", (call) => startTimer(owner, true, call));
	intercept(owner, "setImmediate", ({ real, args: [callback, ...rest] }) =>
		real(typeof callback === "function" ? inThisContext(callback as Callable) : callback, ...rest),
	);
	wrap(owner, "clearTimeout", clearTimer);
	wrap(owner, "clearInterval", clearTimer);
}
