import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const consoleOutput: Rule = {
	severity: "warning",
	check: reportObserved(
		"console-output",
		"Use ctx.ui.notify() or ctx.ui.setStatus(), or print only when ctx.hasUI is false.",
	),
};
