/** Keeps the user's choice, armed or off, through reloads, restarts and changes of branch or session. */
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { createBranchState } from "@pi-testkit/sdk";
import { Type } from "typebox";

// Both are in users' saved sessions: add optional keys, but never rename these.
const ENTRY = { name: "plan-gate", schema: Type.Object({ armed: Type.Boolean() }) };

export interface SavedChoice {
	/** Whether the session says armed: in its latest entry, or in the latest of the current branch. */
	isArmed(ctx: ExtensionContext): boolean;
	save(ctx: ExtensionContext, armed: boolean): void;
}

export function createSavedChoice(pi: ExtensionAPI): SavedChoice {
	const states = [createBranchState(pi, ENTRY), createBranchState(pi, { ...ENTRY, follows: "session" })];
	const isArmed = (ctx: ExtensionContext): boolean => states.some((state) => state.get(ctx)?.armed);
	return {
		isArmed,
		save(ctx, armed) {
			if (isArmed(ctx) !== armed) for (const state of states) state.set(ctx, { armed });
		},
	};
}

// Pi starts the extension afresh for each session, and the old session may have no file to read the choice from.
// So the choice waits in the process, under the next session's file or, with --no-session, the project's folder.
const HANDOVERS = Symbol.for("plan-gate.handovers");
const shared = globalThis as { [HANDOVERS]?: Map<string, boolean> };
shared[HANDOVERS] ??= new Map();
const handovers = shared[HANDOVERS];

export function handOver(ctx: ExtensionContext, nextSessionFile: string | undefined, armed: boolean): void {
	handovers.set(nextSessionFile ?? ctx.cwd, armed);
}

/** The choice in the session that this one replaces, if there was one. */
export function takeOver(ctx: ExtensionContext): boolean | undefined {
	const key = ctx.sessionManager.getSessionFile() ?? ctx.cwd;
	const armed = handovers.get(key);
	handovers.delete(key);
	return armed;
}
