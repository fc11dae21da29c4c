import { defineObservedRule } from "./observed.ts";

/**
 * A handler listens for an event that this Pi doesn't have. Pi accepts any name, and the handler never runs.
 * Fix: use one of the related events that the finding lists.
 */
export const eventUnknown = defineObservedRule({
	id: "event-unknown",
	severity: "error",
	fix: "Listen for an event that Pi has.",
});
