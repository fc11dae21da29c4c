import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { textOf } from "../content.ts";
import type { ModelRequest } from "../model/types.ts";
import type { AssistantMessage, Content, ToolResultMessage } from "../pi-types.ts";
import { snapshot } from "../recording/snapshot.ts";

/** What came of one of the model's tool calls. */
export interface ToolResult {
	toolName: string;
	/** The arguments, as `tool_call` handlers left them. */
	input: Record<string, unknown>;
	/** The text of `content`. */
	text: string;
	/** What the model is told. */
	content: Content;
	details: unknown;
	/** True for a call that was invalid, blocked or failed. */
	isError: boolean;
	/** Whether a `tool_call` handler stopped it. `text` is then the reason. */
	blocked: boolean;
	/** The partial results that the tool sent while it ran. */
	updates: { content: Content; details: unknown }[];
}

/** What happened between a call and Pi's settling. */
export interface Run {
	/** The text of the model's last message. */
	text: string;
	/** One for each of the model's tool calls, in the order made. */
	toolResults: ToolResult[];
	requests: ModelRequest[];
}

export interface RunRecorder {
	onEvent(event: ExtensionEvent): void;
	onBlocked(toolCallId: string): void;
	/** Starts to record. The result stops, and gives the run. */
	begin(): () => Run;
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
	} else if (event.type === "tool_execution_update") {
		call?.updates.push(snapshot(event.partialResult));
	} else if (event.type === "message_end") {
		if (event.message.role === "assistant") recording.reply = event.message;
		if (event.message.role === "toolResult") recording.results.push(event.message);
	}
}

function toolResultsOf({ calls, results }: Recording): ToolResult[] {
	return results.flatMap(({ toolCallId, toolName, content, details, isError }) => {
		const call = calls.get(toolCallId);
		return call ? [snapshot({ toolName, text: textOf(content), content, details, isError, ...call })] : [];
	});
}

export function createRunRecorder(requests: readonly ModelRequest[]): RunRecorder {
	const recordings = new Set<Recording>();
	return {
		onEvent(event) {
			for (const recording of recordings) note(recording, event);
		},
		onBlocked(toolCallId) {
			for (const { calls } of recordings) Object.assign(calls.get(toolCallId) ?? {}, { blocked: true });
		},
		begin() {
			const recording: Recording = { calls: new Map(), results: [] };
			const firstRequest = requests.length;
			recordings.add(recording);
			return () => {
				recordings.delete(recording);
				const text = textOf(recording.reply?.content);
				return { text, toolResults: toolResultsOf(recording), requests: requests.slice(firstRequest) };
			};
		},
	};
}
