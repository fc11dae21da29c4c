import type { Extension, ExtensionEvent, ExtensionRunner } from "@earendil-works/pi-coding-agent";
import type { AgentMessage } from "../pi-types.ts";
import type { EventLog } from "./log.ts";

/**
 * Logs the events of one runner, as the kit's own handlers get them. Those run before all others.
 * Pi's work for an event grows with the session, and this keeps a listener from multiplying it.
 */
export function listenTo(runner: ExtensionRunner, extensions: readonly Extension[], log: EventLog): EventLog["record"] {
	const { emit, emitBoundary, emitContext } = runner;
	let uncloned: readonly AgentMessage[] = [];

	runner.emit = (event) => {
		// The kit can't have a handler for this one: any handler silences an error of Pi's.
		if (event.type === "mcp_servers_change") log.record(event);
		return emit.call(runner, event) as never;
	};

	runner.emitBoundary = (event, build) => {
		// Pi projects the whole session again after each handler, and the kit's changes nothing.
		let first: ReturnType<typeof build>;
		let builds = 0;
		return emitBoundary.call(runner, event, (entries) => {
			if (++builds === 1) first = build(entries);
			return builds <= 2 ? first : build(entries);
		});
	};

	runner.emitContext = (messages) => {
		uncloned = messages;
		return emitContext.call(runner, messages);
	};

	/** The session's own messages, as long as no other handler can have changed Pi's clones of them. */
	function originalsOf({ type }: ExtensionEvent): readonly AgentMessage[] | undefined {
		if (type === "context") return uncloned.filter(({ role }) => role !== "system");
		if (type !== "context_with_system") return undefined;
		return extensions.filter(({ handlers }) => handlers.has("context")).length === 1 ? uncloned : undefined;
	}

	return (event) => log.record(event, originalsOf(event));
}
