import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const hang: Rule = {
	severity: "error",
	check: reportObserved(
		"hang",
		"Let every loop end and every promise settle, and start a further run only on a condition. If the package is only slow, raise --timeout.",
	),
};
