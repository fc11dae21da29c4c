/** Numbered lines: of a diff, and of source. */
import { diffWordsWithSpace } from "diff";
import { colouredOf } from "../format/spans.ts";
import type { Hunk } from "../format/trace.ts";
import { type Child, classes, count, h, paged } from "./dom.ts";
import type { IsWanted } from "./search.ts";

const FIRST_LINES = 300;
/** A long change shows only this many lines at each of its ends at first, so that the other side is in sight too. */
const ENDS_OF_A_CHANGE = 6;
/** In characters: what stays of a long stretch of a line, at each of its ends. */
const KEPT = 120;
const MAX_WORD_EDITS = 400;
const SIGNS: Record<string, string> = { "+": "added", "-": "removed", "\\": "remark" };
/** What a change would otherwise hide. */
const VISIBLE: Record<string, string> = { "\r": "␍", "\x1b": "␛", "\uFEFF": "BOM" };

interface Piece {
	readonly text: string;
	readonly isChanged?: boolean;
}

interface Line {
	readonly sign: string;
	readonly numbers: readonly string[];
	pieces: readonly Piece[];
}

const textOf = (lines: readonly Line[]): string => lines.map(({ pieces }) => pieces[0]?.text).join("\n");

const withoutColours = (text: string): string =>
	text.includes("\x1b") ? colouredOf(text).reduce((plain, span) => plain + span.text, "") : text;

/** Marks the words in which some lines differ from those that replace them, unless most do. */
function markWords(removed: Line[], added: Line[]): void {
	const texts = [textOf(removed), textOf(added)];
	const plain = texts.map(withoutColours);
	const [before = "", after = ""] = plain[0] === plain[1] ? texts : plain;
	const changes = diffWordsWithSpace(before, after, { maxEditLength: MAX_WORD_EDITS }) ?? [];
	const same = changes.reduce((sum, change) => sum + (change.added || change.removed ? 0 : change.value.length), 0);
	if (changes.length === 0 || (same < Math.min(before.length, after.length) / 3 && before.trim() !== after.trim()))
		return;
	for (const [lines, other] of [[removed, "added"] as const, [added, "removed"] as const]) {
		const rows: Piece[][] = [[]];
		for (const change of changes.filter((one) => !one[other])) {
			for (const [at, text] of change.value.split("\n").entries()) {
				if (at > 0) rows.push([]);
				rows.at(-1)?.push({ text, isChanged: change.added || change.removed });
			}
		}
		for (const [at, line] of lines.entries()) line.pieces = rows[at] ?? [];
	}
}

/** A button that gives way to these characters. */
function drawGap(characters: readonly string[]): HTMLElement {
	const onclick = (): void => button.replaceWith(characters.join(""));
	const button = h("button", { className: "gap", onclick }, `${count(characters.length)} characters`);
	return button;
}

function drawPiece({ text: given, isChanged }: Piece, isWanted: IsWanted): Child {
	const text = isChanged ? [...given].map((one) => VISIBLE[one] ?? one).join("") : withoutColours(given);
	const characters = text.length > 3 * KEPT && !isWanted(text.slice(KEPT / 2, -KEPT / 2)) ? [...text] : [];
	const middle = characters.slice(KEPT, -KEPT);
	const parts =
		middle.length > 0 ? [characters.slice(0, KEPT).join(""), drawGap(middle), characters.slice(-KEPT).join("")] : text;
	return text && h(isChanged ? "mark" : "span", {}, parts);
}

function drawHunk({ oldStart, newStart, lines }: Hunk, isWanted: IsWanted): HTMLElement {
	let [old, now] = [oldStart ?? 0, newStart ?? 0];
	const numbered = lines.map((line): Line => {
		const sign = line.charAt(0);
		const numbers = [" -".includes(sign) ? String(old++) : "", " +".includes(sign) ? String(now++) : ""];
		return { sign, numbers: oldStart === undefined ? [] : numbers, pieces: [{ text: line.slice(1) }] };
	});
	const signs = numbered.map(({ sign }) => sign).join("");
	for (const { index, 0: change } of signs.matchAll(/[-+\\]+/g)) {
		const { "-": removed, "+": added } = Object.groupBy(
			numbered.slice(index, index + change.length),
			(one) => one.sign,
		);
		if (!removed || !added) continue;
		if (removed.length !== added.length) markWords(removed, added);
		else for (const [at, line] of removed.slice(0, FIRST_LINES).entries()) markWords([line], added.slice(at, at + 1));
	}

	const has = ({ pieces }: Line): boolean => isWanted(pieces.map(({ text }) => text).join(""));
	const drawLine = ({ sign, numbers, pieces }: Line): HTMLElement =>
		h("div", classes("line", SIGNS[sign]), [
			...numbers.map((number) => h("span", "gutter", number)),
			h("span", "sign", sign),
			h(
				"span",
				"content",
				pieces.map((piece) => drawPiece(piece, isWanted)),
			),
		]);
	const runs = [...signs.matchAll(/(.)\1*/g)].map(({ index, 0: run }) => numbered.slice(index, index + run.length));
	function drawRun(run: Line[]): Node[] {
		if (run.length <= 4 * ENDS_OF_A_CHANGE) return run.map(drawLine);
		const [start, end] = [run.slice(0, -ENDS_OF_A_CHANGE), run.slice(-ENDS_OF_A_CHANGE)];
		return [...paged(start, ENDS_OF_A_CHANGE, drawLine, has), ...end.map(drawLine)];
	}
	return h("div", "hunk", runs.flatMap(drawRun));
}

export function drawDiff(hunks: readonly Hunk[], isWanted: IsWanted): HTMLElement {
	const drawn = paged(hunks, FIRST_LINES, (hunk) => drawHunk(hunk, isWanted), isWanted);
	return h("div", "box lines", drawn);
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
