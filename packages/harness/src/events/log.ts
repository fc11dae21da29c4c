import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { createHistory, type KeepList } from "../recording/history.ts";
import { snapshot } from "../recording/snapshot.ts";

export interface EventLog {
	readonly events: readonly ExtensionEvent[];
	record(event: ExtensionEvent): void;
}

export function createEventLog(): EventLog {
	const events: ExtensionEvent[] = [];
	const histories = new Map<string, KeepList>();

	/** Copies `source`, whose `lists` each hold the whole conversation. */
	function copyWithHistory<T extends object>(source: T, owner: string, lists: (keyof T & string)[]): T {
		const copy = snapshot({ ...source, ...Object.fromEntries(lists.map((key) => [key, undefined])) });
		for (const key of lists) {
			const keep = histories.get(`${owner}.${key}`) ?? createHistory();
			histories.set(`${owner}.${key}`, keep);
			keep(copy, key, source[key] as unknown[]);
		}
		return copy;
	}

	function copy(event: ExtensionEvent): ExtensionEvent {
		switch (event.type) {
			case "context":
			case "context_with_system":
				return copyWithHistory(event, event.type, ["messages"]);
			case "turn_end":
			case "agent_before_settle":
				return {
					...snapshot({ ...event, context: undefined }),
					context: copyWithHistory(event.context, "boundary", ["contextEntries", "contextMessages", "llmMessages"]),
				};
			default:
				return snapshot(event);
		}
	}

	return { events, record: (event) => void events.push(copy(event)) };
}
