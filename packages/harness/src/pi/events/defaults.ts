import type { AgentSession, BoundaryContextPreview } from "@earendil-works/pi-coding-agent";
import type { AssistantMessage, Model } from "../../core/pi-types.ts";
import type { Host } from "../host/load.ts";
import type { EventName, EventOf } from "./types.ts";

export interface Situation {
	host: Host;
	session: AgentSession;
	nextCallId(): string;
}

/** Fields that Pi's runner adds by itself. */
type Added = "type" | "entries" | "continue" | "context" | "systemPrompt" | "systemPromptOptions";

export type EventFields<Name extends EventName> = Name extends unknown
	? EventOf<Name> extends infer Event
		? Event extends unknown
			? Omit<Event, Added>
			: never
		: never
	: never;

const cwd = ({ session }: Situation): string => session.sessionManager.getCwd();
const leafId = ({ session }: Situation): string => session.sessionManager.getLeafId() ?? "";
// An instance always has a scripted model.
const model = ({ session }: Situation): Model => session.model as Model;
const signal = (): AbortSignal => new AbortController().signal;
const toolCall = (now: Situation): { toolCallId: string; toolName: string } => ({
	toolCallId: now.nextCallId(),
	toolName: "read",
});

function reply(now: Situation): AssistantMessage {
	const { api, provider, id } = model(now);
	return structuredClone({ ...now.host.ai.fauxAssistantMessage(""), api, provider, model: id });
}

/** A complete event of each kind, for what a test leaves out. An event that Pi adds doesn't compile until it is here. */
export const DEFAULTS: { [Name in EventName]: (now: Situation) => EventFields<Name> } = {
	project_trust: (now) => ({ cwd: cwd(now) }),
	resources_discover: (now) => ({ cwd: cwd(now), reason: "startup" }),
	mcp_servers_change: () => ({ servers: [] }),
	session_start: () => ({ reason: "startup" }),
	session_info_changed: ({ session }) => ({ name: session.sessionName }),
	session_before_switch: () => ({ reason: "new" }),
	session_before_fork: (now) => ({ entryId: leafId(now), position: "before" }),
	session_before_compact: (now) => ({
		preparation: {
			firstKeptEntryId: leafId(now),
			messagesToSummarize: now.session.messages.filter(({ role }) => role !== "system"),
			turnPrefixMessages: [],
			isSplitTurn: false,
			tokensBefore: now.session.getContextUsage()?.tokens ?? 0,
			fileOps: { read: new Set(), written: new Set(), edited: new Set() },
			settings: now.session.settingsManager.getCompactionSettings(),
		},
		branchEntries: now.session.sessionManager.getBranch(),
		reason: "manual",
		willRetry: false,
		signal: signal(),
	}),
	session_compact: (now) => ({
		compactionEntry: {
			type: "compaction",
			id: "compaction",
			parentId: leafId(now),
			timestamp: new Date().toISOString(),
			summary: "",
			firstKeptEntryId: leafId(now),
			tokensBefore: 0,
		},
		fromExtension: false,
		reason: "manual",
		willRetry: false,
	}),
	session_compact_failed: () => ({ reason: "manual", aborted: false, willRetry: false, fromExtension: false }),
	session_shutdown: () => ({ reason: "quit" }),
	session_before_tree: (now) => ({
		preparation: {
			targetId: leafId(now),
			oldLeafId: leafId(now),
			commonAncestorId: leafId(now),
			entriesToSummarize: [],
			userWantsSummary: false,
		},
		signal: signal(),
	}),
	session_tree: (now) => ({ newLeafId: leafId(now), oldLeafId: leafId(now) }),
	context: ({ session }) => ({ messages: session.messages.filter(({ role }) => role !== "system") }),
	context_with_system: ({ session }) => ({ messages: session.messages }),
	cache_warming_decision: () => ({ warmCost: 0, missCost: 0, continuationProbability: 1, action: "warm" }),
	before_provider_request: () => ({ payload: {} }),
	before_provider_headers: () => ({ headers: {} }),
	after_provider_response: () => ({ status: 200, headers: {} }),
	provider_stream_event: (now) => ({
		provider: model(now).provider,
		api: model(now).api,
		model: model(now).id,
		data: {},
	}),
	before_agent_start: () => ({ messageType: "user", prompt: "" }),
	agent_start: () => ({}),
	agent_end: () => ({ messages: [] }),
	agent_before_settle: () => ({ outcome: "completed" }),
	agent_settled: () => ({ aborted: false }),
	ui_prompt_start: () => ({ reason: "ui_prompt", kind: "confirm" }),
	ui_prompt_end: () => ({ reason: "ui_prompt", kind: "confirm" }),
	turn_start: () => ({ turnIndex: 0, timestamp: Date.now() }),
	turn_end: (now) => ({
		turnIndex: 0,
		message: reply(now),
		toolResults: [],
		messageEntryId: leafId(now),
		toolResultEntryIds: [],
		outcome: "completed",
	}),
	message_start: (now) => ({ message: reply(now) }),
	message_update: (now) => ({
		message: reply(now),
		assistantMessageEvent: { type: "text_delta", contentIndex: 0, delta: "", partial: reply(now) },
	}),
	message_end: (now) => ({ message: reply(now) }),
	tool_execution_start: (now) => ({ ...toolCall(now), args: {} }),
	tool_execution_update: (now) => ({ ...toolCall(now), args: {}, partialResult: { content: [], details: undefined } }),
	tool_execution_end: (now) => ({ ...toolCall(now), result: { content: [], details: undefined }, isError: false }),
	model_select: (now) => ({ model: model(now), previousModel: undefined, source: "set" }),
	thinking_level_select: ({ session }) => ({ level: session.thinkingLevel, previousLevel: session.thinkingLevel }),
	user_bash: (now) => ({ command: "", excludeFromContext: false, cwd: cwd(now) }),
	input: ({ session }) => ({
		text: "",
		source: session.extensionRunner.createContext().mode === "rpc" ? "rpc" : "interactive",
	}),
	tool_call: (now) => ({ ...toolCall(now), input: {} }),
	tool_result: (now) => ({ ...toolCall(now), input: {}, content: [], details: undefined, isError: false }),
};

/** The conversation as `turn_end` and `agent_before_settle` show it when they are fired outside a run. */
export function boundaryContext({ host, session }: Situation): BoundaryContextPreview {
	const { entries, messages } = session.sessionManager.buildSessionProjection();
	return {
		contextEntries: entries,
		contextMessages: messages,
		llmMessages: host.pi.convertToLlm(messages),
		pendingMessages: [],
		canContinue: false,
	};
}
