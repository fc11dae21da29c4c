import { defineObservedRule } from "../core/observed.ts";

/**
 * A tool gives the model more than the 50 KB or 2,000 lines at which Pi's own tools stop. One such result can fill the
 * context. The explorer has programs and servers answer with a megabyte.
 * Fix: cut it with `truncateHead` or `truncateTail`.
 */
export const outputTooLarge = defineObservedRule({
	id: "output-too-large",
	severity: "warning",
	fix: "Cut it with truncateHead or truncateTail, and say where the rest is.",
});
