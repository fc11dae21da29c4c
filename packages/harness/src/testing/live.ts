import { runInScope, type Scope } from "@pi-testkit/fs/internal";

/** `target`, with its methods running inside the instance, although the test calls them from outside. */
export function inScope<T extends object>(scope: Scope, target: T): T {
	return new Proxy(target, {
		get(_, name) {
			const member = runInScope(scope, () => Reflect.get(target, name));
			if (typeof member !== "function" || name === "constructor") return member;
			return (...args: unknown[]) => runInScope(scope, () => member.apply(target, args));
		},
	});
}

/**
 * A stand-in for an `ExtensionAPI` or `ExtensionContext` that always acts on the current session's.
 * It is a plain object, so that it can be destructured, spread and spied on.
 */
export function follow<T extends object>(scope: Scope, current: () => T): T {
	const read = (name: string): unknown => Reflect.get(inScope(scope, runInScope(scope, current)), name);
	const standIn = {};
	for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(current()))) {
		const shared = { enumerable: true, configurable: true };
		const call = (...args: unknown[]): unknown => (read(name) as (...args: unknown[]) => unknown)(...args);
		// A nested object of methods: `api.events`.
		const nested = typeof value === "object" && value !== null;
		if (typeof value === "function") Object.defineProperty(standIn, name, { ...shared, writable: true, value: call });
		else if (nested)
			Object.defineProperty(standIn, name, {
				...shared,
				value: follow(scope, () => Reflect.get(current(), name) as object),
			});
		else Object.defineProperty(standIn, name, { ...shared, get: () => read(name) });
	}
	return standIn as T;
}
