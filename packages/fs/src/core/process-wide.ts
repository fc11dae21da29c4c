import manifest from "../../../pi-testkit/package.json" with { type: "json" };

/** It has the kit's version, so that two versions in one worker never read each other's state. */
const KEY = Symbol.for(`pi-testkit@${manifest.version}`);

if (!(KEY in globalThis)) Object.defineProperty(globalThis, KEY, { value: new Map() });
const values: Map<string, unknown> = Reflect.get(globalThis, KEY);

/**
 * A value that is created once for the whole process or worker.
 * Test runners evaluate a module again (`vi.resetModules`), while a patch on one of Node's modules stays.
 */
export function processWide<T>(name: string, create: () => T): T {
	if (!values.has(name)) values.set(name, create());
	return values.get(name) as T;
}
