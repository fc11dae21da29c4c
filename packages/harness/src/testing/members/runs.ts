import type { Completion, Images } from "../../core/pi-types.ts";
import type { Run, ToolResult } from "../../pi/events/types.ts";
import type { Step } from "../../world/model/types.ts";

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
