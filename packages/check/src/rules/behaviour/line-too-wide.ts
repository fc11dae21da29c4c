import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const lineTooWide: Rule = {
	severity: "error",
	check: reportObserved(
		"line-too-wide",
		"Cut each line with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi. In its regular layout Pi crashes on a wider one.",
	),
};
