/**
 * Node calls a listener in the async context of whoever fires the event: a socket, or the test. That would give an
 * extension's listener the real files and programs, so each is bound to the instance that adds it.
 */
import { EventEmitter } from "node:events";
import { type AnyFunction, currentScope, patch, processWide, runInScope, type Scope } from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition } from "../../core/index.ts";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";

/** A listener, and the instance that added it. */
interface Binding {
	readonly listener: AnyFunction;
	readonly scope: Scope;
}

const known = processWide("listeners", () => ({
	bindings: new WeakMap<object, Binding>(),
	ended: new WeakSet<Scope>(),
	throwers: new WeakMap<object, Scope>(),
}));

/** The listener behind a wrapper that `bindToInstance` made. */
export function bindingOf(bound: object): Binding | undefined {
	return known.bindings.get(bound);
}

/** The instance whose listener threw this error, where the listener was called from outside it, as by a socket. */
export function throwerOf(error: unknown): Scope | undefined {
	return known.throwers.get(Object(error));
}

/**
 * `listener`, made to run for the current instance and extension, whoever calls it. Outside an instance it is returned
 * as it is. Other async context stays the caller's, as it does in Pi.
 */
export function bindToInstance(listener: AnyFunction): AnyFunction {
	const scope = currentScope();
	if (!scope || bindingOf(listener)) return listener;
	const extension = currentExtension();

	const bound = function (this: unknown, ...args: unknown[]): unknown {
		const caller = currentScope();
		const call = (): unknown => Reflect.apply(listener, this, args);
		if (caller === scope) return extension ? runAsExtension(extension, call) : call();
		// A library adds its listeners once for the process, and they go on to serve later instances.
		if (caller && known.ended.has(scope)) return call();
		try {
			return runInScope(scope, () => runAsExtension(extension, call));
		} catch (error) {
			known.throwers.set(Object(error), scope);
			throw error;
		}
	};
	known.bindings.set(bound, { listener, scope });
	// By this property, Node's `listeners`, `listenerCount` and `removeListener` see through a wrapper.
	return Object.assign(bound, { listener: Reflect.get(listener, "listener") ?? listener });
}

/** The wrapper to remove for `off(event, listener)`. If several instances added it, that of the current one. */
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
			// The `removeListener` event names the function that Node is given. So Node gets the extension's own,
			// unless that would make it remove another instance's wrapper.
			const isLatest = own && bound === added.findLast((one) => (Reflect.get(one, "listener") ?? one) === own);
			return real(event, isLatest ? own : bound);
		});
	}
}

/**
 * An `EventTarget` doesn't list its listeners, and ignores one that is added twice. So each listener gets one lasting
 * stand-in for each target, by which it can be recognised and removed.
 */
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

export const listeners: FakeDefinition<Fake, unknown> = {
	install() {
		processWide("listener-binding", () => {
			bindEmitters();
			bindEventTargets();
		});
	},
	create: ({ scope }) => ({ dispose: () => void known.ended.add(scope) }),
};
