/** Numbered lines: of a diff, and of source. */
import type { Hunk } from "../format/trace.ts";
import { type Child, classes, h, paged } from "./dom.ts";

const FIRST_LINES = 300;
const SIGNS: Record<string, string> = { "+": "added", "-": "removed" };

/** A changed line, with the part marked in which it differs from its other version. */
function markedAgainst(text: string, other: string): Child[] {
	const shortest = Math.min(text.length, other.length);
	let [head, tail] = [0, 0];
	while (head < shortest && text[head] === other[head]) head++;
	while (head + tail < shortest && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
	if (head + tail < shortest / 3) return [text];
	// Whole words read better, and no character is cut in two.
	while (head > 0 && /[\w\ud800-\udbff]/.test(text.charAt(head - 1))) head--;
	while (tail > 0 && /[\w\udc00-\udfff]/.test(text.charAt(text.length - tail))) tail--;
	const end = text.length - tail;
	return [text.slice(0, head), h("mark", {}, text.slice(head, end)), text.slice(end)];
}

/** Where some lines were replaced by as many, the index of each one's other version. */
function pairsIn(lines: readonly string[]): Map<number, number> {
	const pairs = new Map<number, number>();
	const signs = lines.map((line) => line[0]).join("");
	for (const { index, 1: removed = "", 2: added = "" } of signs.matchAll(/(-+)(\+*)/g)) {
		if (removed.length !== added.length) continue;
		for (let old = index; old < index + removed.length; old++)
			pairs.set(old, old + added.length).set(old + added.length, old);
	}
	return pairs;
}

function drawHunk({ oldStart, newStart, lines }: Hunk): HTMLElement {
	const pairs = pairsIn(lines);
	let [old, now] = [oldStart ?? 0, newStart ?? 0];
	const numbered = lines.map((line, index) => ({
		sign: line.charAt(0),
		text: line.slice(1),
		other: lines[pairs.get(index) ?? -1]?.slice(1),
		numbers: [line[0] === "+" ? "" : String(old++), line[0] === "-" ? "" : String(now++)],
	}));
	const drawn = paged(numbered, FIRST_LINES, ({ sign, text, other, numbers }) =>
		h("div", classes("line", SIGNS[sign]), [
			...(oldStart === undefined ? [] : numbers.map((number) => h("span", "gutter", number))),
			h("span", "sign", sign),
			h("span", "content", other === undefined ? text : markedAgainst(text, other)),
		]),
	);
	return h("div", "hunk", drawn);
}

export function drawDiff(hunks: readonly Hunk[]): HTMLElement {
	return h("div", "box lines", hunks.map(drawHunk));
}

export function drawSource(lines: readonly string[], firstLine: number, markedLine: number): HTMLElement {
	const drawn = lines.map((text, index) =>
		h("div", classes("line", firstLine + index === markedLine && "marked"), [
			h("span", "gutter", String(firstLine + index)),
			h("span", "sign", firstLine + index === markedLine ? "›" : ""),
			h("span", "content", text),
		]),
	);
	return h("div", "box lines", drawn);
}
