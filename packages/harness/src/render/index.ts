import type { Component } from "@earendil-works/pi-tui";
import type { Calls } from "../actions/calls.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Expandable } from "../host/internals.ts";
import type { Content } from "../pi-types.ts";
import { isPlainObject } from "../recording/snapshot.ts";
import type { Driver } from "../session/driver.ts";
import type { World } from "../world.ts";
import { createToolRow, renderersOf, type ToolRow, type ToolSlot } from "./tool-row.ts";
import type { Render, RenderedResult, RenderToolOptions } from "./types.ts";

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

export function createRender({ host, faults, drawing }: World, driver: Driver, calls: Calls): Render {
	/** @param build Gives the renderer's component, and may name what to do once that is drawn. */
	function draw(
		given: RenderToolOptions | undefined,
		build: (options: Options, after: (end: () => void) => void) => Component | undefined,
	): Promise<string[]> {
		return calls.act(async () => {
			const options = withDefaults(given);
			const ends: (() => void)[] = [];
			const lines = drawing.anew(() => build(options, (end) => ends.push(end))?.render(options.width) ?? []);
			for (const end of ends) drawing.muted(end);
			return lines.map((line) => host.tui.stripTerminalSequences(line).trimEnd());
		});
	}

	function checkTool(name: string, slot: ToolSlot): void {
		const { session } = driver;
		const has = (tool: string): boolean => renderersOf(host, session, tool)?.[slot] !== undefined;
		if (has(name)) return;
		const others = session.getAllTools().flatMap((tool) => (has(tool.name) ? tool.name : []));
		throw faults.report("not-found", `No tool ${show(name)} has a ${slot}.\nTools with one: ${listOf(others)}.`);
	}

	function missing(kind: "message" | "entry", customType: string): never {
		const { extensions } = driver.session.resourceLoader.getExtensions();
		const types = extensions.flatMap((extension) => [...(extension[`${kind}Renderers`]?.keys() ?? [])]);
		throw faults.report("not-found", `There is no ${kind} renderer for ${show(customType)}.\nTypes: ${listOf(types)}.`);
	}

	/** Takes a row up to the state before the one that the test asked for. */
	function startRow(name: string, args: unknown, wanted: ToolSlot, { expanded, partial }: Options): ToolRow {
		checkTool(name, wanted);
		return drawing.muted(() => {
			const started = createToolRow({ host, session: driver.session, drawing }, name, args, wanted);
			started.row.setExpanded(expanded);
			if (partial && wanted === "renderCall") return started;
			started.row.setArgsComplete();
			started.row.markExecutionStarted();
			return started;
		});
	}

	/** A renderer may tick until the result is final, as that of bash does. */
	const abort = ({ row }: ToolRow): void => row.updateResult({ content: [], isError: true });

	return {
		toolCall: (name, args = {}, given = {}) =>
			draw(given, (options, after) => {
				checkObject(args, "the call's arguments as an object");
				const started = startRow(name, args, "renderCall", options);
				after(() => abort(started));
				started.row.invalidate();
				return started.built();
			}),
		toolResult: (name, result, given) =>
			draw(given, (options, after) => {
				checkObject(result, "a result, { content, details, isError, input }");
				const started = startRow(name, result.input ?? {}, "renderResult", options);
				if (options.partial) after(() => abort(started));
				started.row.updateResult(toResult(result), options.partial);
				return started.built();
			}),
		message: (customType, message, given) =>
			draw(given, ({ expanded }) => {
				checkObject(message, "a message, { content, details }");
				const { extensionRunner, settingsManager } = driver.session;
				const renderer = extensionRunner.getMessageRenderer(customType) ?? missing("message", customType);
				const { content = "", details } = message;
				const whole = { role: "custom", customType, content, details, display: true, timestamp: 0 } as const;
				const pad = settingsManager.getOutputPad();
				return innerOf(new host.pi.CustomMessageComponent(whole, renderer, undefined, pad), expanded);
			}),
		entry: (customType, data, given) =>
			draw(given, ({ expanded }) => {
				const { extensionRunner, settingsManager } = driver.session;
				const renderer = extensionRunner.getEntryRenderer(customType) ?? missing("entry", customType);
				const timestamp = new Date(0).toISOString();
				const entry = { type: "custom", customType, data, id: "entry_1", parentId: null, timestamp } as const;
				const pad = settingsManager.getOutputPad();
				return innerOf(new host.internals.CustomEntryComponent(entry, renderer, pad), expanded);
			}),
	};
}
