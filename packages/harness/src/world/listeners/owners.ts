import type { AnyFunction, Scope } from "@pi-testkit/fs/internal";
import { currentScope, processWide, runInScope } from "@pi-testkit/fs/internal";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";

/** A listener, and the instance that added it. */
export interface Binding {
	readonly listener: AnyFunction;
	readonly scope: Scope;
}

const known = processWide("listeners", () => ({
	bindings: new WeakMap<object, Binding>(),
	ended: new WeakSet<Scope>(),
	throwers: new WeakMap<object, Scope>(),
}));

/** What `bound` stands in for, if `bindToInstance` made it. */
export function bindingOf(bound: object): Binding | undefined {
	return known.bindings.get(bound);
}

/** The instance whose listener threw this error at a caller outside it, such as a socket. */
export function throwerOf(error: unknown): Scope | undefined {
	return known.throwers.get(Object(error));
}

export function markEnded(scope: Scope): void {
	known.ended.add(scope);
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
