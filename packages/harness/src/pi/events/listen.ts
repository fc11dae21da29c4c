import type { Extension, ExtensionEvent, ExtensionRunner } from "@earendil-works/pi-coding-agent";
import type { AgentMessage } from "../../core/pi-types.ts";
import { patchPi } from "../host/patches.ts";
import type { RecordEvent } from "./log.ts";

/**
 * Logs the events of one runner, as the kit's own handlers get them. Those run before all others.
 * Pi's work for an event grows with the session, and this keeps a listener from multiplying it.
 */
export function listenTo(runner: ExtensionRunner, extensions: readonly Extension[], record: RecordEvent): RecordEvent {
	let uncloned: readonly AgentMessage[] = [];

	patchPi(runner, "emit", "journal", (emit, [event]) => {
		// The kit can't have a handler for this event, because any handler silences an error of Pi's.
		if (event.type === "mcp_servers_change") record(event);
		return emit(event);
	});

	patchPi(runner, "emitBoundary", "journal", (emit, [event, build]) => {
		// Pi projects the whole session again after each handler. The kit's own changes nothing, so that is skipped.
		let first: ReturnType<typeof build>;
		let builds = 0;
		return emit(event, (entries) => {
			if (++builds === 1) first = build(entries);
			return builds <= 2 ? first : build(entries);
		});
	});

	patchPi(runner, "emitContext", "journal", (emit, [messages]) => {
		uncloned = messages;
		return emit(messages);
	});

	/** The session's own messages, as long as no other handler can have changed Pi's clones of them. */
	function originalsOf({ type }: ExtensionEvent): readonly AgentMessage[] | undefined {
		if (type === "context") return uncloned.filter(({ role }) => role !== "system");
		if (type !== "context_with_system") return undefined;
		return extensions.filter(({ handlers }) => handlers.has("context")).length === 1 ? uncloned : undefined;
	}

	return (event) => record(event, originalsOf(event));
}
