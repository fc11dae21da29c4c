import { defineObservedRule } from "../core/observed.ts";

/**
 * A component draws a line wider than the width that it is given. Pi's regular layout crashes on it, and the fullscreen
 * one cuts it. It is a warning if it takes a terminal of fewer than 40 columns, or a long text typed after a command or
 * into an input dialog.
 * Fix: use `truncateToWidth` or `wrapTextWithAnsi`. `slice` counts characters, and some are two columns wide.
 */
export const lineTooWide = defineObservedRule({
	id: "line-too-wide",
	severity: "error",
	fix: "Cut each line with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi. In its regular layout Pi crashes on a wider one.",
});
