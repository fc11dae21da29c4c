/**
 * A trace as the file holds it. Each request and many events repeat the whole conversation, so as plain JSON a session
 * would grow with the square of its length. Here each distinct value is stored once, and is named by its index.
 */
import type { Step, Trace } from "./trace.ts";

/** A long list or text is a join of shorter ones, which it shares with its other versions. */
export const TAGS = { list: 0, object: 1, joinedLists: 2, joinedTexts: 3, opaque: 4 } as const;

/** A value, or a tag and the indexes of its members. An object's are its keys and values in turn. */
export type Cell = string | number | boolean | null | readonly [tag: number, ...members: number[]];

export type Row = Omit<Step, "sections" | "screen"> & { readonly sections: number; readonly screen?: number };

export interface Packed extends Omit<Trace, "steps"> {
	readonly rows: readonly Row[];
	readonly cells: readonly Cell[];
}

/** What JSON has no form for, such as a function, in the words of a console. */
export class Opaque {
	readonly description: string;
	constructor(description: string) {
		this.description = description;
	}
}

export type Unpack = (index: number) => unknown;

/** Builds values as they are asked for, each once. */
export function createUnpacker(cells: readonly Cell[]): Unpack {
	const built = new Map<number, unknown>();

	function build(tag: number, members: unknown[]): unknown {
		if (tag === TAGS.list) return members;
		if (tag === TAGS.joinedLists) return members.flat();
		if (tag === TAGS.joinedTexts) return members.join("");
		if (tag === TAGS.opaque) return new Opaque(String(members[0]));
		return Object.fromEntries(members.flatMap((key, at) => (at % 2 === 0 ? [[key, members[at + 1]]] : [])));
	}

	return function unpack(index): unknown {
		const cell = cells[index];
		if (typeof cell !== "object" || cell === null) return cell;
		const [tag, ...members] = cell;
		if (!built.has(index)) built.set(index, build(tag, members.map(unpack)));
		return built.get(index);
	};
}
