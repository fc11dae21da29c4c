import { createHistory, type KeepList, SHORT_LIST } from "./history.ts";
import { isPlainObject, snapshot } from "./snapshot.ts";

/** Sets `target[key]` to a copy of `value`. */
export type KeepNext = (target: object, key: string, value: unknown) => void;

const LONG_TEXT = 1024;
const MAX_DEPTH = 8;

/** On Node 26, `structuredClone` gives the same string back. UTF-16 keeps half of a surrogate pair. */
const copyText = (text: string): string => Buffer.from(text, "utf16le").toString("utf16le");

/**
 * Keeps the successive states of one growing value, such as a tool's progress. A list or a text shares its start with
 * the state before, so that memory grows with the value and not with its square.
 */
export function createSeries(depth = 0): KeepNext {
	const members = new Map<string, KeepNext>();
	let list: KeepList | undefined;
	let last = { given: "", kept: "" };

	function keepText(given: string): string {
		// V8 joins two strings without copying either. A slice would keep its whole string alive, so that is copied.
		const grew = given.length > LONG_TEXT && given.startsWith(last.given);
		last = { given, kept: grew ? last.kept + copyText(given.slice(last.given.length)) : given };
		return last.kept;
	}

	function keepMembers(value: Record<string, unknown>): object {
		const copy = {};
		for (const [key, member] of Object.entries(value)) {
			if (!members.has(key)) members.set(key, createSeries(depth + 1));
			members.get(key)?.(copy, key, member);
		}
		return copy;
	}

	return (target, key, value) => {
		if (typeof value === "string") Reflect.set(target, key, keepText(value));
		else if (depth > MAX_DEPTH || !(Array.isArray(value) || isPlainObject(value)))
			Reflect.set(target, key, snapshot(value));
		else if (isPlainObject(value)) Reflect.set(target, key, keepMembers(value));
		// The items of a short list, such as the blocks of `content`, may themselves grow.
		else if (value.length <= SHORT_LIST)
			Reflect.set(target, key, Object.assign([], keepMembers({ ...value } as never)));
		else {
			list ??= createHistory();
			list(target, key, value);
		}
	};
}
