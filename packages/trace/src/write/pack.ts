import { types } from "node:util";
import { type Cell, TAGS } from "../format/packed.ts";

/** Gives the text to store in place of `text`. `key` is the name of its field, if it is in one. */
export type Mask = (text: string, key?: string) => string;

export interface Packer {
	readonly cells: readonly Cell[];
	/** Stores any value, and returns its index. */
	pack(value: unknown): number;
}

const SHORT_LIST = 32;
const SHORT_TEXT = 512;
const MAX_DEPTH = 40;
const PIECE = /[^\n]{0,256}\n|[^\n]{1,256}/gu;

/** True for one index in 16. Where a list is cut then depends on its items, so an edit leaves the other cuts alone. */
const endsGroup = (index: number): boolean => Math.imul(index + 1, 0x9e3779b1) >>> 28 === 0;

function groupsOf(members: readonly number[]): number[][] {
	const groups: number[][] = [];
	let start = 0;
	for (const [at, member] of members.entries()) {
		const size = at + 1 - start;
		if (!((size > 1 && endsGroup(member)) || size === SHORT_LIST || at === members.length - 1)) continue;
		groups.push(members.slice(start, at + 1));
		start = at + 1;
	}
	return groups;
}

/** What stands for an object that is more than its fields. An instance of a class may lead to the whole program. */
function standInFor(value: object): object | string | undefined {
	if (types.isNativeError(value)) return { ...value, name: value.name, message: value.message, cause: value.cause };
	if (types.isMap(value) || types.isSet(value)) return [...value];
	if (types.isDate(value) || types.isRegExp(value) || value instanceof URL) return String(value);
	const prototype = Object.getPrototypeOf(value);
	if (Array.isArray(value) || prototype === null || prototype === Object.prototype) return undefined;
	return `[${prototype.constructor?.name || "Object"}]`;
}

export function createPacker(mask: Mask): Packer {
	const cells: Cell[] = [];
	const primitives = new Map<Cell, number>();
	const composites = new Map<string, number>();
	const texts = new Map<string | undefined, Map<string, number>>();
	const objects = new WeakMap<object, number>();
	const parents = new Set<object>();

	function once<Key>(known: Map<Key, number>, key: Key, make: () => number): number {
		if (!known.has(key)) known.set(key, make());
		return known.get(key) as number;
	}

	const primitive = (cell: Cell): number => once(primitives, cell, () => cells.push(cell) - 1);
	const composite = (tag: number, members: readonly number[]): number =>
		once(composites, `${tag},${members}`, () => cells.push([tag, ...members]) - 1);
	const opaque = (description: string): number => composite(TAGS.opaque, [primitive(mask(description))]);

	/** Stores the members as a tree whose leaves have `tag`, and whose branches have `joinTag`. */
	function tree(tag: number, joinTag: number, members: readonly number[]): number {
		if (members.length <= SHORT_LIST) return composite(tag, members);
		const groups = groupsOf(members).map((group) => composite(tag, group));
		return tree(joinTag, joinTag, groups);
	}

	function packText(given: string, key: string | undefined): number {
		const known = texts.get(key) ?? new Map<string, number>();
		texts.set(key, known);
		return once(known, given, () => {
			const text = mask(given, key);
			if (text.length <= SHORT_TEXT) return primitive(text);
			return tree(TAGS.joinedTexts, TAGS.joinedTexts, (text.match(PIECE) ?? []).map(primitive));
		});
	}

	function packMembers(value: object): number {
		const standIn = standInFor(value);
		if (standIn) return typeof standIn === "string" ? opaque(standIn) : pack(standIn);
		if (Array.isArray(value)) {
			const items = Array.from(value, (item) => pack(item));
			return tree(TAGS.list, TAGS.joinedLists, items);
		}
		const fields = Object.entries(value).filter(([, field]) => field !== undefined);
		const members = fields.flatMap(([key, field]) => [pack(key), pack(field, key)]);
		return composite(TAGS.object, members);
	}

	function packObject(value: object): number {
		if (parents.has(value)) return opaque("[Circular]");
		if (parents.size > MAX_DEPTH) return opaque("[Too deep]");
		parents.add(value);
		try {
			const index = packMembers(value);
			objects.set(value, index);
			return index;
		} catch (error) {
			// A getter may throw, as those of a ctx do once its session has ended.
			return opaque(`[Unreadable: ${String(error)}]`);
		} finally {
			parents.delete(value);
		}
	}

	function pack(value: unknown, key?: string): number {
		if (typeof value === "object" && value !== null) return objects.get(value) ?? packObject(value);
		if (typeof value === "string") return packText(value, key);
		if (value === null || typeof value === "boolean" || Number.isFinite(value)) return primitive(value as Cell);
		if (typeof value === "function") return opaque(value.name ? `[Function ${value.name}]` : "[Function]");
		return opaque(typeof value === "bigint" ? `${value}n` : String(value));
	}

	return { cells, pack };
}
