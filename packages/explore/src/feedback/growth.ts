/**
 * Grows the JSON of a reply or a file from what the package asks of it. A parsed object gets a Proxy as its prototype,
 * which sees each member that is missing. A Proxy around the object itself would break `structuredClone`.
 */
import { distinct, isRecord, leavesOf, mapStrings, type Path, withPart } from "../core/data.ts";
import type { Lead } from "../core/run.ts";
import { textFor, wordOf } from "../core/values.ts";
import { ANY_TEXT, type Shapes } from "./shapes.ts";
import type { Source } from "./sources.ts";

/** JSON that lies in a source's text. */
interface Document {
	readonly source: Source;
	readonly text: string;
	/** The examples for each part that was missed or had the wrong type, by its path as JSON. */
	readonly wishes: Map<string, { readonly path: Path; readonly examples: readonly unknown[] }>;
}

export interface Growth {
	/** Notes what the package misses in a value that it parsed from this part of a source. */
	follow(value: unknown, source: Source, text: string): void;
	isFollowed(value: unknown): boolean;
	/** The package wants this value, or this member of it, to be like one of the examples. */
	wish(value: unknown, examples: readonly unknown[], member?: string): void;
	/** The package asks whether this value has a member, in a way that passes its prototype by. */
	ask(value: object, member: string): void;
	/** The leads since the last call. */
	takeLeads(): Lead[];
}

const MAX_DEPTH = 7;
const MAX_TEXT = 4000;
const MAX_GUESSES = 4;
const LIST = [[{}], [ANY_TEXT]];
/** JavaScript and libraries ask any object for these. */
const PROTOCOL = /^(then|toJSON|constructor|__\w+|\$\$typeof|nodeType|asymmetricMatch)$/;
const OF_LISTS = new Set<PropertyKey>([Symbol.iterator, "length", "map", "filter", "find", "forEach", "some", "slice"]);

const traps = new WeakSet<object>();

/** Whether this prototype stands in for `Object.prototype`. */
export const isTrap = (prototype: unknown): boolean => traps.has(Object(prototype));

export function createGrowth(shapes: Shapes): Growth {
	const documents = new Map<string, Document>();
	/** Where each object, made-up word and number lies. */
	const parts = new Map<unknown, { document: Document; path: Path }>();

	function wish(value: unknown, examples: readonly unknown[], member?: string): void {
		const part = parts.get(value);
		if (!part || part.path.length >= MAX_DEPTH) return;
		const path = member === undefined ? part.path : [...part.path, member];
		const key = JSON.stringify(path);
		if (!part.document.wishes.has(key)) part.document.wishes.set(key, { path, examples });
	}

	function missed(object: object, member: string | symbol): void {
		if (member in Object.prototype) return;
		if (OF_LISTS.has(member) && Object.keys(object).length === 0) wish(object, LIST);
		else if (typeof member === "string" && !PROTOCOL.test(member))
			wish(object, [...(shapes.get(member) ?? []), ANY_TEXT, true, {}, [{}]], member);
	}

	function follow(value: unknown, document: Document, path: Path): void {
		if (typeof value === "object" || typeof value === "string" || (typeof value === "number" && value > 2))
			parts.set(value, { document, path });
		if (typeof value !== "object" || value === null) return;
		for (const [key, part] of Object.entries(value))
			follow(part, document, [...path, Array.isArray(value) ? Number(key) : key]);
		if (Array.isArray(value)) return;
		const trap = new Proxy(Object.prototype, {
			get(prototype, member, receiver) {
				missed(value, member);
				return Reflect.get(prototype, member, receiver);
			},
			has(prototype, member) {
				missed(value, member);
				return member in prototype;
			},
		});
		traps.add(trap);
		Object.setPrototypeOf(value, trap);
	}

	/** The source with these parts in its document. Each word and number is new, so that it can be told apart. */
	function grown({ source, text }: Document, changes: readonly [Path, unknown][]): Pick<Lead, "moves" | "conditions"> {
		let whole: unknown = JSON.parse(text);
		let count = leavesOf(whole).length + source.name.length * 8;
		// An object that becomes a list takes no members.
		for (const [path, example] of changes.toSorted(([a], [b]) => b.length - a.length)) {
			const name = String(path.findLast((key) => typeof key === "string"));
			const part = mapStrings(example, (one) => (one === ANY_TEXT ? textFor(name, wordOf("world", count++)) : one));
			whole = withPart(whole, path, part === 7 ? 7 + (count++ % 8) : part);
		}
		return source.change(source.text.replace(text, () => JSON.stringify(whole))) ?? {};
	}

	function leadsOf(document: Document): Lead[] {
		const wishes = [...document.wishes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one);
		document.wishes.clear();
		if (wishes.length === 0 || document.text.length > MAX_TEXT) return [];
		const site = document.source.name;
		const lead = (changes: [Path, unknown][]): Lead => ({
			key: `${site} ${JSON.stringify(changes)}`,
			site,
			...grown(document, changes),
		});
		const likeliest = wishes.map(({ path, examples }): [Path, unknown] => [path, examples[0]]);
		const guesses = wishes.flatMap(({ path, examples }, index) =>
			distinct(examples)
				.slice(0, MAX_GUESSES)
				.flatMap((example, rank) => {
					// One member may rule the others out, as `error` does, so each is also tried alone and left out.
					const sets =
						rank > 0 ? [likeliest.with(index, [path, example])] : [[likeliest[index]], likeliest.toSpliced(index, 1)];
					return (sets as [Path, unknown][][]).filter((one) => one.length > 0).map((one) => ({ rank, one }));
				}),
		);
		const weak = guesses.toSorted((a, b) => a.rank - b.rank).map(({ one }): Lead => ({ ...lead(one), isWeak: true }));
		return [lead(likeliest), ...weak.slice(0, 32)];
	}

	return {
		wish,
		ask: (value, member) => void (Object.hasOwn(value, member) || missed(value, member)),
		follow(value, source, text) {
			const key = `${source.name}\n${text}`;
			const document = documents.get(key) ?? { source, text, wishes: new Map() };
			documents.set(key, document);
			if (isRecord(value) || Array.isArray(value)) follow(value, document, []);
		},
		isFollowed: (value) => parts.has(value),
		takeLeads: () => [...documents.values()].flatMap(leadsOf),
	};
}
