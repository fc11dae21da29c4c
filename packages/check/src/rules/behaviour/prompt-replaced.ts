import { APPENDED_MARKER, CONTEXT_MARKER } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";
import { agentRequests } from "../core/requests.ts";

const LOSSES = [
	{
		marker: CONTEXT_MARKER,
		message: "It replaces the system prompt, so the model no longer gets the project's AGENTS.md.",
	},
	{
		marker: APPENDED_MARKER,
		message: "It replaces a part of the system prompt, so the model no longer gets the user's APPEND_SYSTEM.md.",
	},
];

/**
 * The package replaces the system prompt or a part of it, and the model no longer gets the project's AGENTS.md or the
 * user's APPEND_SYSTEM.md.
 * Fix: add a section to `event.systemPromptOptions.sections`, or build on `event.systemPrompt`.
 */
export const promptReplaced = defineObservedRule({
	id: "prompt-replaced",
	severity: "warning",
	fix: "Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
	oracle: {
		always: true,
		judge(outcome, { pi }) {
			const sent = agentRequests(outcome)[0]?.systemPrompt;
			if (outcome.step.type !== "prompt" || !pi || sent === undefined) return [];
			// An author's own files may stand in for the probe's.
			const { resourceLoader } = pi.agentSession;
			const given = JSON.stringify([resourceLoader.getAgentsFiles(), resourceLoader.getAppendSystemPrompt()]);
			const { message } = LOSSES.find(({ marker }) => given.includes(marker) && !sent.includes(marker)) ?? {};
			if (!message) return [];
			return [{ message, subject: "prompt", apiCall: { methods: ["systemPrompt"] } }];
		},
	},
});
