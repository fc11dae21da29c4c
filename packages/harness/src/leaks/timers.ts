import { AsyncLocalStorage } from "node:async_hooks";
import { type FakedTimer, followFakedTimer, noteCleared } from "./fake-clocks.ts";
import { type Callable, type Intercepted, intercept, wrap } from "./intercept.ts";
import { trackHandle } from "./registry.ts";
import { shielded } from "./uncaught.ts";

/** A timeout this short doesn't hold Pi up noticeably, unless it goes on to set another. */
export const BRIEF_MS = 100;

type Timer = NodeJS.Timeout & { _destroyed?: boolean };

/** A fake clock would call back as the test's code, which has the real files and processes. */
function inThisContext(callback: Callable): Callable {
	return AsyncLocalStorage.bind(shielded(callback, "a timer"));
}

function startTimer(owner: object, repeats: boolean, { real, args, origin }: Intercepted<unknown>): unknown {
	const [callback, delay, ...rest] = args;
	if (typeof callback !== "function") return real(...args);
	const run = inThisContext(callback as Callable);
	let fake: FakedTimer | undefined;
	function fire(this: unknown, ...given: unknown[]): unknown {
		fake?.fired();
		return Reflect.apply(run, this, given);
	}
	const timer = real(fire, delay, ...rest) as Timer;
	// A browser-like environment, or a stub, gives nothing to follow.
	if (typeof timer !== "object" || timer === null) return timer;
	if (!("_destroyed" in timer)) fake = followFakedTimer(timer, repeats, owner);

	const milliseconds = Number(delay) || 0;
	const isBrief = !repeats && milliseconds <= BRIEF_MS;
	trackHandle(timer, {
		kind: "timer",
		description: `${repeats ? "an interval" : "a timeout"} of ${milliseconds} ms`,
		origin,
		isOpen: () => fake?.isOpen() ?? !timer._destroyed,
		// A fake clock can't be waited for.
		keepsAlive: () => (fake ? fake.referenced && !isBrief : timer.hasRef()),
		graceMs: () => (isBrief ? BRIEF_MS : 0),
		free: () => (fake ? fake.free() : timer.close()),
	});
	return timer;
}

function clearTimer(real: Callable, self: unknown, args: unknown[]): unknown {
	noteCleared(args[0]);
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
