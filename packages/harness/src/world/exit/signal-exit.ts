/** signal-exit, which many libraries use, keeps exit hooks in lists of its own, one for each major version. */
import type { EventEmitter } from "node:events";
import type { AnyFunction } from "@pi-testkit/fs/internal";
import { patch } from "@pi-testkit/fs/internal";
import { bindToInstance, findBound } from "../listeners/index.ts";

/** As much of an emitter as it takes to find its listeners and remove them. */
export interface HookList {
	eventNames(): (string | symbol)[];
	rawListeners(event: string | symbol): object[];
	removeListener(event: string | symbol, listener: AnyFunction): unknown;
}

interface Version4 extends Pick<HookList, "removeListener"> {
	readonly listeners: Record<string | symbol, object[]>;
}

const version3 = (): EventEmitter | undefined => Reflect.get(process, "__signal_exit_emitter__");
const version4 = (): Version4 | undefined => Reflect.get(globalThis, Symbol.for("signal-exit emitter"));

/** Version 3 has an `EventEmitter`, whose listeners are bound like any other's. */
export function bindSignalExit(): void {
	const emitter = version4();
	if (!emitter) return;
	patch(emitter as object, "on", "exit", (real, [event, hook]) => real(event, bindToInstance(hook as AnyFunction)));
	patch(emitter, "removeListener", "exit", (real, [event, hook]) =>
		real(event, findBound(emitter.listeners[event] ?? [], hook) as AnyFunction),
	);
}

export function signalExitLists(): HookList[] {
	const emitter = version4();
	const newer: HookList | undefined = emitter && {
		eventNames: () => Object.keys(emitter.listeners),
		rawListeners: (event) => emitter.listeners[event] ?? [],
		removeListener: (event, hook) => emitter.removeListener(event, hook),
	};
	return [version3(), newer].filter((list) => list !== undefined);
}

/**
 * Whether this is signal-exit's own listener for a signal, in any copy or bundle. Those must stay: they let a signal
 * end the process only while their number is the count of loaded copies.
 */
export function countsListeners(listener: AnyFunction): boolean {
	return /\.listeners\(.*\.count\b/s.test(String(listener));
}
