/** Text with colour codes, as stretches of one style each. */
import Anser from "anser";
import type { Span } from "./trace.ts";

/** Anser's red, blue and magenta are too dark to read on a dark screen. */
const LIGHTER: Record<string, string> = {
	"187, 0, 0": "240, 98, 98",
	"0, 0, 187": "98, 150, 250",
	"187, 0, 187": "205, 125, 230",
};

/** Links and titles, which end with a bell or with ESC \. Anser drops the other codes that aren't colours. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: those are what it is to match
const COMMAND = /\x1b[\]_][^\x07\x1b]*(\x07|\x1b\\)/g;

/** What every monospace font draws one cell wide: Latin, and the lines of boxes. */
const NARROW = /^[ -\u024f\u2500-\u259f]*$/;

const css = (rgb: string | null): string | undefined => (rgb ? `rgb(${LIGHTER[rgb] ?? rgb})` : undefined);

export function colouredOf(text: string): Span[] {
	const stretches = Anser.ansiToJson(text.replace(COMMAND, ""), { remove_empty: true });
	return stretches.map(({ content, fg, bg, decorations }) => ({
		text: content,
		color: css(fg),
		background: css(bg),
		styles: decorations.length > 0 ? decorations : undefined,
	}));
}

/** A terminal's row. A character that a font may draw at another width is a span by itself, which has its cells. */
export function spansOf(row: string, widthOf: (text: string) => number): Span[] {
	return colouredOf(row).flatMap((span) => {
		if (NARROW.test(span.text)) return span;
		const spans: Span[] = [];
		for (const { segment: text } of new Intl.Segmenter().segment(span.text)) {
			const last = spans.at(-1);
			if (!NARROW.test(text)) spans.push({ ...span, text, cells: widthOf(text) });
			else if (last && last.cells === undefined) spans.splice(-1, 1, { ...last, text: last.text + text });
			else spans.push({ ...span, text });
		}
		return spans;
	});
}
