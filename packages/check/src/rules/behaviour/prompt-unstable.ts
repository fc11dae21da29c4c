import { defineObservedRule } from "./observed.ts";

export const promptUnstable = defineObservedRule({
	id: "prompt-unstable",
	severity: "warning",
	fix: "Keep the system prompt the same from run to run. Return what changes as a message from before_agent_start.",
});
