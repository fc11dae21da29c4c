/** The parts of two long texts that show how they differ. */
import { type Symptom, wordsIn } from "@pi-testkit/explore/compare";
import { diffArrays } from "diff";

const MAX = { whole: 120, lines: 12, width: 200, lead: 60, edits: 500 };

/** From a little before where it leaves the most similar of `others`. */
function cut(line: string, others: readonly string[] = []): string {
	let at = 0;
	for (let alike = others; at < line.length; at++) {
		alike = alike.filter((other) => other[at] === line[at]);
		if (alike.length === 0) break;
	}
	const from = line.length > MAX.width ? Math.max(0, at - MAX.lead) : 0;
	const rest = line.length > from + MAX.width ? "…" : "";
	return `${from > 0 ? "…" : ""}${line.slice(from, from + MAX.width)}${rest}`.toWellFormed();
}

/** A screen is drawn at several widths, and most of a wide line is padding or a border. Without that, the lines repeat. */
function squeeze(lines: readonly string[]): string[] {
	const short = lines.map((line) => line.replace(/([^\p{L}\p{N}])\1{15,}/gu, "$1$1…$1$1"));
	return short.filter((line, at) => line === lines[at] || short.indexOf(line) === at);
}

/** Short texts stay whole. Of others, the lines that differ, but for those where only an id or the like does. */
export function excerptsOf(
	before: string | undefined,
	after: string | undefined,
	edit: Symptom["edit"],
): [string | null, string | null] {
	if ([before, after].every((text = "") => text.length <= MAX.whole)) return [before ?? null, after ?? null];
	const [olds = [], news = []] = [before, after].map((text) => text?.split("\n") ?? []);
	const hunks: [string[], string[]][] = [[[], []]];
	const changes = diffArrays(olds, news, { maxEditLength: MAX.edits });
	for (const { added, removed, value } of changes ?? []) {
		if (added || removed) hunks.at(-1)?.[added ? 1 : 0].push(...value);
		else hunks.push([[], []]);
	}
	if (!changes) hunks.push([olds, news]);
	const hasEdit = ([gone, come]: [string[], string[]]): boolean =>
		wordsIn(gone.join("\n")).some((word) => /\S/.test(word) && edit.has(`-${word}`)) ||
		wordsIn(come.join("\n")).some((word) => /\S/.test(word) && edit.has(`+${word}`));
	const shown = hunks.some(hasEdit) ? hunks.filter(hasEdit) : hunks;
	const whole = [0, 1].map((side) => shown.flatMap((hunk) => hunk[side] ?? []));
	const short = whole.map(squeeze);
	// The padding itself may be what has changed.
	const sides = short[0]?.join("\n") === short[1]?.join("\n") ? whole : short;
	return [before, after].map((text, side) => {
		const lines = sides[side] ?? [];
		const first = lines.slice(0, MAX.lines).map((line) => cut(line, sides[1 - side]));
		const more = lines.length > MAX.lines ? [`… and ${lines.length - MAX.lines} more lines`] : [];
		return text === undefined ? null : [...first, ...more].join("\n");
	}) as [string | null, string | null];
}
