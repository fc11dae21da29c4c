import Anser from "anser";
import type { Span } from "../format/trace.ts";

const css = (rgb: string | null): string | undefined => (rgb ? `rgb(${rgb})` : undefined);

/** A line of text with colour codes, as stretches of one style each. */
export function spansOf(line: string): Span[] {
	return Anser.ansiToJson(line, { remove_empty: true }).map(({ content, fg, bg, decorations }) => ({
		text: content,
		color: css(fg),
		background: css(bg),
		styles: decorations.length > 0 ? decorations : undefined,
	}));
}
