import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const rendererFailed: Rule = {
	severity: "error",
	check: reportObserved(
		"renderer-failed",
		"Return a component on every path, and allow for missing arguments and details.",
	),
};
