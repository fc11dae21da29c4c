import { defineObservedRule } from "../core/observed.ts";

/**
 * An entry of the session changes after Pi saved it, most often a tool's `details`. Memory and the session file then
 * disagree, so a move in the tree shows one state and a restart another.
 * Fix: hand Pi a copy, and copy what you read from the session before you change it.
 */
export const entryChanged = defineObservedRule({
	id: "entry-changed",
	severity: "warning",
	fix: "Hand Pi a copy, such as structuredClone(state), and copy what you read from the session before you change it.",
});
