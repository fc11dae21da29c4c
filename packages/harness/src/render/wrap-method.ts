import type { Component } from "@earendil-works/pi-tui";

type Method<Name extends keyof Component> = NonNullable<Component[Name]>;

const originals = new WeakMap<object, object>();

/**
 * Wraps a component's method in place, since Pi and the extension know the component by its identity.
 * An earlier wrapper is replaced: a component may outlive the instance that it was first drawn for.
 */
export function wrapMethod<Name extends "render" | "handleInput">(
	component: Component,
	name: Name,
	wrap: (method: Method<Name>) => Method<Name>,
): void {
	const current = component[name];
	if (!current) return;
	const original = (originals.get(current) ?? current) as (...args: unknown[]) => unknown;
	const value = wrap(original.bind(component) as Method<Name>);
	originals.set(value, original);
	Object.defineProperty(component, name, { value, writable: true, configurable: true, enumerable: true });
}
