/**
 * Jest's sandbox has built-in classes of its own, while Pi and the kit run outside it. Left so, Pi would not know an
 * extension's `Error` for one, nor an extension the `Error` that `node:fs` throws.
 */

const ERRORS = ["Error", "AggregateError", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError"];
const INHERITING = [...ERRORS, "URIError", "RegExp", "Promise", "Date", "Map", "Set", "WeakMap", "WeakSet"];
/** A new parent is refused by `Object.prototype`, and on `Array.prototype` it would slow down every array. */
const KNOWN_INSIDE_ONLY = ["Object", "Array", "Function"];

const isInstance = (type: unknown, value: unknown): boolean => Function.prototype[Symbol.hasInstance].call(type, value);

/** Makes `instanceof` hold across the sandbox's border. Only the sandbox's own classes are changed. */
export function joinClasses(sandbox: object): void {
	for (const name of [...INHERITING, ...KNOWN_INSIDE_ONLY]) {
		const [inner, outer] = [Reflect.get(sandbox, name), Reflect.get(globalThis, name)];
		if (INHERITING.includes(name)) Object.setPrototypeOf(inner.prototype, outer.prototype);
		Object.defineProperty(inner, Symbol.hasInstance, {
			// Subclasses inherit this method, and must not match every instance of their parent.
			value(this: unknown, value: unknown): boolean {
				return isInstance(this, value) || (this === inner && isInstance(outer, value));
			},
		});
	}
}
