/** Makes Pi ask before every tool call that could change something, until the user approves a plan. */
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { registerControls } from "./controls.ts";
import { createGate } from "./gate.ts";
import { registerGuard } from "./guard.ts";
import { registerProposePlan } from "./propose-plan.ts";

const ARMED = `The plan gate is armed: the user must allow each call that is not read-only. Investigate first.
Plain shell commands that only read, such as ls, cat, rg and git diff, pass if they have no variables or substitutions.`;

const WITH_PLAN_TOOL = `Before you change anything, call propose_plan with the steps you intend to take.
Once the user approves, carry them out: no call then needs allowing. An approval ends with the current request.`;

const WITHOUT_PLAN_TOOL = "Before you change anything, tell the user the steps you intend to take.";

export default function planGate(pi: ExtensionAPI): void {
	const gate = createGate(pi);
	registerControls(pi, gate);
	registerGuard(pi, gate);
	registerProposePlan(pi, gate);

	pi.on("before_agent_start", ({ systemPrompt, systemPromptOptions }) => {
		if (gate.state === "off") return;
		const instructions = `${ARMED}\n${gate.takesPlans() ? WITH_PLAN_TOOL : WITHOUT_PLAN_TOOL}`;
		// Pi ignores sections once another extension has replaced the whole prompt.
		if (systemPromptOptions.forceSystemPrompt !== undefined) {
			return { systemPrompt: `${systemPrompt}\n\n${instructions}` };
		}
		systemPromptOptions.sections.plan_gate = instructions;
	});
}
