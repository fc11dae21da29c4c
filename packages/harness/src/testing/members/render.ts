import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Content } from "../../core/pi-types.ts";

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
