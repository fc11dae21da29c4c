import { defineObservedRule } from "../core/observed.ts";

/**
 * A handler listens for an event that this Pi doesn't have. Pi accepts any name, and the handler never runs.
 * Fix: use the successor, or one of the related events, that the finding names.
 */
export const eventUnknown = defineObservedRule({
	id: "event-unknown",
	severity: "error",
	fix: "Listen for an event that Pi has.",
});
