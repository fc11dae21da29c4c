/** Works out, from what the `pi` command showed, what the kit's summaries should say. */
import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { Data, Screen } from "../transcript/types.ts";

export function toolResultsOf(events: ExtensionEvent[], inputs: Map<string, unknown>): unknown[] {
	const results = events.flatMap((event) => (event.type === "turn_end" ? event.toolResults : []));
	return results.map(({ toolCallId, toolName, content, details, isError }) => {
		const eventsOf = (type: string): Data[] =>
			(events as unknown as Data[]).filter((event) => event.toolCallId === toolCallId && event.type === type);
		return {
			toolName,
			input: inputs.get(toolCallId) ?? eventsOf("tool_execution_start")[0]?.args,
			text: content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n"),
			content,
			details,
			isError,
			blocked: eventsOf("tool_call").length > eventsOf("tool_result").length,
			updates: eventsOf("tool_execution_update").map(({ partialResult }) => partialResult),
		};
	});
}

/** What a client shows after these UI requests. */
export function screenOf(requests: Data[]): Screen {
	const sent = (method: string): Data[] => requests.filter((request) => request.method === method);
	const uncoloured = (text: unknown): unknown =>
		Array.isArray(text) ? text.map(uncoloured) : text && plain(String(text));
	return {
		notifications: sent("notify").map((one) => ({ message: uncoloured(one.message), type: one.notifyType ?? "info" })),
		status: Object.fromEntries(sent("setStatus").map((one) => [one.statusKey, uncoloured(one.statusText)])),
		widgets: Object.fromEntries(sent("setWidget").map((one) => [one.widgetKey, uncoloured(one.widgetLines)])),
	};
}
