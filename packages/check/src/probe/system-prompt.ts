import type { Incident } from "./observer.ts";

/** The text of the probe's AGENTS.md. */
export const CONTEXT_MARKER = "Keep the notes of this project in alphabetical order.";

const MAX_QUOTE = 80;
const apiCall = { methods: ["systemPrompt"] };

/** @param prompts The system prompts of runs that were started alike, a minute apart. */
export function judgeSystemPrompts(prompts: readonly string[]): Incident[] {
	const incidents: Incident[] = [];
	if (prompts.some((prompt) => !prompt.includes(CONTEXT_MARKER))) {
		const message = "It replaces the system prompt, so the model no longer gets the project's AGENTS.md.";
		incidents.push({ rule: "prompt-replaced", subject: "prompt", message, apiCall });
	}
	// One change may be a setting that has taken effect, or midnight.
	if (prompts.length > 2 && prompts.every((prompt, index) => prompt !== prompts[index - 1])) {
		const [before = [], after = []] = prompts.slice(-2).map((prompt) => prompt.split("\n"));
		const changed = after.find((line, index) => line !== before[index]) ?? "";
		const message = `The system prompt differs on every run, at ${JSON.stringify(changed.slice(0, MAX_QUOTE))}, so the provider's prompt cache never hits.`;
		incidents.push({ rule: "prompt-unstable", subject: "prompt", message, apiCall });
	}
	return incidents;
}
