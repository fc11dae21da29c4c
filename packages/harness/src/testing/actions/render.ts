import type { Component } from "@earendil-works/pi-tui";
import type { Content } from "../../core/pi-types.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import { createToolRow, renderersOf, type ToolRow, type ToolSlot } from "../../pi/drawing/tool-row.ts";
import type { Expandable } from "../../pi/host/internals.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Render, RenderedResult, RenderToolOptions } from "../members/render.ts";
import type { Definitions } from "./definition.ts";

type Options = Required<RenderToolOptions>;

const DEFAULTS: Options = { width: 80, expanded: false, partial: false };

function withDefaults(options: RenderToolOptions = {}): Options {
	if (!isPlainObject(options as unknown) || Object.keys(options).some((name) => !(name in DEFAULTS))) {
		throw new TypeError(`The options of render are { width, expanded, partial }, not ${show(options)}.`);
	}
	const { width = DEFAULTS.width, expanded = DEFAULTS.expanded, partial = DEFAULTS.partial } = options;
	if (!Number.isInteger(width) || width < 1)
		throw new TypeError(`A width is a positive whole number, not ${show(width)}.`);
	return { width, expanded, partial };
}

function toResult({
	content = [],
	details,
	isError = false,
}: RenderedResult): Parameters<ToolRow["row"]["updateResult"]>[0] {
	const blocks: Content = typeof content === "string" ? [{ type: "text", text: content }] : content;
	return { content: blocks, details, isError, durationMs: 0 };
}

/** What Pi's component for a message or an entry shows below its blank line. */
function innerOf(outer: Expandable, expanded: boolean): Component | undefined {
	outer.setExpanded(expanded);
	return outer.children.at(-1);
}

function checkObject(value: unknown, expected: string): void {
	if (!isPlainObject(value)) throw new TypeError(`Give render ${expected}, not ${show(value)}.`);
}

/** Makes an action of `build`, which gives the renderer's component and may name what to do once that is drawn. */
function drawn<Given extends { options?: RenderToolOptions }>(
	build: (action: Given, wiring: Wiring, options: Options, after: (end: () => void) => void) => Component | undefined,
): (action: Given, wiring: Wiring) => string[] {
	return (action, wiring) => {
		const options = withDefaults(action.options);
		const ends: (() => void)[] = [];
		const lines = wiring.drawing.anew(
			() => build(action, wiring, options, (end) => ends.push(end))?.render(options.width) ?? [],
		);
		for (const end of ends) wiring.drawing.muted(end);
		return lines.map((line) => wiring.host.tui.stripTerminalSequences(line).trimEnd());
	};
}

function missing(thing: "message" | "entry", name: string, { driver, core }: Wiring): never {
	const { extensions } = driver.session.resourceLoader.getExtensions();
	const known = extensions.flatMap((extension) => [...(extension[`${thing}Renderers`]?.keys() ?? [])]);
	throw core.faults.report({ code: "not-found", thing, name, known });
}

/** Takes a row up to the state before the one that the test asked for. */
function startRow(
	wiring: Wiring,
	name: string,
	args: unknown,
	wanted: ToolSlot,
	{ expanded, partial }: Options,
): ToolRow {
	const { host, drawing } = wiring;
	const { session } = wiring.driver;
	const has = (tool: string): boolean => renderersOf(host, session, tool)?.[wanted] !== undefined;
	if (!has(name)) {
		const known = session.getAllTools().flatMap((tool) => (has(tool.name) ? tool.name : []));
		throw wiring.core.faults.report({ code: "not-found", thing: wanted, name, known });
	}
	return drawing.muted(() => {
		const started = createToolRow({ host, session, drawing }, name, args, wanted);
		started.row.setExpanded(expanded);
		if (partial && wanted === "renderCall") return started;
		started.row.setArgsComplete();
		started.row.markExecutionStarted();
		return started;
	});
}

/** A renderer may tick until the result is final, as that of bash does. */
const abort = ({ row }: ToolRow): void => row.updateResult({ content: [], isError: true });

export const RENDER_ACTIONS: Definitions<`render${Capitalize<keyof Render>}`> = {
	renderToolCall: {
		call: ["render.toolCall", "name", "args", "options"],
		run: drawn(({ name, args = {} }, wiring, options, after) => {
			checkObject(args, "the call's arguments as an object");
			const started = startRow(wiring, name, args, "renderCall", options);
			after(() => abort(started));
			started.row.invalidate();
			return started.built();
		}),
	},
	renderToolResult: {
		call: ["render.toolResult", "name", "result", "options"],
		run: drawn(({ name, result }, wiring, options, after) => {
			checkObject(result, "a result, { content, details, isError, input }");
			const started = startRow(wiring, name, result.input ?? {}, "renderResult", options);
			if (options.partial) after(() => abort(started));
			started.row.updateResult(toResult(result), options.partial);
			return started.built();
		}),
	},
	renderMessage: {
		call: ["render.message", "customType", "message", "options"],
		run: drawn(({ customType, message }, wiring, { expanded }) => {
			checkObject(message, "a message, { content, details }");
			const { extensionRunner, settingsManager } = wiring.driver.session;
			const renderer = extensionRunner.getMessageRenderer(customType) ?? missing("message", customType, wiring);
			const { content = "", details } = message;
			const whole = { role: "custom", customType, content, details, display: true, timestamp: 0 } as const;
			const pad = settingsManager.getOutputPad();
			return innerOf(new wiring.host.pi.CustomMessageComponent(whole, renderer, undefined, pad), expanded);
		}),
	},
	renderEntry: {
		call: ["render.entry", "customType", "data", "options"],
		run: drawn(({ customType, data }, wiring, { expanded }) => {
			const { extensionRunner, settingsManager } = wiring.driver.session;
			const renderer = extensionRunner.getEntryRenderer(customType) ?? missing("entry", customType, wiring);
			const timestamp = new Date(0).toISOString();
			const entry = { type: "custom", customType, data, id: "entry_1", parentId: null, timestamp } as const;
			const pad = settingsManager.getOutputPad();
			return innerOf(new wiring.host.internals.CustomEntryComponent(entry, renderer, pad), expanded);
		}),
	},
};
