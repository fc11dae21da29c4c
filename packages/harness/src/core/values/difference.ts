import { isObject } from "./snapshot.ts";

export interface Mismatch {
	/** Such as `details.todos[0].done`. */
	path: string;
	was: unknown;
	now: unknown;
}

/** The first place where two pieces of JSON differ. */
export function findMismatch(
	was: unknown,
	now: unknown,
	isSame: (was: unknown, now: unknown, path: string) => boolean = (one, other) => one === other,
	path = "",
): Mismatch | undefined {
	if (!(isObject(was) && isObject(now))) return isSame(was, now, path) ? undefined : { path, was, now };
	for (const key of Object.keys({ ...was, ...now })) {
		const inner = Array.isArray(was) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
		const found = findMismatch(Reflect.get(was, key), Reflect.get(now, key), isSame, inner);
		if (found) return found;
	}
	return undefined;
}

/** What a session file holds of a value. One that can't be saved has a fault of its own. */
export function asSaved(value: unknown): unknown {
	try {
		return JSON.parse(JSON.stringify(value));
	} catch {
		return undefined;
	}
}
