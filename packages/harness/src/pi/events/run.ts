import type { Content } from "../../core/pi-types.ts";
import type { ModelRequest } from "../../world/model/types.ts";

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
