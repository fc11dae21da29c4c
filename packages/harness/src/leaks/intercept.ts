import { processWide } from "@pi-testkit/fs/internal";
import { captureOrigin, type Origin } from "./origin.ts";
import { registries } from "./registry.ts";

export type Callable = (...args: unknown[]) => unknown;

const ours = processWide("intercepted", () => new WeakSet<object>());

/**
 * Puts `apply` around a function, unless it is there already. A proxy keeps the function's own properties, by which
 * `promisify`, spies and fake timers know it.
 */
export function wrap(
	owner: object,
	name: PropertyKey,
	apply: (real: Callable, self: unknown, args: unknown[]) => unknown,
): void {
	const real = Reflect.get(owner, name);
	if (typeof real !== "function" || ours.has(real)) return;
	const proxy = new Proxy(real, { apply });
	ours.add(proxy);
	Reflect.set(owner, name, proxy);
}

export interface Intercepted<Self> {
	readonly real: Callable;
	readonly self: Self;
	readonly args: unknown[];
	readonly origin: Origin;
}

/** As `wrap`, for only those calls that are made for an instance. */
export function intercept<Self>(owner: object, name: string, handle: (call: Intercepted<Self>) => unknown): void {
	wrap(owner, name, function apply(real, self, args) {
		if (!registries.current()) return Reflect.apply(real, self, args);
		const bound: Callable = (...given) => Reflect.apply(real, self, given);
		return handle({ real: bound, self: self as Self, args, origin: captureOrigin(apply) });
	});
}

export interface HandleState {
	open: boolean;
	referenced: boolean;
}

/** Calls `listener` after each call of one object's method. */
export function after(handle: object, method: PropertyKey, listener: () => void): void {
	const real = Reflect.get(handle, method);
	if (typeof real !== "function") return;
	function value(this: unknown, ...args: unknown[]): unknown {
		const result = Reflect.apply(real, this, args);
		listener();
		return result;
	}
	Object.defineProperty(handle, method, { value, configurable: true, writable: true });
}

/** Follows a handle that can't be asked how it stands: a faked timer, or a watcher. */
export function follow(handle: object, referenced = true): HandleState {
	const state = { open: true, referenced };
	after(handle, "ref", () => Object.assign(state, { referenced: true }));
	after(handle, "unref", () => Object.assign(state, { referenced: false }));
	for (const end of ["close", Symbol.dispose]) after(handle, end, () => Object.assign(state, { open: false }));
	return state;
}
