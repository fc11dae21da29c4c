import type { AgentToolResult, ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { paginate } from "./display.ts";
import type { Gate } from "./gate.ts";
import { NOBODY_TO_ASK } from "./guard.ts";

const Plan = Type.Object({
	steps: Type.Array(Type.String({ minLength: 1, maxLength: 300 }), {
		minItems: 1,
		maxItems: 20,
		description: "What you will do, in order: one short sentence a step, naming its files or commands",
	}),
});

const OUTCOMES = {
	off: "The plan gate is off, so no approval is needed. Go ahead.",
	unattended: NOBODY_TO_ASK,
	approved: "The user approved the plan. Carry it out now.",
	declined: "The user did not approve the plan. Change nothing, and ask what they would like done differently.",
};

/** The tool with which the model asks for the gate to be lifted. */
export function registerProposePlan(pi: ExtensionAPI, gate: Gate): void {
	pi.registerTool({
		name: "propose_plan",
		label: "Propose plan",
		description: "Show the user a plan for approval. Use it only while the plan gate is armed, before any change.",
		parameters: Plan,
		annotations: { readOnlyHint: true },
		exposure: "model-only",
		// Calls that follow it in the same message wait for the answer.
		executionMode: "sequential",
		async execute(_toolCallId, { steps }, signal, _onUpdate, ctx) {
			if (gate.state(ctx) === "off") return result("off");
			if (!ctx.hasUI) return result("unattended");

			const approved = await review(ctx, steps, signal);
			gate.setApproved(ctx, approved);
			return result(approved ? "approved" : "declined");
		},
	});
}

/** A plan is approved as a whole, so a long one is shown in parts, and only the last yes approves it. */
async function review(ctx: ExtensionContext, steps: string[], signal?: AbortSignal): Promise<boolean> {
	const pages = paginate(steps.map((step, index) => `${index + 1}. ${step.replace(/\s+/g, " ")}`));
	for (const [index, page] of pages.entries()) {
		const title =
			index === pages.length - 1 ? "Approve this plan?" : `Plan, part ${index + 1} of ${pages.length}. Read on?`;
		if (!(await ctx.ui.confirm(title, page, { signal }))) return false;
	}
	return true;
}

function result(outcome: keyof typeof OUTCOMES): AgentToolResult<{ outcome: string }> {
	return { content: [{ type: "text", text: OUTCOMES[outcome] }], details: { outcome } };
}
