/** Working on JSON data, which is what inputs and the records of runs are made of. */

export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Each part of `value` that is no object or array, with the way to it. */
export function leavesOf(value: unknown, path: Path = []): [Path, unknown][] {
	if (typeof value !== "object" || value === null) return [[path, value]];
	return Object.entries(value).flatMap(([key, part]) =>
		leavesOf(part, [...path, Array.isArray(value) ? Number(key) : key]),
	);
}

/** A copy of `whole` that has `part` at `path`. */
export function withPart<Whole>(whole: Whole, [key, ...rest]: Path, part: unknown): Whole {
	if (key === undefined) return part as Whole;
	const inner = withPart(Object.hasOwn(Object(whole), key) ? Object(whole)[key] : undefined, rest, part);
	return (Array.isArray(whole) ? whole.with(Number(key), inner) : { ...whole, [key]: inner }) as Whole;
}

/** A copy of `value` with each of its strings changed. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
	return JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "string" ? change(part) : part));
}

/** The first item of each key, in the order given. By default, items that are equal as JSON have one key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown = JSON.stringify): Item[] {
	return [...Map.groupBy(items, (item) => keyOf(item)).values()].map(([first]) => first as Item);
}

export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
	return [...Map.groupBy(items, (_, index) => Math.floor(index / size)).values()];
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** JSON data as it would be written in JavaScript, whole and on one line. */
export function printValue(value: unknown): string {
	if (Array.isArray(value)) return `[${value.map(printValue).join(", ")}]`;
	if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
	const printKey = (key: string): string => (/^[A-Za-z$][\w$]*$/.test(key) ? key : JSON.stringify(key));
	const members = Object.entries(value).map(([key, part]) => `${printKey(key)}: ${printValue(part)}`);
	return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** The beginning of a text, in quotes, for a message. */
export function quote(text: string, length = 80): string {
	return JSON.stringify(text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text);
}

/** With a full stop, unless it has an end already. */
export const sentence = (text: string): string => text.replace(/(?<![.!?…])$/, ".");

/** The first item of each list, then the second of each, and so on. */
export function inTurn<Item>(lists: readonly (readonly Item[])[]): Item[] {
	const ranked = lists.flatMap((list) => list.map((item, rank) => ({ item, rank })));
	return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
