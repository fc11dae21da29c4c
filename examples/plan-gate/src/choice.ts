/** Keeps the user's choice, armed or off, through reloads, restarts and changes of branch or session. */
import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import { Value } from "typebox/value";

// Both are in users' saved sessions: add optional keys, but never rename these.
const ENTRY_TYPE = "plan-gate";
const EntryData = Type.Object({ armed: Type.Boolean() });

/** Whether the session says armed: in its latest entry, or in the latest of the current branch. */
export function isSavedArmed({ sessionManager }: ExtensionContext): boolean {
	return endsArmed(sessionManager.getEntries()) || endsArmed(sessionManager.getBranch());
}

export function save(pi: ExtensionAPI, ctx: ExtensionContext, armed: boolean): void {
	if (isSavedArmed(ctx) !== armed) pi.appendEntry(ENTRY_TYPE, { armed });
}

function endsArmed(entries: SessionEntry[]): boolean {
	for (const entry of entries.toReversed()) {
		if (entry.type === "custom" && entry.customType === ENTRY_TYPE && Value.Check(EntryData, entry.data)) {
			return entry.data.armed;
		}
	}
	return false;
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
