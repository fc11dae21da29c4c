import type { ExtensionAPI, ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { createSavedChoice, handOver, takeOver } from "./choice.ts";

export type GateState = "off" | "armed" | "approved";

export interface Gate {
	readonly state: GateState;
	/** The calls that the user has allowed for the session. */
	readonly allowed: Set<string>;
	/** Records the user's choice, and withdraws the approval and all that was allowed. */
	setArmed(ctx: ExtensionContext, armed: boolean): void;
	/** Lifts the gate until the current run ends, or lowers it again. */
	setApproved(ctx: ExtensionContext, approved: boolean): void;
	/** Whether the model has the plan tool. `pi --tools` can leave it out. */
	takesPlans(): boolean;
}

export const PLAN_TOOL = "propose_plan";

const STATUS: Record<GateState, string | undefined> = {
	off: undefined,
	armed: "plan gate: armed",
	approved: "plan gate: approved for this run",
};

/** The gate's state. Only armed or off is saved: a permission must not come back with a resumed session. */
export function createGate(pi: ExtensionAPI): Gate {
	let state: GateState = "off";
	const saved = createSavedChoice(pi);
	const allowed = new Set<string>();
	const isArmed = (): boolean => state !== "off";
	const takesPlans = (): boolean => pi.getActiveTools().includes(PLAN_TOOL);

	function offerPlanTool(): void {
		if (takesPlans() === isArmed()) return;
		const others = pi.getActiveTools().filter((name) => name !== PLAN_TOOL);
		pi.setActiveTools(isArmed() ? [...others, PLAN_TOOL] : others);
	}

	function enter(ctx: ExtensionContext, next: GateState): void {
		state = next;
		saved.save(ctx, isArmed());
		// pi-testkit-ignore state-diverges: an armed gate stays armed through /new, so that a new session is no way around it
		ctx.ui.setStatus("plan-gate", STATUS[state]);
		offerPlanTool();
	}

	function setArmed(ctx: ExtensionContext, armed: boolean): void {
		allowed.clear();
		enter(ctx, armed ? "armed" : "off");
	}

	function setApproved(ctx: ExtensionContext, approved: boolean): void {
		enter(ctx, isArmed() ? (approved ? "approved" : "armed") : "off");
	}

	function startsArmed({ reason }: SessionStartEvent, ctx: ExtensionContext): boolean {
		const before = takeOver(ctx);
		// These two go on with the same work, so neither --plan nor an older entry undoes a `/plan off`.
		if (reason === "reload" || reason === "fork") return before ?? saved.isArmed(ctx);
		return pi.getFlag("plan") === true || before === true || saved.isArmed(ctx);
	}

	pi.registerFlag("plan", { type: "boolean", description: "Start with the plan gate armed" });

	pi.on("session_start", (event, ctx) => setArmed(ctx, startsArmed(event, ctx)));
	pi.on("session_shutdown", ({ reason, targetSessionFile }, ctx) => {
		if (reason !== "quit" && reason !== "reload") handOver(ctx, targetSessionFile, isArmed());
	});
	pi.on("session_tree", (_event, ctx) => setApproved(ctx, false));
	// Not agent_end, which also fires before a retry or a compaction in the middle of a run.
	pi.on("agent_settled", (_event, ctx) => setApproved(ctx, false));
	// Pi and other extensions change the active tools too.
	pi.on("before_agent_start", offerPlanTool);

	return {
		get state() {
			return state;
		},
		allowed,
		setArmed,
		setApproved,
		takesPlans,
	};
}
