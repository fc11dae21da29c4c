import type { Extension, ExtensionEvent, ExtensionRunner } from "@earendil-works/pi-coding-agent";
import type { Journal } from "../../core/journal.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import { createHistory, type KeepList } from "../../core/values/history.ts";
import { createSeries, type KeepNext } from "../../core/values/series.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import { patchPi } from "../host/patches.ts";
import type { EventEntry } from "./types.ts";

/**
 * Adds an event to the journal, as it is now.
 * @param originals The messages that a context event has clones of.
 */
export type RecordEvent = (event: ExtensionEvent, originals?: readonly AgentMessage[]) => void;

/** The session's own entries and messages never change. Uncopied, they compare by identity. */
const asItIs = (item: unknown): unknown => item;

const BOUNDARY_LISTS = ["contextEntries", "contextMessages", "llmMessages"] as const;

export function createEventRecorder(journal: Journal): RecordEvent {
	const histories = new Map<string, KeepList>();
	const progress = new Map<string, KeepNext>();

	function history(name: string): KeepList {
		if (!histories.has(name)) histories.set(name, createHistory());
		return histories.get(name) as KeepList;
	}

	function copy(event: ExtensionEvent, originals?: readonly AgentMessage[]): ExtensionEvent {
		switch (event.type) {
			case "context":
			case "context_with_system": {
				const kept = { ...event };
				history(event.type)(kept, "messages", originals ?? event.messages, originals && asItIs);
				return kept;
			}
			case "turn_end":
			case "agent_before_settle": {
				const context = { ...event.context };
				for (const list of BOUNDARY_LISTS) history(list)(context, list, event.context[list], asItIs);
				return { ...snapshot({ ...event, context: undefined }), context };
			}
			case "tool_execution_update": {
				if (!progress.has(event.toolCallId)) progress.set(event.toolCallId, createSeries());
				const kept = {};
				progress.get(event.toolCallId)?.(kept, "event", event);
				return Reflect.get(kept, "event");
			}
			case "tool_execution_end":
				progress.delete(event.toolCallId);
				return snapshot(event);
			default:
				return snapshot(event);
		}
	}

	return (event, originals) => journal.add<EventEntry>({ kind: "event", event: copy(event, originals) });
}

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
