/** `instanceof Object`, for what was made in Jest's sandbox too. */
export const isObject = (value: unknown): value is object => Object(value) === value;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
	if (typeof value !== "object" || value === null) return false;
	const prototype = Object.getPrototypeOf(value);
	// Not a comparison with Object.prototype, since Jest's sandbox has another.
	return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Copies arrays and plain objects, because Pi and handlers go on changing an event after it was seen.
 * Unlike structuredClone, it shares strings, and passes signals, functions and class instances through.
 */
export function snapshot<T>(value: T, parents: unknown[] = []): T {
	if (!(Array.isArray(value) || isPlainObject(value)) || parents.includes(value)) return value;
	parents.push(value);
	const copy = Array.isArray(value) ? value.map((item) => snapshot(item, parents)) : copyFields(value, parents);
	parents.pop();
	return copy as T;
}

function copyFields(value: Record<string, unknown>, parents: unknown[]): Record<string, unknown> {
	const copy = { ...value };
	for (const key in copy) {
		const field = copy[key];
		if (typeof field === "object") copy[key] = snapshot(field, parents);
	}
	return copy;
}

const MAX_DEPTH = 32;

/**
 * Whether two values hold the same data. It runs over the whole history at every request, where
 * util.isDeepStrictEqual is several times slower. A false "no" only costs memory.
 */
export function sameData(a: unknown, b: unknown, depth = 0): boolean {
	if (a === b) return true;
	if (typeof a !== "object" || typeof b !== "object" || a === null || b === null || depth > MAX_DEPTH) return false;
	if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && sharedLength(a, b, depth + 1) === a.length;
	if (!isPlainObject(a) || !isPlainObject(b)) return false;
	let unmatched = 0;
	for (const key in a) {
		const mine = a[key as keyof object];
		const theirs = b[key as keyof object];
		if (mine !== theirs && !sameData(mine, theirs, depth + 1)) return false;
		unmatched++;
	}
	for (const _ in b) unmatched--;
	return unmatched === 0;
}

/** How many items at the start of two lists hold the same data. */
export function sharedLength(a: readonly unknown[], b: readonly unknown[], depth = 0): number {
	const length = Math.min(a.length, b.length);
	let index = 0;
	while (index < length && (a[index] === b[index] || sameData(a[index], b[index], depth))) index++;
	return index;
}
