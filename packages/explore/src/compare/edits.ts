/** How two texts differ, as the words that went and came. Words are counted and not aligned, so any length will do. */
import { madeUpWordsIn } from "../core/values.ts";

/** `-word` for each word that went and `+word` for each that came. A sign or a run of spaces is a word too. */
export type Edit = ReadonlySet<string>;

type Texts = readonly (string | undefined)[];

/** Stands for a text that is there, even an empty one, and for words that have only changed places. */
const [PRESENT, ORDER] = ["\0present", "\0order"];

export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+| +|./gsu) ?? [];

function countWords(text: string | undefined): Map<string, number> {
	const counts = new Map<string, number>();
	for (const word of text === undefined ? [] : [PRESENT, ...wordsIn(text)])
		counts.set(word, (counts.get(word) ?? 0) + 1);
	return counts;
}

/**
 * With several texts of a side, a word that is not as frequent in all of them varies by itself, as an id does. It is
 * then no part of the edit.
 */
export function editOf(before: Texts, after: Texts): Edit {
	const edit = new Set<string>();
	if (before.some((text) => after.includes(text))) return edit;
	const [olds, news] = [before, after].map((texts) => [...new Set(texts)].map(countWords)) as [
		Map<string, number>[],
		Map<string, number>[],
	];
	const varies = (side: typeof olds, word: string): boolean => new Set(side.map((one) => one.get(word))).size > 1;
	const [old, now] = [olds[0], news[0]];
	const isSteady = olds.length === 1 && news.length === 1;
	for (const word of new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])) {
		const gain = (now?.get(word) ?? 0) - (old?.get(word) ?? 0);
		if (gain !== 0 && !varies(olds, word) && !varies(news, word)) edit.add((gain > 0 ? "+" : "-") + word);
	}
	if (isSteady) return edit.size > 0 ? edit : edit.add(ORDER);
	// What varies on one side, such as a duration and the spaces that pad it, may have stood still on the other.
	const hasNumber = (sign: string): boolean => [...edit].some((word) => word.startsWith(sign) && /\d/.test(word));
	return (hasNumber("-") && hasNumber("+")) || [...edit].some((word) => /^.[^\s\d]\D*$/.test(word)) ? edit : new Set();
}

/** The words of an edit that say something of its cause, and not of the input. It has only signs if there are none. */
export function gistOf(edit: Edit): Edit {
	const words = [...edit].filter((word) => /^.\p{L}/u.test(word) && madeUpWordsIn(word).length === 0);
	return new Set(words.length > 0 ? words : [...edit].map((word) => word.replace(/\d+/, "0").replace(/ +/, " ")));
}
