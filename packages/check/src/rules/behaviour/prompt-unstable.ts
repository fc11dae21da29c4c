import { defineObservedRule } from "../core/observed.ts";
import { agentRequests, sameConversation } from "../core/requests.ts";

const MAX_QUOTE = 80;

/**
 * The system prompt differs from run to run, with the time or with what the user asks.
 * The provider's prompt cache misses every time, and users pay
 * for the whole conversation again.
 * Fix: return what changes as a `message` from `before_agent_start`.
 */
export const promptUnstable = defineObservedRule({
	id: "prompt-unstable",
	severity: "warning",
	fix: "Keep the system prompt the same from run to run. Return what changes as a message from before_agent_start.",
	oracle: {
		always: true,
		judge(_, { history }) {
			const runs = sameConversation(history).filter(({ step }) => step.type === "prompt" && !step.script);
			const prompts = runs.flatMap((run) => agentRequests(run)[0]?.systemPrompt ?? []).slice(-3);
			// One change may be a setting that has taken effect, or midnight.
			if (prompts.length < 3 || prompts.some((prompt, index) => prompt === prompts[index - 1])) return [];
			const [before = [], after = []] = prompts.slice(-2).map((prompt) => prompt.split("\n"));
			const changed = JSON.stringify((after.find((line, index) => line !== before[index]) ?? "").slice(0, MAX_QUOTE));
			const message = `The system prompt differs on every run, at ${changed}, so the provider's prompt cache never hits.`;
			return [{ message, subject: "prompt", apiCall: { methods: ["systemPrompt"] } }];
		},
	},
});
