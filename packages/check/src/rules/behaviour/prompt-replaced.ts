import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const promptReplaced: Rule = {
	severity: "warning",
	check: reportObserved(
		"prompt-replaced",
		"Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
	),
};
