import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Unsaved } from "../../core/faults/fault.ts";

/** The parts of a session that an extension may fill with anything. */
function partsOf({ sessionManager, messages }: AgentSession): Unsaved[] {
	const ofEntries = sessionManager
		.getEntries()
		.flatMap((entry): Unsaved[] =>
			entry.type === "custom" ? [{ kind: "entry", name: entry.customType, value: entry.data }] : [],
		);
	// A message that could not be saved is among these, and has no entry.
	const ofMessages = messages.flatMap((message): Unsaved[] => {
		if (message.role === "toolResult") return [{ kind: "result", name: message.toolName, value: message.details }];
		return message.role === "custom" ? [{ kind: "message", name: message.customType, value: message.details }] : [];
	});
	return [...ofEntries, ...ofMessages];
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
export function findUnsaved(session: AgentSession): Unsaved | undefined {
	return partsOf(session).find(breaksPi);
}
