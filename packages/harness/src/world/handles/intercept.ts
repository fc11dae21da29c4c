import type { AnyFunction } from "@pi-testkit/fs/internal";
import { patch } from "@pi-testkit/fs/internal";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import { registries } from "./registry.ts";

export interface Intercepted<Self> {
	readonly real: AnyFunction;
	readonly self: Self;
	readonly args: unknown[];
	readonly origin: Origin;
}

/** Patches a function for only those calls that are made for an instance. A test's environment may lack it. */
export function intercept<Self>(owner: object, name: string, handle: (call: Intercepted<Self>) => unknown): void {
	if (typeof Reflect.get(owner, name) !== "function") return;
	patch(owner, name, "handles", (real, args, self) =>
		registries.current() ? handle({ real, self: self as Self, args, origin: captureOrigin() }) : real(...args),
	);
}

export interface HandleState {
	open: boolean;
	referenced: boolean;
}

/** Calls `listener` after each call of one object's method. */
export function after(handle: object, method: PropertyKey, listener: (result: unknown) => void): void {
	if (typeof Reflect.get(handle, method) !== "function") return;
	patch(handle, method, "handles", (real, args) => {
		const result = real(...args);
		listener(result);
		return result;
	});
}

/** Follows a handle that can't be asked how it stands: a timer, or a watcher. */
export function follow(handle: object, referenced = true): HandleState {
	const state = { open: true, referenced };
	after(handle, "ref", () => Object.assign(state, { referenced: true }));
	after(handle, "unref", () => Object.assign(state, { referenced: false }));
	for (const end of ["close", Symbol.dispose]) after(handle, end, () => Object.assign(state, { open: false }));
	return state;
}
