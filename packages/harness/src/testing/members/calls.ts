/** The types of the members of `pi` that do something. Each call is an action (`action.ts`). */

import type { ExtensionCommandContext, ExtensionUIContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Completion, Content, Images } from "../../core/pi-types.ts";
import type { Run, ToolResult } from "../../pi/events/types.ts";
import type { Replay } from "../../pi/replay/types.ts";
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

/** Whether an extension cancelled the change. */
export interface SessionChange {
	cancelled: boolean;
}

/** The current session, and what a person can do to it. Each goes through Pi's own runtime. */
export interface FakeSession {
	/** Every entry, of all branches, in the order written. */
	readonly entries: readonly SessionEntry[];
	/** The id of the entry that the next one will follow. */
	readonly leafId: string | null;
	/** As `/reload`. */
	reload(): Promise<void>;
	/** As `/new`. */
	new: () => Promise<SessionChange>;
	/** As `/fork`: a new session that ends before this user message, or with `position: "at"`, at any entry. */
	fork(entryId: string, options?: { position?: "before" | "at" }): Promise<SessionChange>;
	/** As `/tree`: moves to another entry of this session. A summary is a model request. */
	navigate(entryId: string, options?: Parameters<ExtensionCommandContext["navigateTree"]>[1]): Promise<SessionChange>;
	/** As `/compact`, however short the session. Queue the summary with `model.reply`. */
	compact(instructions?: string): Promise<SessionChange>;
	/** As `/resume`, with a session file among `files`. It goes on in the fake project, wherever it was recorded. */
	resume(path: string): Promise<SessionChange>;
	/** Runs a session file among `files` again in this session, and says where the outcome departs from it. */
	replay(path: string): Promise<Replay>;
	/** Quits Pi, and starts it again on what it saved of this session. */
	restart(): Promise<void>;
	/** As Escape: aborts the run, and waits for its end. */
	abort(): Promise<void>;
}

export interface RenderOptions {
	/** The columns that the renderer's component gets. 80 by default. */
	width?: number;
	/** As after ctrl+o. */
	expanded?: boolean;
}

export interface RenderToolOptions extends RenderOptions {
	/** For a call, the model is still writing the arguments. For a result, the tool is still running. */
	partial?: boolean;
}

export interface SnapshotOptions {
	/** The columns that the component gets. By default, those that it has on the screen. */
	width?: number;
}

/** What a tool gave. A result of `callTool` or `prompt` fits as it is. */
export interface RenderedResult {
	content?: string | Content;
	details?: unknown;
	isError?: boolean;
	/** The call's arguments, which the renderer gets as `context.args`. */
	input?: object;
}

/**
 * Draws one thing of an extension's, with or without a terminal.
 * Each resolves to that thing's own lines, without Pi's box or footer, colours or trailing spaces.
 */
export interface Render {
	/** A tool's `renderCall`. */
	toolCall(name: string, args?: object, options?: RenderToolOptions): Promise<string[]>;
	/** A tool's `renderResult`. */
	toolResult(name: string, result: RenderedResult, options?: RenderToolOptions): Promise<string[]>;
	/** What `registerMessageRenderer` registered. If it returns nothing, Pi's own rendering. */
	message(
		customType: string,
		message: { content?: string | Content; details?: unknown },
		options?: RenderOptions,
	): Promise<string[]>;
	/** What `registerEntryRenderer` registered, for an entry with this data. */
	entry(customType: string, data?: unknown, options?: RenderOptions): Promise<string[]>;
	/** The widget that is up under this key. */
	widget(key: string, options?: SnapshotOptions): Promise<string[]>;
	/** What `ui.setHeader` has put up. */
	header(options?: SnapshotOptions): Promise<string[]>;
	/** What `ui.setFooter` has put up. */
	footer(options?: SnapshotOptions): Promise<string[]>;
	/** What `ui.setEditorComponent` has put up. */
	editor(options?: SnapshotOptions): Promise<string[]>;
	/** The dialog or overlay that is open and on top, as the keys so far have left it. */
	dialog(options?: SnapshotOptions): Promise<string[]>;
	/** A component that is on no screen, built by a factory like that of `ui.custom`. It is then disposed. */
	component(factory: Parameters<ExtensionUIContext["custom"]>[0], options?: SnapshotOptions): Promise<string[]>;
}

export interface FakeAuth {
	/**
	 * Runs a provider's login flow and saves the credential in auth.json, as `/login` does. Its questions are `input`
	 * and `select` dialogs, and what it shows is in `ui.notifications`. Rejects if the flow fails or is cancelled.
	 * @param method By default `"oauth"`, if the provider has it.
	 */
	login(provider: string, method?: "oauth" | "api_key"): Promise<void>;
}
