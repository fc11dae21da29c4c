/** The `process.env` that each instance has to itself, and which of the real variables show through it. */
import { inspect } from "node:util";
import { isSystemVariable, processWide } from "@pi-testkit/fs/internal";

/** An instance's own variables. `undefined` unsets one, and a function gives the value when it is read. */
export type Overlay = Map<string, string | (() => string) | undefined>;

/** Windows ignores the case of a variable's name. */
export function keyOf(name: string): string {
	return process.platform === "win32" ? name.toUpperCase() : name;
}

/** The variables that the process had when the kit was loaded: the developer's, or the CI machine's. */
const inherited = processWide(
	"inherited-variables",
	() => new Map(Object.entries(process.env).map(([name, value]) => [keyOf(name), value])),
);

/** Variables that the test runner knows to be the test's, although the process may have inherited the same value. */
export const declaredVariables: Set<string> = processWide("declared-variables", () => new Set());

/** This goes by the value and not by who wrote it, since a test that cleans up writes the developer's value back. */
export function isSetByTest(name: string, value: string | undefined): boolean {
	// vitest numbers its workers anew for each file.
	return declaredVariables.has(name) || (value !== inherited.get(keyOf(name)) && !name.startsWith("VITEST_"));
}

/** A `process.env` that is `real` to the test's code, and each instance's own to the code of that instance. */
export function createEnvProxy(real: NodeJS.ProcessEnv, currentOverlay: () => Overlay | undefined): NodeJS.ProcessEnv {
	function read(name: string | symbol): string | undefined {
		if (typeof name === "symbol") return undefined;
		const overlay = currentOverlay();
		if (overlay?.has(keyOf(name))) {
			const own = overlay.get(keyOf(name));
			return typeof own === "function" ? own() : own;
		}
		const value = real[name];
		const isShown = !overlay || isSystemVariable(name) || isSetByTest(name, value);
		return isShown && typeof value === "string" ? value : undefined;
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
			const others = Object.keys(real).filter((name) => !overlay?.has(keyOf(name)));
			return [...others, ...(overlay?.keys() ?? [])].filter((name) => read(name) !== undefined);
		},
		getOwnPropertyDescriptor(_, name) {
			const value = read(name);
			return value === undefined ? undefined : { value, writable: true, enumerable: true, configurable: true };
		},
	});
	return proxy;
}
