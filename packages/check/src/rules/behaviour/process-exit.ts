import { defineObservedRule } from "./observed.ts";

export const processExit = defineObservedRule({
	id: "process-exit",
	severity: "error",
	fix: "Throw an error to refuse to load, or call ctx.shutdown() to quit.",
});
