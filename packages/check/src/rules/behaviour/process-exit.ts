import { defineObservedRule } from "./observed.ts";

/**
 * The package ends Pi's process, so no other extension is shut down. The probe ends there.
 * Fix: throw an error, or call `ctx.shutdown()`.
 */
export const processExit = defineObservedRule({
	id: "process-exit",
	severity: "error",
	fix: "Throw an error to refuse to load, or call ctx.shutdown() to quit.",
});
