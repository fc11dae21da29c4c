/** Turns what the package compares its input with into texts that would have passed. */
import { createChance, textMatching, wordOf } from "../core/values.ts";
import type { Operation } from "./instrument.ts";
import type { Origin } from "./sources.ts";

/** One value that the package compared, and the texts that it looked for. */
export interface Comparison {
	readonly seen: string;
	readonly wanted: readonly string[];
	readonly isMet: boolean;
	/** What the part of the input must become for the value to pass. Undefined if no text would do. */
	passing(wanted: string, origin: Origin): string | undefined;
}

const MAX_MEMBERS = 40;
const MAX_WANTED = 200;
const MATCHES = 3;

const matches = new Map<string, string[]>();

function textsMatching(pattern: RegExp): string[] {
	const key = String(pattern);
	const make = (_: unknown, seed: number): string | [] => textMatching(pattern, createChance(seed)) ?? [];
	const count = pattern.source.includes("|") ? MATCHES * 2 : 1;
	if (!matches.has(key)) matches.set(key, [...new Set(Array.from({ length: count }).flatMap(make))].slice(0, MATCHES));
	return matches.get(key) as string[];
}

/** `wanted` without what the package itself has put around the input, such as the folder before a path. */
function inner(wanted: string, { before, after }: Origin): string | undefined {
	const fits = wanted.startsWith(before) && wanted.endsWith(after) && wanted.length >= before.length + after.length;
	return fits ? wanted.slice(before.length, wanted.length - after.length) : undefined;
}

function membersOf(collection: unknown): unknown[] {
	if (Array.isArray(collection)) return collection.slice(0, MAX_MEMBERS);
	if (collection instanceof Set || collection instanceof Map)
		return collection.size > 10_000 ? [] : [...collection.keys()].slice(0, MAX_MEMBERS);
	const isTable = typeof collection === "object" && collection !== null && !ArrayBuffer.isView(collection);
	return isTable ? Object.keys(collection).slice(0, MAX_MEMBERS) : [];
}

function equalTo(seen: unknown, candidates: unknown[]): Comparison[] {
	const texts = candidates.filter((one): one is string => typeof one === "string" && one.length < MAX_WANTED);
	if (typeof seen !== "string" || texts.length === 0) return [];
	return texts.includes(seen)
		? [{ seen, wanted: [seen], isMet: true, passing: inner }]
		: [{ seen, wanted: texts, isMet: false, passing: inner }];
}

function matching(seen: unknown, pattern: unknown): Comparison[] {
	if (typeof seen !== "string" || !(pattern instanceof RegExp) || seen.length > 10_000) return [];
	// `search` leaves the pattern's lastIndex alone.
	return [{ seen, wanted: textsMatching(pattern), isMet: seen.search(pattern) >= 0, passing: (wanted) => wanted }];
}

function containing(operation: Operation, text: string, needle: string): Comparison[] {
	const gap = /\w$/.test(needle) ? " " : "";
	const within: Comparison["passing"] = (_, { part }) =>
		/^[^\w\s]+$/.test(needle) ? part + needle + wordOf("world", 100) : `${part} ${needle}`;
	const ways: Partial<Record<Operation, Comparison["passing"]>> = {
		startsWith: (_, { part, before }) =>
			needle.startsWith(before) ? needle.slice(before.length) + gap + part : undefined,
		endsWith: (_, { part }) => part + needle,
		split: (_, { part }) => [part, wordOf("world", 100), wordOf("world", 101)].join(needle),
		includes: within,
		indexOf: within,
	};
	const passing = ways[operation];
	const isMet =
		operation === "startsWith" || operation === "endsWith" ? text[operation](needle) : text.includes(needle);
	// The input may also be the needle, as the text that an edit replaces is.
	const asNeedle = isMet ? [] : equalTo(needle, text.slice(0, MAX_WANTED).split(/\s+/, 2).filter(Boolean));
	const isWorth = passing && needle.trim() !== "" && needle.length < MAX_WANTED;
	return [
		...(isWorth || (passing && needle === "\t") ? [{ seen: text, wanted: [needle], isMet, passing }] : []),
		...asNeedle,
	];
}

/** A pattern that is replaced at one end of a text, as in `path.replace(/^@/, "")`, is a prefix or a suffix. */
function stripping(text: string, pattern: RegExp): Comparison[] {
	const operation = pattern.source.startsWith("^") ? "startsWith" : pattern.source.endsWith("$") && "endsWith";
	const [affix] = operation && text.search(pattern) < 0 ? textsMatching(pattern) : [];
	return operation && affix ? containing(operation, text, affix).slice(0, 1) : [];
}

/** What a tap with these values says that the package looks for. */
export function comparisonsAt(operation: Operation, left: unknown, right: unknown): Comparison[] {
	if (operation === "equal") return [...equalTo(left, [right]), ...equalTo(right, [left])];
	if (operation === "in") return typeof left === "string" ? equalTo(left, membersOf(right)) : [];
	if (operation === "test" || operation === "exec") return matching(right, left);
	if (operation === "match" || operation === "matchAll") return matching(left, right);
	if (operation.startsWith("replace") && typeof left === "string" && right instanceof RegExp)
		return stripping(left, right);
	if (typeof right !== "string") return [];
	if (typeof left === "string") return operation === "index" ? [] : containing(operation, left, right);
	const isCollection = Array.isArray(left) || left instanceof Set || left instanceof Map;
	return isCollection !== (operation === "index") ? equalTo(right, membersOf(left)) : [];
}
