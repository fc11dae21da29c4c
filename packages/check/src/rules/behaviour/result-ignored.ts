import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const resultIgnored: Rule = {
	severity: "error",
	check: reportObserved("result-ignored", "Return the fields that Pi reads from this event."),
};
