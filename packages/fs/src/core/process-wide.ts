import manifest from "../../../pi-testkit/package.json" with { type: "json" };

/**
 * A value that is created once for the whole process or worker.
 * Test runners evaluate a module again (`vi.resetModules`), while a patch on one of Node's modules stays.
 * The key has the kit's version, so that two versions in one worker never read each other's state.
 */
export function processWide<T>(name: string, create: () => T): T {
	const key = Symbol.for(`pi-testkit@${manifest.version}.${name}`);
	if (!(key in globalThis)) Object.defineProperty(globalThis, key, { value: create() });
	return Reflect.get(globalThis, key);
}
