import { defineObservedRule } from "./observed.ts";

export const consoleOutput = defineObservedRule({
	id: "console-output",
	severity: "warning",
	fix: "Use ctx.ui.notify() or ctx.ui.setStatus(), or print only when ctx.hasUI is false.",
});
