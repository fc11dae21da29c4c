import { AsyncLocalStorage } from "node:async_hooks";
import type { AnyFunction } from "@pi-testkit/fs/internal";
import { onNextTurn, patch } from "@pi-testkit/fs/internal";
import { afterRealTime, TIMING } from "../../core/timing.ts";
import { type FakedTimer, followFakedTimer, noteCleared } from "./fake-clocks.ts";
import { type Intercepted, intercept } from "./intercept.ts";
import { trackHandle } from "./registry.ts";
import { shielded } from "./uncaught.ts";

type Timer = NodeJS.Timeout & { _destroyed?: boolean };

/** A fake clock would call back as the test's code, which has the real files and processes. */
function inThisContext(callback: AnyFunction): AnyFunction {
	return AsyncLocalStorage.bind(shielded(callback, { kind: "timer" }));
}

/** Returns the way to stop it. */
function onRealClock(timer: FakedTimer, repeats: boolean, milliseconds: number, run: () => void): () => void {
	let cancel = afterRealTime(milliseconds, function fire() {
		if (!timer.isOpen()) return;
		if (repeats) cancel = afterRealTime(milliseconds, fire);
		else timer.free();
		timer.fired();
		run();
	});
	return () => cancel();
}

function startTimer(owner: object, repeats: boolean, { real, args, origin }: Intercepted<unknown>): unknown {
	const [callback, delay, ...rest] = args;
	if (typeof callback !== "function") return real(...args);
	const run = inThisContext(callback as AnyFunction);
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
	const isBrief = !repeats && milliseconds <= TIMING.briefTimer;
	trackHandle(timer, {
		kind: "timer",
		description: `${repeats ? "an interval" : "a timeout"} of ${milliseconds} ms`,
		milliseconds,
		origin,
		isOpen: () => fake?.isOpen() ?? !timer._destroyed,
		// A fake clock can't be waited for.
		keepsAlive: () => (fake ? fake.referenced && !isBrief : timer.hasRef()),
		graceMs: () => (isBrief ? TIMING.briefTimer : 0),
		onRealClock: fake && (() => onRealClock(fake, repeats, milliseconds, () => run(...rest))),
		repeats,
		fire() {
			if (!repeats) timer.close();
			fire.apply(timer, rest);
		},
		free: () => (fake ? fake.free() : timer.close()),
	});
	return timer;
}

function clearTimer(real: AnyFunction, args: unknown[]): unknown {
	noteCleared(args[0]);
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
