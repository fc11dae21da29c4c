/** Made-up values: words that can be told apart wherever they end up, and data that fits a schema or a pattern. */
import { hash } from "node:crypto";
import RandExp from "randexp";
import { isRecord } from "./data.ts";
import { MODEL_COMMAND, NOTES_FILE, WIDE_TEXT } from "./project.ts";

/** Steps get the first list and the world the second, so a word that the code compares shows where it came from. */
const WORDS = {
	step: ["amber", "birch", "cedar", "dahlia", "ermine", "fennel", "garnet", "hazel"],
	world: ["opal", "pewter", "quince", "russet", "sorrel", "topaz", "umber", "violet"],
};
const MADE_UP = new RegExp(`(?<![a-z])(?:${Object.values(WORDS).flat().join("|")})\\d*`, "gi");

export function wordOf(kind: keyof typeof WORDS, index: number): string {
	const words = WORDS[kind];
	return `${words[index % words.length]}${Math.floor(index / words.length) || ""}`;
}

export const madeUpWordsIn = (text: string): string[] => text.match(MADE_UP) ?? [];

/** The same text with other made-up words, which have `mark` in them. */
export const reworded = (text: string, mark: number): string => text.replace(MADE_UP, `$&${mark}`);

export interface Chance {
	/** From 0 to 1, without 1. */
	next(): number;
	below(limit: number): number;
	pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same numbers. */
export function createChance(seed: string | number): Chance {
	let bytes = Buffer.alloc(0);
	let rounds = 0;
	function next(): number {
		if (bytes.length === 0) bytes = hash("sha512", `${seed} ${rounds++}`, "buffer");
		const value = bytes.readUInt32LE() / 2 ** 32;
		bytes = bytes.subarray(4);
		return value;
	}
	const below = (limit: number): number => Math.floor(next() * limit);
	return { next, below, pick: (items) => items[below(items.length)] as never };
}

const MATCH_TRIES = 6;

/** A short text that the pattern matches, if one can be found. */
export function textMatching({ source, flags }: RegExp, chance: Chance): string | undefined {
	try {
		const pattern = new RegExp(source, flags.replace(/[gy]/g, ""));
		const [plain, any] = [0, 1].map(() =>
			Object.assign(new RandExp(source.replace(/\(\?<\w+>/g, "(")), { max: 2 }),
		) as [RandExp, RandExp];
		for (const generator of [plain, any]) generator.randInt = (from, to) => from + chance.below(to - from + 1);
		// Where a pattern takes any character, a small letter is the least likely to break what lies around it.
		plain.defaultRange.subtract(33, 47).subtract(58, 96).subtract(123, 126);
		const texts = [plain, any].flatMap((generator) => Array.from({ length: MATCH_TRIES }, () => generator.gen()));
		return texts.find((text) => pattern.test(text));
	} catch {
		// The generator doesn't know all of JavaScript's syntax for patterns.
		return undefined;
	}
}

const BY_NAME: [RegExp, (word: string) => string][] = [
	[/(url|uri|link|endpoint)s?$/i, (word) => `https://example.test/${word}`],
	[/(dir|directory|folder|cwd|root)s?$/i, () => "."],
	[/(path|file|filename)s?$/i, () => NOTES_FILE],
	[/(command|cmd|script)s?$/i, () => MODEL_COMMAND],
];

/** Text that code can work with where its name says what it is, and otherwise the word. */
export function textFor(name: string, word: string): string {
	return BY_NAME.find(([pattern]) => pattern.test(name))?.[1](word) ?? word;
}

/** Such as `30s` and `5m` in "The delay, such as '30s' or '5m'". */
function examplesIn({ description, examples, default: usual }: Schema): unknown[] {
	const quoted = String(description ?? "").matchAll(/(?<!\w)(["'`])([^"'`\n]{1,60})\1(?!\w)|e\.g\.,? ([^\s"'`,)]+)/g);
	return [...[examples ?? []].flat(), ...Array.from(quoted, (match) => match[2] ?? match[3]), usual ?? []].flat();
}

type Schema = Record<string, unknown>;

/** How to fill a schema in. */
export interface Style {
	/** Picks among an enum's values, a union's members and a text's examples. 0 is the plainest. */
	choose?(count: number): number;
	/** Picks among a number's boundaries too. Otherwise it is 1, which is also the first id and the first place in a list. */
	readonly hasBoundaries?: boolean;
	/** Whether to give a member that is optional. By default all are given. */
	include?(name: string): boolean;
	/** Objects at this depth are still empty, as while the model writes them. */
	readonly depth?: number;
	/** The length of arrays, as far as their schemas allow. */
	readonly items?: number;
	/** Makes free text long, with wide characters. `"all"` does so to paths and addresses too. */
	readonly isWide?: boolean | "all";
}

const MAX_DEPTH = 4;
const MAX_ITEMS = 40;

function numbersFor({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): number[] {
	const least = Math.max(Number(minimum ?? -Infinity), Number(exclusiveMinimum ?? -Infinity) + 1);
	const most = Math.min(Number(maximum ?? Infinity), Number(exclusiveMaximum ?? Infinity) - 1);
	return [1, 2, 0, 100, least, most].filter(Number.isFinite).map((one) => Math.min(Math.max(one, least), most));
}

/** A tool's arguments, which are an object whatever its schema says. */
export function argumentsOf(root: unknown, style: Style = {}): Record<string, unknown> {
	const { choose = () => 0, include = () => true, depth: maxDepth = MAX_DEPTH, items: length = 1, isWide } = style;
	const pick = <Item>(choices: readonly Item[]): Item => choices[choose(choices.length) % choices.length] as Item;
	let words = 0;

	function text(schema: Schema, name: string): string {
		const word = wordOf("step", words++);
		const plain = textFor(schema.format === "uri" ? "url" : name, word);
		const examples = examplesIn(schema).filter((one) => typeof one === "string");
		const pattern = typeof schema.pattern === "string" ? schema.pattern : undefined;
		const matching = pattern && textMatching({ source: pattern, flags: "" } as RegExp, createChance(word));
		const chosen =
			matching ??
			(isWide === "all" || (isWide && plain === word) ? `${word} ${WIDE_TEXT}` : pick([plain, ...examples]));
		return [...chosen.padEnd(Number(schema.minLength ?? 0), "x")].slice(0, schema.maxLength as never).join("");
	}

	/** @param definitions What a `$ref` may name, by the last part of its path. Each is followed once on the way down. */
	function fill(schema: unknown, name: string, depth: number, definitions: Schema): unknown {
		if (!isRecord(schema)) return text({}, name);
		const known: Schema = Object.assign({}, definitions, schema.definitions, schema.$defs);
		const inner = (part: unknown): unknown => fill(part, name, depth, known);
		if (typeof schema.$ref === "string") {
			const { [schema.$ref.replace(/.*\//, "")]: named, ...others } = known;
			return named && fill(named, name, depth, others);
		}
		if ("const" in schema) return schema.const;
		if (Array.isArray(schema.enum)) return pick(schema.enum);
		if (Array.isArray(schema.allOf)) {
			const parts = schema.allOf.map(inner);
			return parts.every(isRecord) ? Object.assign({}, ...parts) : parts[0];
		}
		const choices = schema.anyOf ?? schema.oneOf;
		if (Array.isArray(choices) && !schema.properties) return inner(pick(choices));
		switch (pick([schema.type].flat())) {
			case "object": {
				const all = depth > 0 && isRecord(schema.properties) ? Object.entries(schema.properties) : [];
				const wanted = all.filter(([key]) => [schema.required].flat().includes(key) || include(key));
				return Object.fromEntries(wanted.map(([key, property]) => [key, fill(property, key, depth - 1, known)]));
			}
			case "array": {
				// A tuple has a schema for each of its items.
				const items = schema.prefixItems ?? schema.items;
				const count = Math.min(Math.max(length, Number(schema.minItems) || 0), Number(schema.maxItems) || MAX_ITEMS);
				const each = Array.isArray(items) ? items : Array(Math.min(count, MAX_ITEMS)).fill(items);
				return each.map(inner).filter((item) => item !== undefined);
			}
			case "number":
			case "integer":
				return style.hasBoundaries ? pick(numbersFor(schema)) : numbersFor(schema)[0];
			case "boolean":
				return pick([true, false]);
			case "null":
				return null;
			default:
				return text(schema, name);
		}
	}
	const value = fill(root, "", maxDepth, {});
	return isRecord(value) ? value : {};
}

/** How many choices it takes to reach every value of every enum, union and boolean, and every example. */
export function countChoices(schema: unknown, depth = MAX_DEPTH * 2): number {
	if (typeof schema !== "object" || schema === null || depth === 0) return 1;
	const { enum: values, anyOf, oneOf, type } = schema as Schema;
	const examples = type === "string" ? Math.min(examplesIn(schema as Schema).length + 1, 4) : 1;
	const own = [values, anyOf, oneOf].find(Array.isArray)?.length ?? (type === "boolean" ? 2 : examples);
	return Math.max(own, ...Object.values(schema).map((part) => countChoices(part, depth - 1)));
}
