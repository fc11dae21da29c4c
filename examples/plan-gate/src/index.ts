/** Makes Pi ask before every tool call that could change something, until the user approves a plan. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { registerControls } from "./controls.ts";
import { createGate } from "./gate.ts";
import { registerGuard } from "./guard.ts";
import { registerProposePlan } from "./propose-plan.ts";

const INSTRUCTIONS = `The plan gate is armed. Investigate with read-only tools first.
Before you change anything, call propose_plan with the steps you intend to take.
Once the user approves, carry them out. An approval ends with the current request.
Without one, the user must allow each call that is not read-only, shell commands included.`;

export default function planGate(pi: ExtensionAPI): void {
	const gate = createGate(pi);
	registerControls(pi, gate);
	registerGuard(pi, gate);
	registerProposePlan(pi, gate);

	pi.on("before_agent_start", ({ systemPrompt, systemPromptOptions }, ctx) => {
		if (gate.state(ctx) === "off") return;
		// Pi ignores sections once another extension has replaced the whole prompt.
		if (systemPromptOptions.forceSystemPrompt !== undefined) {
			return { systemPrompt: `${systemPrompt}\n\n${INSTRUCTIONS}` };
		}
		systemPromptOptions.sections.plan_gate = INSTRUCTIONS;
	});
}
