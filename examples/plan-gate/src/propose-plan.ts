import type { AgentToolResult, ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { paginate } from "./display.ts";
import { type Gate, PLAN_TOOL } from "./gate.ts";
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
	commented: "The user did not approve the plan yet. Change nothing, and propose a new plan that meets their comment:",
};

interface Verdict {
	outcome: keyof typeof OUTCOMES;
	comment?: string;
}

const [NO, YES, COMMENT, READ_ON] = ["No", "Yes", "Answer with a comment", "Read on"];

/** The tool with which the model asks for the gate to be lifted. */
export function registerProposePlan(pi: ExtensionAPI, gate: Gate): void {
	pi.registerTool({
		name: PLAN_TOOL,
		label: "Propose plan",
		description: "Show the user a plan for approval, before you change anything.",
		parameters: Plan,
		annotations: { readOnlyHint: true },
		defaultActive: false,
		exposure: "model-only",
		// Calls that follow it in the same message wait for the answer.
		executionMode: "sequential",
		async execute(_toolCallId, { steps }, signal, _onUpdate, ctx) {
			if (gate.state === "off") return result({ outcome: "off" });
			if (!ctx.hasUI) return result({ outcome: "unattended" });

			const verdict = await review(ctx, steps, signal);
			gate.setApproved(ctx, verdict.outcome === "approved");
			return result(verdict);
		},
	});
}

/** A plan is approved as a whole, so a long one is shown in parts, and only the last part can approve it. */
async function review(ctx: ExtensionContext, steps: string[], signal?: AbortSignal): Promise<Verdict> {
	const pages = paginate(steps.map((step, index) => `${index + 1}. ${step.replace(/\s+/g, " ")}`));
	for (const [index, page] of pages.entries()) {
		const answer =
			index === pages.length - 1
				? await ctx.ui.select(`Approve this plan?\n${page}`, [NO, YES, COMMENT], { signal })
				: await ctx.ui.select(`Plan, part ${index + 1} of ${pages.length}\n${page}`, [READ_ON, NO, COMMENT], {
						signal,
					});
		if (answer === YES) return { outcome: "approved" };
		if (answer === COMMENT) return askForComment(ctx, signal);
		if (answer !== READ_ON) break;
	}
	return { outcome: "declined" };
}

async function askForComment(ctx: ExtensionContext, signal?: AbortSignal): Promise<Verdict> {
	const comment = (await ctx.ui.input("What should change in the plan?", undefined, { signal }))?.trim();
	return comment ? { outcome: "commented", comment } : { outcome: "declined" };
}

function result(details: Verdict): AgentToolResult<Verdict> {
	const text = [OUTCOMES[details.outcome], details.comment].filter(Boolean).join("\n\n");
	return { content: [{ type: "text", text }], details };
}
