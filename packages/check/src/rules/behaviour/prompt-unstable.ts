import { defineObservedRule } from "./observed.ts";

/**
 * The system prompt differs between runs a minute apart. The provider's prompt cache misses every time, and users pay
 * for the whole conversation again.
 * Fix: return what changes as a `message` from `before_agent_start`.
 */
export const promptUnstable = defineObservedRule({
	id: "prompt-unstable",
	severity: "warning",
	fix: "Keep the system prompt the same from run to run. Return what changes as a message from before_agent_start.",
});
