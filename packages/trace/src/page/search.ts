import type { Row, Unpack } from "../format/packed.ts";
import type { Section } from "../format/trace.ts";

/** Whether a value has a word of the search in it, so that it must not be folded away. */
export type IsWanted = (value: unknown) => boolean;

const MAX_MARKS = 2000;

const wordsOf = (query: string): string[] =>
	(query.match(/\S+/g) ?? []).map((word) => word.replace(/[^\w\s]/g, "\\$&"));

function createFinder(pattern: RegExp): IsWanted {
	// Steps share most of their values.
	const known = new Map<object, boolean>();
	return function isIn(value): boolean {
		if (typeof value !== "object" || value === null) return value !== undefined && pattern.test(String(value));
		if (!known.has(value)) known.set(value, Object.values(value).some(isIn));
		return known.get(value) === true;
	};
}

export function wantedBy(query: string): IsWanted {
	return query.trim() ? createFinder(new RegExp(wordsOf(query).join("|"), "i")) : () => false;
}

export function isInSection(section: Section, isIn: IsWanted): boolean {
	if (section.isRepeated) return false;
	if ("parts" in section)
		return isIn(section.title) || isIn(section.note) || section.parts.some((part) => isInSection(part, isIn));
	return Object.entries(section).some(
		([field, value]) => !["tone", "isFolded", "isRepeated"].includes(field) && isIn(value),
	);
}

/** Gives the steps that have each word of the query, in any case, in their row or in their details. */
export function createSearch(rows: readonly Row[], unpack: Unpack): (query: string) => number[] {
	return (query) => {
		const finders = wordsOf(query).map((word) => createFinder(new RegExp(word, "i")));
		const matches = ({ label, summary, badge = "", sections }: Row): boolean =>
			finders.every(
				(isIn) =>
					isIn(`${label} ${summary} ${badge}`) ||
					(unpack(sections) as Section[]).some((section) => isInSection(section, isIn)),
			);
		return rows.flatMap((row, step) => (matches(row) ? step : []));
	};
}

/** Where the words of the query are in what is drawn now. */
export function matchesIn(root: Node, query: string): Range[] {
	const ranges: Range[] = [];
	const pattern = new RegExp(wordsOf(query).join("|"), "gi");
	const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
	while (query.trim() && texts.nextNode()) {
		for (const { index, 0: match } of (texts.currentNode.textContent ?? "").matchAll(pattern)) {
			const range = new Range();
			range.setStart(texts.currentNode, index);
			range.setEnd(texts.currentNode, index + match.length);
			if (ranges.push(range) === MAX_MARKS) return ranges;
		}
	}
	return ranges;
}

export function highlight(root: Node, query: string): void {
	CSS.highlights.set("match", new Highlight(...matchesIn(root, query)));
}
