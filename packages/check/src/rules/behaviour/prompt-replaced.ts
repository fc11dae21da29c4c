import { CONTEXT_MARKER } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";
import { agentRequests } from "../core/requests.ts";

/**
 * The package replaces the system prompt, and the model no longer gets the project's AGENTS.md.
 * Fix: add a section to `event.systemPromptOptions.sections`, or build on `event.systemPrompt`.
 */
export const promptReplaced = defineObservedRule({
	id: "prompt-replaced",
	severity: "warning",
	fix: "Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
	oracle: {
		always: true,
		judge(outcome, { pi }) {
			// An author's own AGENTS.md may stand in for the probe's.
			const context = pi?.agentSession.resourceLoader.getAgentsFiles().agentsFiles ?? [];
			if (outcome.step.type !== "prompt" || !context.some(({ content }) => content.includes(CONTEXT_MARKER))) return [];
			if (agentRequests(outcome)[0]?.systemPrompt.includes(CONTEXT_MARKER) !== false) return [];
			const message = "It replaces the system prompt, so the model no longer gets the project's AGENTS.md.";
			return [{ message, subject: "prompt", apiCall: { methods: ["systemPrompt"] } }];
		},
	},
});
