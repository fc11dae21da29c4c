import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const promptUnstable: Rule = {
	severity: "warning",
	check: reportObserved(
		"prompt-unstable",
		"Keep the system prompt the same from run to run. Return what changes as a message from before_agent_start.",
	),
};
