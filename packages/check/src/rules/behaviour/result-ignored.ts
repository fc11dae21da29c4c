import { defineObservedRule } from "./observed.ts";

export const resultIgnored = defineObservedRule({
	id: "result-ignored",
	severity: "error",
	fix: "Return the fields that Pi reads from this event.",
});
