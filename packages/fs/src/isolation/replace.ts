import type { AnyFunction } from "./forms.ts";

/** Replaces a function of one of Node's modules, if this Node has it. `util.promisify` still knows it afterwards. */
export function replace(
	owner: object,
	name: string,
	wrap: (original: AnyFunction) => AnyFunction,
): AnyFunction | undefined {
	const original: unknown = Reflect.get(owner, name);
	if (typeof original !== "function") return undefined;
	const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original) as PropertyDescriptorMap;
	const patched = Object.defineProperties(wrap(original as AnyFunction), properties);
	Reflect.set(owner, name, patched);
	return patched;
}
