import { inspect } from "node:util";
import { isHidden } from "./hidden.ts";

/** An instance's own variables, over the real ones. `undefined` unsets. */
export type Overlay = Map<string, string | undefined>;

/** Windows ignores the case of a variable's name. */
export function keyOf(name: string): string {
	return process.platform === "win32" ? name.toUpperCase() : name;
}

/** A `process.env` that is `real` to the test's code, and each instance's own to the code of that instance. */
export function createEnvProxy(real: NodeJS.ProcessEnv, currentOverlay: () => Overlay | undefined): NodeJS.ProcessEnv {
	function read(name: string | symbol): string | undefined {
		if (typeof name === "symbol") return undefined;
		const overlay = currentOverlay();
		if (overlay?.has(keyOf(name))) return overlay.get(keyOf(name));
		const value = overlay && isHidden(name) ? undefined : real[name];
		return typeof value === "string" ? value : undefined;
	}

	function write(name: string | symbol, value: unknown): boolean {
		const overlay = currentOverlay();
		if (!overlay || typeof name === "symbol") return Reflect.set(real, name, value);
		overlay.set(keyOf(name), String(value));
		return true;
	}

	// `console.log` goes round a proxy's traps, to its target.
	const target = Object.create({ [inspect.custom]: () => ({ ...proxy }) });
	const proxy: NodeJS.ProcessEnv = new Proxy(target, {
		get: (_, name) => read(name) ?? Reflect.get(Object.prototype, name),
		has: (_, name) => read(name) !== undefined || name in Object.prototype,
		set: (_, name, value) => write(name, value),
		defineProperty: (_, name, { value }) => write(name, value),
		getPrototypeOf: () => Object.getPrototypeOf(real),
		deleteProperty(_, name) {
			const overlay = currentOverlay();
			if (!overlay || typeof name === "symbol") return Reflect.deleteProperty(real, name);
			overlay.set(keyOf(name), undefined);
			return true;
		},
		ownKeys() {
			const overlay = currentOverlay();
			const inherited = Object.keys(real).filter((name) => !overlay?.has(keyOf(name)));
			return [...inherited, ...(overlay?.keys() ?? [])].filter((name) => read(name) !== undefined);
		},
		getOwnPropertyDescriptor(_, name) {
			const value = read(name);
			return value === undefined ? undefined : { value, writable: true, enumerable: true, configurable: true };
		},
	});
	return proxy;
}
