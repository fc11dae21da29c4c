import { EventEmitter } from "node:events";
import type { AnyFunction } from "@pi-testkit/fs/internal";
import { currentScope, patch, processWide } from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition } from "../../core/index.ts";
import { bindingOf, bindToInstance, markEnded } from "./owners.ts";

/** What to take off an emitter for `listener`. Several instances may have added the same function. */
export function findBound(added: readonly object[], listener: unknown): unknown {
	const bound = added.filter((one) => (bindingOf(one)?.listener ?? one) === listener);
	return bound.findLast((one) => bindingOf(one)?.scope === currentScope()) ?? bound.at(-1) ?? listener;
}

/** `once` and `prependOnceListener` go through these methods too. */
function bindEmitters(): void {
	const prototype: object = EventEmitter.prototype;
	for (const name of ["on", "addListener", "prependListener"]) {
		patch(prototype, name, "listeners", (real, [event, listener]) =>
			real(event, typeof listener === "function" ? bindToInstance(listener as AnyFunction) : listener),
		);
	}
	for (const name of ["off", "removeListener"]) {
		patch(prototype, name, "listeners", (real, [event, listener], emitter) => {
			const added = EventEmitter.prototype.rawListeners.call(emitter, event as string);
			const bound = findBound(added, listener);
			const own = bindingOf(bound as object)?.listener;
			// Node reports the function that it is given, so it gets the extension's wherever that finds the same one.
			const findsIt = own && bound === added.findLast((one) => (Reflect.get(one, "listener") ?? one) === own);
			return real(event, findsIt ? own : bound);
		});
	}
}

/** An `EventTarget` doesn't list its listeners, and ignores one that it has. So each has one stand-in for a target. */
function bindEventTargets(): void {
	type StandIn = AnyFunction & { bound?: AnyFunction };
	const standIns = new WeakMap<object, WeakMap<object, StandIn>>();

	function standInFor(target: object, listener: AnyFunction | { handleEvent?: AnyFunction }): StandIn {
		const ofTarget = standIns.get(target) ?? new WeakMap<object, StandIn>();
		const standIn: StandIn =
			ofTarget.get(listener) ??
			function (this: unknown, ...args) {
				return standIn.bound?.apply(this, args);
			};
		standIn.bound = bindToInstance(
			typeof listener === "function" ? listener : (event) => listener.handleEvent?.(event),
		);
		standIns.set(target, ofTarget.set(listener, standIn));
		return standIn;
	}

	const prototype: object = EventTarget.prototype;
	patch(prototype, "addEventListener", "listeners", (real, args, target) => {
		const listener = args[1] as AnyFunction;
		const binds = currentScope() && Object(listener) === listener;
		return real(...(binds ? args.with(1, standInFor(target, listener)) : args));
	});
	patch(prototype, "removeEventListener", "listeners", (real, args, target) => {
		const standIn = standIns.get(target)?.get(args[1] as object);
		if (standIn) real(...args.with(1, standIn));
		return real(...args);
	});
}

/**
 * Node calls a listener in the async context of whoever fires the event: a socket, or the test. That would give an
 * extension's listener the real files and programs, so each is bound to the instance that adds it.
 */
export const listeners: FakeDefinition<Fake, unknown> = {
	install() {
		processWide("listener-binding", () => {
			bindEmitters();
			bindEventTargets();
		});
	},
	create: ({ scope }) => ({ dispose: () => markEnded(scope) }),
};
