import { AsyncLocalStorage } from "node:async_hooks";
import type { FileFault } from "./faults.ts";
import { processWide } from "./process-wide.ts";
import type { PiFs } from "./types.ts";

/** One fake Pi, as the patched parts of Node see it. */
export interface Scope {
	readonly fs: PiFs;
	/** Records a fault against this instance, and returns the error for the caller to throw. */
	fault(fault: FileFault): Error;
	/** Is told of each path in memory that a call of `node:fs` names, and may throw. */
	onMemory?(path: string, writes: boolean): void;
}

const storage = processWide("scope", () => new AsyncLocalStorage<Scope | null>());
const defaults = processWide("default-scope", (): { scope?: Scope } => ({}));

/** The instance that the calling code runs for. Undefined in the test's own code. */
export function currentScope(): Scope | undefined {
	const scope = storage.getStore();
	return scope === null ? undefined : (scope ?? defaults.scope);
}

/** For a process that has no test in it: all its code runs for this instance, unless it is run outside. */
export function setDefaultScope(scope: Scope): void {
	defaults.scope = scope;
}

/** Runs `work`, and all that it starts, for one instance. */
export function runInScope<T>(scope: Scope, work: () => T): T {
	return storage.run(scope, work);
}

/** Runs `work` as the test's own code: for callbacks that the test gave the kit. */
export function runOutsideScope<T>(work: () => T): T {
	return storage.run(null, work);
}

/** Moves the rest of the running code into a scope, or out of any. For a module's top level, which nothing can wrap. */
export function enterScope(scope: Scope | undefined): void {
	storage.enterWith(scope ?? null);
}

/** Something that each instance has one of, such as its environment. */
export interface ScopeSlot<T> {
	set(scope: Scope, value: T): void;
	/** The value of the instance that the calling code runs for. */
	current(): T | undefined;
}

export function createScopeSlot<T>(name: string): ScopeSlot<T> {
	const values = processWide(`slot.${name}`, () => new WeakMap<Scope, T>());
	return {
		set: (scope, value) => void values.set(scope, value),
		current() {
			const scope = currentScope();
			return scope && values.get(scope);
		},
	};
}
