import { defineObservedRule } from "../core/observed.ts";

/**
 * The package prints text while Pi's terminal UI is up, which garbles the screen. Escape sequences that print nothing,
 * such as a notification, are fine. So is what a flag or variable such as `DEBUG` asks for.
 * Fix: use `ctx.ui.notify()`, or print only when `ctx.hasUI` is false.
 */
export const consoleOutput = defineObservedRule({
	id: "console-output",
	severity: "warning",
	fix: "Use ctx.ui.notify() or ctx.ui.setStatus(), or print only when ctx.hasUI is false.",
});
