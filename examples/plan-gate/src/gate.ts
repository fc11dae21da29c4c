import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { Value } from "typebox/value";

export type GateState = "off" | "armed" | "approved";

export interface Gate {
	state(ctx: ExtensionContext): GateState;
	/** Records the choice on the current branch, and withdraws any approval. */
	setArmed(ctx: ExtensionContext, armed: boolean): void;
	/** Lifts the gate until the current run ends, or lowers it again. */
	setApproved(ctx: ExtensionContext, approved: boolean): void;
}

// Both are in users' saved sessions: add optional keys, but never rename these.
const ENTRY_TYPE = "plan-gate";
const EntryData = Type.Object({ armed: Type.Boolean() });

const STATUS: Record<GateState, string | undefined> = {
	off: undefined,
	armed: "plan gate: armed",
	approved: "plan gate: approved for this run",
};

/** The gate's state. Armed or off lives in the session, so it follows reloads, restarts and branches. */
export function createGate(pi: ExtensionAPI): Gate {
	// Never saved: an approval must not come back with a resumed session.
	let approved = false;

	function state(ctx: ExtensionContext): GateState {
		const armed = recordedChoice(ctx) ?? pi.getFlag("plan") === true;
		if (!armed) return "off";
		return approved ? "approved" : "armed";
	}

	function setApproved(ctx: ExtensionContext, value: boolean): void {
		approved = value;
		ctx.ui.setStatus("plan-gate", STATUS[state(ctx)]);
	}

	function setArmed(ctx: ExtensionContext, armed: boolean): void {
		if (recordedChoice(ctx) !== armed) pi.appendEntry(ENTRY_TYPE, { armed });
		setApproved(ctx, false);
	}

	pi.registerFlag("plan", { type: "boolean", description: "Start with the plan gate armed" });

	pi.on("session_start", ({ reason }, ctx) => {
		// --plan overrules what an opened session says, but not a `/plan off` typed since.
		const opened = reason !== "reload" && reason !== "fork";
		if (opened && pi.getFlag("plan") === true) setArmed(ctx, true);
		else setApproved(ctx, false);
	});
	pi.on("session_tree", (_event, ctx) => setApproved(ctx, false));
	// Not agent_end, which also fires before a retry or a compaction in the middle of a run.
	pi.on("agent_settled", (_event, ctx) => setApproved(ctx, false));

	return { state, setArmed, setApproved };
}

function recordedChoice(ctx: ExtensionContext): boolean | undefined {
	for (const entry of ctx.sessionManager.getBranch().toReversed()) {
		if (entry.type === "custom" && entry.customType === ENTRY_TYPE && Value.Check(EntryData, entry.data)) {
			return entry.data.armed;
		}
	}
	return undefined;
}
