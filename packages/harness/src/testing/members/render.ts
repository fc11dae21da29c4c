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

/** What a tool gave. A result of `callTool` or `prompt` fits as it is. */
export interface RenderedResult {
	content?: string | Content;
	details?: unknown;
	isError?: boolean;
	/** The call's arguments, which the renderer gets as `context.args`. */
	input?: object;
}

/**
 * Draws an extension's renderers as Pi calls them, with no terminal.
 * Each resolves to the renderer's own lines, without Pi's box around them, colours or trailing spaces.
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
}
