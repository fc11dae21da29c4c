import type { Row, Unpack } from "../format/packed.ts";
import type { Section } from "../format/trace.ts";

/** Matches the query as it is typed, in any case. */
const patternOf = (query: string, flags = "i"): RegExp => new RegExp(query.replace(/[^\w\s]/g, "\\$&"), flags);

/** Gives the steps that have a text in their row or in their open details. */
export function createSearch(rows: readonly Row[], unpack: Unpack): (query: string) => number[] {
	return (query) => {
		const pattern = patternOf(query);
		// Steps share most of their values.
		const known = new Map<object, boolean>();

		function isIn(value: unknown): boolean {
			if (typeof value !== "object" || value === null) return pattern.test(String(value));
			if (!known.has(value)) known.set(value, Object.values(value).some(isIn));
			return known.get(value) === true;
		}

		function isInSection(section: Section): boolean {
			if (section.isFolded) return false;
			if ("parts" in section) return isIn(section.title) || section.parts.some(isInSection);
			return Object.entries(section).some(([field, value]) => field !== "tone" && isIn(value));
		}

		const matches = ({ label, summary, badge = "", sections }: Row): boolean =>
			pattern.test(`${label} ${summary} ${badge}`) || (unpack(sections) as Section[]).some(isInSection);
		return rows.flatMap((row, step) => (matches(row) ? step : []));
	};
}

/** Marks each match that is on the page now. */
export function highlight(root: Node, query: string): void {
	const marks = new Highlight();
	const pattern = patternOf(query, "gi");
	const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
	while (query && texts.nextNode()) {
		const node = texts.currentNode;
		for (const { index, 0: match } of (node.textContent ?? "").matchAll(pattern)) {
			const ends = { startContainer: node, startOffset: index, endContainer: node, endOffset: index + match.length };
			marks.add(new StaticRange(ends));
		}
	}
	CSS.highlights.set("match", marks);
}
