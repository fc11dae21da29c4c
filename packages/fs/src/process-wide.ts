/**
 * A value that is created once for the whole process or worker.
 * Test runners evaluate a module again (`vi.resetModules`), while a patch on one of Node's modules stays.
 */
export function processWide<T>(name: string, create: () => T): T {
	const key = Symbol.for(`pi-testkit.${name}`);
	if (!(key in globalThis)) Object.defineProperty(globalThis, key, { value: create() });
	return Reflect.get(globalThis, key);
}
