import { defineObservedRule } from "./observed.ts";

export const promptReplaced = defineObservedRule({
	id: "prompt-replaced",
	severity: "warning",
	fix: "Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
});
