/** A test that passes on the earlier side of a difference, and fails on the later. */
import { printValue } from "@pi-testkit/explore";
import { REFUSAL, wordsIn } from "@pi-testkit/explore/compare";
import { printTest } from "../report/tests.ts";
import type { Difference } from "./types.ts";

/** The text of each run of a side, with its secrets masked. */
type Texts = readonly (string | undefined)[];

/** What a test would see otherwise: a masked secret, a path of the package's or of Pi's, and a word of a file's name. */
const STAND_IN = /\*\*\*|<(?:package|pi|install|varies)>/;
const MAX = { whole: 400, piece: 120 };

const countIn = (text: string | undefined, piece: string): number => (text ?? "").split(piece).length - 1;

/** Short stretches of the first text that all the others have too. */
function piecesOf([text = "", ...others]: Texts): string[] {
	const lines = text.split("\n").flatMap((line) => line.split(STAND_IN));
	return lines.flatMap((line) => {
		const pieces = [""];
		for (const word of wordsIn(line)) {
			const longer = pieces.at(-1) + word;
			if (longer.length <= MAX.piece && others.every((other) => other?.includes(longer))) pieces.splice(-1, 1, longer);
			else pieces.push(others.every((other) => other?.includes(word)) ? word : "");
		}
		return pieces.filter((piece) => /\S/.test(piece));
	});
}

function assertionOf(seen: string, before: Texts, after: Texts): string | undefined {
	const [old] = before;
	const isPlain = before.every((text) => text === old) && !STAND_IN.test(old ?? "");
	if (old === undefined) return `expect(${seen}).toBeUndefined();`;
	if (isPlain && old.length <= MAX.whole) return `expect(${seen}).toBe(${printValue(old)});`;
	const telling = [...piecesOf(before), ...piecesOf(after)].filter((piece) => {
		const times = countIn(old, piece);
		return (
			before.every((text) => countIn(text, piece) === times) && after.every((text) => countIn(text, piece) !== times)
		);
	});
	const gone = telling.find((piece) => after.every((text) => !text?.includes(piece)));
	const come = telling.find((piece) => !old.includes(piece));
	const [other] = telling;
	if (gone) return `expect(${seen}).toContain(${printValue(gone)});`;
	if (come) return `expect(${seen}).not.toContain(${printValue(come)});`;
	if (other) return `expect(${seen}?.split(${printValue(other)})).toHaveLength(${countIn(old, other) + 1});`;
	return isPlain ? `expect(${seen}).toBe(${printValue(old)});` : undefined;
}

/** Undefined where no steady text tells the sides apart, as when only a secret has changed. */
export function printPin(
	{ what, when, conditions, code }: Difference,
	parts: readonly { what: string; before: Texts; after: Texts }[],
	loading: string,
): string | undefined {
	const named = parts.filter((one) => !STAND_IN.test(one.what));
	const assertions = named.flatMap((one) => assertionOf(`seen[${printValue(one.what)}]`, one.before, one.after) ?? []);
	if (assertions.length === 0) return undefined;
	// Otherwise "nothing is shown" would hold for a command that has been renamed.
	if (named.every(({ what, before }) => what !== REFUSAL && before[0] === undefined))
		assertions.unshift(`expect(seen[${printValue(REFUSAL)}]).toBeUndefined();`);
	return printTest({
		...{ loading, conditions, code, assertions },
		title: `${what} stays as it was ${when}`,
		comments: [],
		call: ["seen", "observe"],
	});
}
