import type { ModelRequest, Step } from "../model/types.ts";
import type { Completion, Content, Images } from "../pi-types.ts";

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

export interface PromptOptions {
	images?: Images;
	/** For a prompt sent during a run. The call then resolves once it is queued, and that run takes its steps. */
	streamingBehavior?: "steer" | "followUp";
}

export interface Runs {
	/** Sends a prompt as if it were typed, and resolves when Pi has settled. The script has a step for each request. */
	prompt(text: string, script?: readonly Step[], options?: PromptOptions): Promise<Run>;
	/**
	 * A whole run in which the model makes this one call: validation, hooks, execution and session history.
	 * It fires no `input`, and adds nothing to `model.requests`.
	 */
	callTool(name: string, args?: object): Promise<ToolResult>;
	/** Runs a slash command: an extension's, a prompt template or `/skill:name`. One that doesn't exist is a fault. */
	command(line: string, script?: readonly Step[]): Promise<Run>;
}

/** What a person triggers from Pi's editor. */
export interface Editor {
	/** What the editor offers after this text: commands for `"/pl"`, a command's arguments for `"/plan o"`. */
	completions(text: string): Promise<Completion[]>;
	/** Presses an extension's shortcut, such as `"ctrl+alt+p"`. */
	shortcut(key: string): Promise<void>;
}
