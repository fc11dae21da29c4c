/** How a patch on Node tells the current instance of a handle. */
import { type AnyFunction, createScopeSlot, patch } from "@pi-testkit/fs/internal";
import type { Callback, LeakedHandle } from "../../core/faults/fault.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";

/** Something that can keep a process from exiting. */
export interface Handle extends Pick<LeakedHandle, "kind" | "description" | "milliseconds"> {
	readonly origin: Origin;
	isOpen(): boolean;
	/** Whether it is referenced. Asked only while it is open. */
	keepsAlive(): boolean;
	/** For how long it is waited for, because it may be about to end by itself. */
	graceMs?(): number;
	/** Whether only time can end it. See `Work`. */
	needsTime?(): boolean;
	/** For a timer: whether the test runner's fake timers hold it. */
	readonly isFaked?: boolean;
	/** For a worker thread: whether it has been computing since this was last asked. */
	isWorking?(): boolean;
	free(): void;
}

export interface TrackedHandle extends Handle {
	readonly extension: string | undefined;
}

/** What the patches on Node know of one instance. */
export interface Registry {
	add(key: object, handle: TrackedHandle): void;
	uncaught(callback: Callback, error: unknown): void;
}

export const registries = createScopeSlot<Registry>("handles");

/** Notes a handle against the instance that the calling code runs for. A later note for `key` replaces this one. */
export function trackHandle(key: object, handle: Handle): void {
	registries.current()?.add(key, { ...handle, extension: currentExtension() });
}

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
