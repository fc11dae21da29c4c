import { defineObservedRule } from "./observed.ts";

export const eventUnknown = defineObservedRule({
	id: "event-unknown",
	severity: "error",
	fix: "Listen for an event that Pi has.",
});
