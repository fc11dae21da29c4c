import { structuredPatch } from "diff";
import type { Hunk } from "../format/trace.ts";

/** The search takes the square of this. Texts that differ by more lines are shown as replaced whole. */
const MAX_EDITS = 2000;

const linesOf = (sign: string, text: string): string[] =>
	text === ""
		? []
		: text
				.replace(/\n$/, "")
				.split("\n")
				.map((line) => sign + line);

/** @param firstLine The number of the line that both texts start at. Without it the lines have no numbers. */
export function diffOf(before: string, after: string, firstLine?: number): Hunk[] {
	if (before === after) return [];
	// Where neither ends in a line break, the last line is the same line when more follow it.
	const ending = before.endsWith("\n") || after.endsWith("\n") ? "" : "\n";
	const options = { context: 3, maxEditLength: MAX_EDITS };
	const patch = before && after ? structuredPatch("", "", before + ending, after + ending, "", "", options) : undefined;
	const replaced = () => [{ oldStart: 1, newStart: 1, lines: [...linesOf("-", before), ...linesOf("+", after)] }];
	return (patch?.hunks ?? replaced()).map(({ oldStart, newStart, lines }) => ({
		...(firstLine && { oldStart: oldStart + firstLine - 1, newStart: newStart + firstLine - 1 }),
		lines,
	}));
}
