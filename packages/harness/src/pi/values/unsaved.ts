import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Unsaved } from "../../core/faults/fault.ts";

/** The part of an entry that an extension may fill with anything. */
function partOf(entry: SessionEntry): Unsaved | undefined {
	if (entry.type === "custom") return { kind: "entry", name: entry.customType, value: entry.data };
	if (entry.type === "custom_message") return { kind: "message", name: entry.customType, value: entry.details };
	if (entry.type !== "message" || entry.message.role !== "toolResult") return undefined;
	return { kind: "result", name: entry.message.toolName, value: entry.message.details };
}

function breaksPi({ kind, value }: Unsaved): boolean {
	try {
		JSON.stringify(value);
		// Pi also copies all that the model may see.
		if (kind !== "entry") structuredClone(value);
		return false;
	} catch {
		return true;
	}
}

/** The value that made a run fail, if it is one that Pi holds and can't save or copy. */
export function findUnsaved(entries: readonly SessionEntry[]): Unsaved | undefined {
	return entries.flatMap((entry) => partOf(entry) ?? []).find(breaksPi);
}
