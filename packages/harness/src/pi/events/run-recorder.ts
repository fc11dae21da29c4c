import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { Journal } from "../../core/journal.ts";
import type { AssistantMessage, ToolResultMessage } from "../../core/pi-types.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import { textOf } from "../../core/values/text.ts";
import type { ModelRequest } from "../../world/model/types.ts";
import type { EventEntry, Run, ToolResult } from "./types.ts";

export interface RunRecorder {
	onEvent(event: ExtensionEvent): void;
	onBlocked(toolCallId: string): void;
	/** Starts to record. The result stops, and gives the run. */
	begin(): () => Run;
	/** Records from now on. The result gives the run so far. */
	follow(): () => Run;
}

interface Recording {
	calls: Map<string, Pick<ToolResult, "input" | "blocked" | "updates">>;
	/** Not copied, because Pi replaces a message in place when a `message_end` handler says so. */
	results: ToolResultMessage[];
	reply?: AssistantMessage;
}

function note(recording: Recording, event: ExtensionEvent): void {
	const call = "toolCallId" in event ? recording.calls.get(event.toolCallId) : undefined;
	if (event.type === "tool_execution_start") {
		recording.calls.set(event.toolCallId, { input: event.args, blocked: false, updates: [] });
	} else if (event.type === "tool_call" && call) {
		call.input = event.input;
	} else if (event.type === "message_end") {
		if (event.message.role === "assistant") recording.reply = event.message;
		if (event.message.role === "toolResult") recording.results.push(event.message);
	}
}

function toolResultsOf({ calls, results }: Recording): ToolResult[] {
	return results.flatMap(({ toolCallId, toolName, content, details, isError }) => {
		const call = calls.get(toolCallId);
		if (!call) return [];
		const { updates, ...rest } = call;
		return [{ ...snapshot({ toolName, text: textOf(content), content, details, isError, ...rest }), updates }];
	});
}

export function createRunRecorder(journal: Journal, requests: readonly ModelRequest[]): RunRecorder {
	const recordings = new Set<Recording>();
	// A tool may send thousands of updates, so they are the journal's copies, which share what is unchanged.
	journal.listen((entry) => {
		const { event } = entry as Partial<EventEntry>;
		if (event?.type !== "tool_execution_update") return;
		for (const { calls } of recordings) calls.get(event.toolCallId)?.updates.push(event.partialResult);
	});

	function record(): { recording: Recording; soFar(): Run } {
		const recording: Recording = { calls: new Map(), results: [] };
		const firstRequest = requests.length;
		recordings.add(recording);
		const soFar = (): Run => ({
			text: textOf(recording.reply?.content),
			toolResults: toolResultsOf(recording),
			requests: requests.slice(firstRequest),
		});
		return { recording, soFar };
	}

	return {
		onEvent(event) {
			for (const recording of recordings) note(recording, event);
		},
		onBlocked(toolCallId) {
			for (const { calls } of recordings) Object.assign(calls.get(toolCallId) ?? {}, { blocked: true });
		},
		follow: () => record().soFar,
		begin() {
			const { recording, soFar } = record();
			return () => {
				recordings.delete(recording);
				return soFar();
			};
		},
	};
}
