import { defineObservedRule } from "../core/observed.ts";

/**
 * A handler returns only what Pi ignores. `{ cancel: true }` from `tool_call` blocks nothing.
 * Fix: return the fields that the finding names.
 */
export const resultIgnored = defineObservedRule({
	id: "result-ignored",
	severity: "error",
	fix: "Return the fields that Pi reads from this event.",
});
