import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { Callback, LeakedHandle } from "../../core/faults/fault.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import type { Origin } from "../../core/origin/stack.ts";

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
