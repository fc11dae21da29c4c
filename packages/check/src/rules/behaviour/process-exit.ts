import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const processExit: Rule = {
	severity: "error",
	check: reportObserved("process-exit", "Throw an error to refuse to load, or call ctx.shutdown() to quit."),
};
