import type * as Pi from "@earendil-works/pi-coding-agent";
import type { AgentMessage, Content, Images } from "../../core/pi-types.ts";
import type { ModelRequest } from "../../world/model/types.ts";

/** The name of any event of the installed Pi. */
export type EventName = Pi.ExtensionEvent["type"];

/** An event as its handlers see it. */
export type EventOf<Name extends EventName> = Extract<Pi.ExtensionEvent, { type: Name }>;

export interface EventEntry {
	readonly kind: "event";
	readonly event: Pi.ExtensionEvent;
}

type BuiltInCall = Pi.ToolCallEvent extends infer Call
	? Call extends Pi.ToolCallEvent
		? string extends Call["toolName"]
			? never
			: Call
		: never
	: never;

/** The arguments of a tool: Pi's own type for a built-in one, and any object for another. */
export type ToolInput<Tool extends string, Other = Record<string, unknown>> = Tool extends BuiltInCall["toolName"]
	? Extract<BuiltInCall, { toolName: Tool }>["input"]
	: Other;

interface ToolPayload<Tool extends string> {
	toolName: Tool;
	input: ToolInput<NoInfer<Tool>, object>;
	toolCallId?: string;
	parentToolCallId?: string;
}

/** The fields of an event, of which only `Needed` must be given. */
type Fields<Name extends EventName, Needed extends keyof EventOf<Name> = never> = Pick<EventOf<Name>, Needed> &
	Partial<Omit<EventOf<Name>, "type" | "entries" | "continue" | "context">>;

type CustomMessage = Pi.BeforeAgentStartCustomEvent["message"];

interface Payloads<Tool extends string> {
	tool_call: ToolPayload<Tool>;
	tool_result: ToolPayload<Tool> &
		Partial<Pick<Pi.ToolResultEvent, "isError" | "structuredContent" | "usage">> & {
			content?: string | Content;
			details?: unknown;
		};
	input: Fields<"input", "text">;
	user_bash: Fields<"user_bash", "command">;
	before_agent_start:
		| { prompt?: string; images?: Images; message?: never }
		| { message: Pick<CustomMessage, "customType" | "content"> & Partial<CustomMessage>; prompt?: never };
	session_before_compact: Omit<Fields<"session_before_compact">, "preparation"> & {
		preparation?: Partial<Pi.SessionBeforeCompactEvent["preparation"]>;
	};
	session_before_tree: Omit<Fields<"session_before_tree">, "preparation"> & {
		preparation?: Partial<Pi.SessionBeforeTreeEvent["preparation"]>;
	};
	agent_start: Record<string, never>;
}

/** What `fire` takes for an event. The kit fills in the rest. */
export type FirePayload<Name extends EventName, Tool extends string = string> = Name extends keyof Payloads<Tool>
	? Payloads<Tool>[Name]
	: Fields<Name>;

type Emitted<Method extends keyof Pi.ExtensionRunner> = Pi.ExtensionRunner[Method] extends (
	...args: never[]
) => Promise<infer Result>
	? Result
	: never;

interface Results<Tool extends string> {
	tool_call: { blocked: boolean; reason?: string; terminate?: boolean; input: ToolInput<Tool> };
	tool_result: Pick<Pi.ToolResultEventResult, "structuredContent" | "usage"> & {
		text: string;
		content: Content;
		details: unknown;
		isError: boolean;
	};
	input: { action: Pi.InputEventResult["action"]; text: string; images?: Images };
	before_agent_start: {
		systemPrompt: string;
		systemPromptOptions: Pi.NormalizedBuildSystemPromptOptions;
		messages: NonNullable<Pi.BeforeAgentStartEventResult["message"]>[];
	};
	project_trust: Pi.ProjectTrustEventResult;
	resources_discover: Required<Pi.ResourcesDiscoverResult>;
	session_before_switch: Pi.SessionBeforeSwitchResult;
	session_before_fork: Pi.SessionBeforeForkResult;
	session_before_compact: Pi.SessionBeforeCompactResult;
	session_before_tree: Pi.SessionBeforeTreeResult;
	context: { messages: AgentMessage[] };
	context_with_system: { messages: AgentMessage[] };
	cache_warming_decision: { action: Emitted<"emitCacheWarmingDecision"> };
	before_provider_request: { payload: unknown };
	before_provider_headers: { headers: Emitted<"emitBeforeProviderHeaders"> };
	message_end: { message: AgentMessage };
	turn_end: Required<Pi.BoundaryResult>;
	agent_before_settle: Required<Pi.BoundaryResult>;
	user_bash: Emitted<"emitUserBash">;
}

/** What Pi makes of all the handlers' results. Undefined for an event that only informs. */
export type FireResult<Name extends EventName, Tool extends string = string> = Name extends keyof Results<Tool>
	? Results<Tool>[Name]
	: undefined;

type NeedsPayload = "tool_call" | "tool_result" | "input" | "user_bash";

export interface Fire {
	<Name extends "tool_call" | "tool_result", Tool extends string>(
		event: Name,
		payload: { toolName: Tool } & NoInfer<FirePayload<Name, Tool>>,
	): Promise<FireResult<Name, Tool>>;
	<Name extends Exclude<EventName, "tool_call" | "tool_result">>(
		event: Name,
		...payload: Name extends NeedsPayload ? [payload: FirePayload<Name>] : [payload?: FirePayload<Name>]
	): Promise<FireResult<Name>>;
}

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
