/** Types of pi-ai and pi-tui, named through Pi: a project that installs only Pi can't always import those. */
import type {
	AgentSession,
	ContextEvent,
	InputEvent,
	RegisteredCommand,
	ToolResultEvent,
} from "@earendil-works/pi-coding-agent";

export type AgentMessage = ContextEvent["messages"][number];
export type AssistantMessage = Extract<AgentMessage, { role: "assistant" }>;
export type ToolResultMessage = Extract<AgentMessage, { role: "toolResult" }>;
export type ModelMessage = Extract<AgentMessage, { role: "user" | "assistant" | "toolResult" }>;
export type ToolDeclaration = NonNullable<Extract<AgentMessage, { role: "system" }>["toolsAdded"]>[number];
export type Content = ToolResultEvent["content"];
export type Images = NonNullable<InputEvent["images"]>;
export type Model = NonNullable<AgentSession["model"]>;
export type Credential = Awaited<ReturnType<AgentSession["modelRuntime"]["login"]>>;
export type Settings = ReturnType<AgentSession["settingsManager"]["getGlobalSettings"]>;
export type Completion = NonNullable<
	Awaited<ReturnType<NonNullable<RegisteredCommand["getArgumentCompletions"]>>>
>[number];
