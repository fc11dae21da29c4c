import { defineObservedRule } from "./observed.ts";

/**
 * The package replaces the system prompt, and the model no longer gets the project's AGENTS.md.
 * Fix: add a section to `event.systemPromptOptions.sections`, or build on `event.systemPrompt`.
 */
export const promptReplaced = defineObservedRule({
	id: "prompt-replaced",
	severity: "warning",
	fix: "Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
});
