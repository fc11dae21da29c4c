import timers from "node:timers";
import { processWide } from "../core/process-wide.ts";
import { currentScope, type Scope } from "../core/scope.ts";

// Taken now, because a disk answers while timers are faked.
const { setImmediate } = timers;

const waiting = processWide("waiting-turns", () => new WeakMap<Scope, number>());

/** Whether something of this instance's is due on a coming turn of the event loop. */
export function waitsForTurn(scope: Scope): boolean {
	return Boolean(waiting.get(scope));
}

/** Counts the current instance as waiting, until what this returns is called. */
export function beginWait(): () => void {
	const scope = currentScope();
	const count = (change: number): unknown => scope && waiting.set(scope, (waiting.get(scope) ?? 0) + change);
	count(1);
	return () => void count(-1);
}

export function onNextTurn<Args extends unknown[]>(callback: (...args: Args) => unknown, ...args: Args): void {
	const end = beginWait();
	setImmediate(() => {
		end();
		callback(...args);
	});
}

/** Does `work` on a later turn of the event loop, as a disk would: a missing `await` shows in memory too. */
export function later<T>(work: () => T | Promise<T>): Promise<T> {
	return new Promise<void>((resolve) => onNextTurn(resolve)).then(work);
}
