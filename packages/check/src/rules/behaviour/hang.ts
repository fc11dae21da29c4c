import { defineObservedRule } from "./observed.ts";

export const hang = defineObservedRule({
	id: "hang",
	severity: "error",
	fix: "Let every loop end and every promise settle, and start a further run only on a condition. If the package is only slow, raise --timeout.",
});
