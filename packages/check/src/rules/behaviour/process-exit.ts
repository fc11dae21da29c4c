import { defineObservedRule } from "../core/observed.ts";

/**
 * The package ends Pi's process, so no other extension is shut down. From a command or shortcut, which may be
 * there to quit, it is a warning.
 * Fix: throw an error, or call `ctx.shutdown()`.
 */
export const processExit = defineObservedRule({
	id: "process-exit",
	severity: "error",
	fix: "Throw an error to refuse to load, or call ctx.shutdown() to quit.",
});
