import Anser from "anser";
import type { Span } from "../format/trace.ts";

/** Anser's red, blue and magenta are too dark to read on a dark screen. */
const LIGHTER: Record<string, string> = {
	"187, 0, 0": "240, 98, 98",
	"0, 0, 187": "98, 150, 250",
	"187, 0, 187": "205, 125, 230",
};

const css = (rgb: string | null): string | undefined => (rgb ? `rgb(${LIGHTER[rgb] ?? rgb})` : undefined);

/** A line of text with colour codes, as stretches of one style each. */
export function spansOf(line: string): Span[] {
	return Anser.ansiToJson(line, { remove_empty: true }).map(({ content, fg, bg, decorations }) => ({
		text: content,
		color: css(fg),
		background: css(bg),
		styles: decorations.length > 0 ? decorations : undefined,
	}));
}
