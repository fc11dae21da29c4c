import type { ToolExecutionComponent } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";
import type { Content } from "../../core/pi-types.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import { findWidget, isComponent, type Shown, topDialog } from "../../pi/drawing/index.ts";
import { endRow, rowsOf } from "../../pi/drawing/rows.ts";
import { createBlankTui, OFFSCREEN_SIZE, withOffscreen } from "../../pi/host/interactive-mode.ts";
import type { Expandable } from "../../pi/host/internals.ts";
import { shortenHome } from "../../pi/terminal/repeatable.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Render, RenderedResult, RenderToolOptions, SnapshotOptions } from "../members/calls.ts";
import type { ActionOf, Definitions } from "./definition.ts";

type Options = Required<RenderToolOptions>;

const DEFAULTS: Options = { width: OFFSCREEN_SIZE.columns, expanded: false, partial: false };

/** The options that were given, checked against those of `defaults` and laid over them. */
function withDefaults<Full extends { width: number }>(defaults: Full, options: Partial<Full> = {}): Full {
	if (!isPlainObject(options as unknown) || Object.keys(options).some((name) => !(name in defaults))) {
		throw new TypeError(`The options of render are { ${Object.keys(defaults).join(", ")} }, not ${show(options)}.`);
	}
	const full = {
		...defaults,
		...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
	};
	if (Number.isInteger(full.width) && full.width > 0) return full;
	throw new TypeError(`A width is a positive whole number, not ${show(full.width)}.`);
}

/** Lines that are the same on every run. */
function plain({ host, core }: Wiring, lines: readonly string[]): string[] {
	return lines.map((line) => shortenHome(core.scope.fs, host.tui.stripTerminalSequences(line)).trimEnd());
}

function toResult({
	content = [],
	details,
	isError = false,
}: RenderedResult): Parameters<ToolExecutionComponent["updateResult"]>[0] {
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
		const options = withDefaults(DEFAULTS, action.options);
		const ends: (() => void)[] = [];
		const lines = wiring.drawing.apart(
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

type ToolSlot = "renderCall" | "renderResult";

/** Draws a tool's row in each state that comes before the one that the test asked for, as Pi would have. */
function startRow(
	{ host, core, drawing, driver: { session } }: Wiring,
	call: { name: string; args: unknown },
	wanted: ToolSlot,
	{ expanded, partial }: Options,
): { row: ToolExecutionComponent; built(): Component | undefined } {
	const rows = rowsOf(host, session);
	const { renderShell, ...renderers } = rows.renderersOf(call.name) ?? {};
	if (!renderers[wanted]) {
		const known = session.getAllTools().flatMap(({ name }) => (rows.renderersOf(name)?.[wanted] ? name : []));
		throw core.faults.report({ code: "not-found", thing: wanted, name: call.name, known });
	}
	let built: Component | undefined;

	function keeping<Args extends unknown[]>(slot: ToolSlot, render: (...args: Args) => Component): typeof render {
		return (...given) => {
			// The other renderer runs for the state that they share. The test may have left out what it needs.
			if (slot !== wanted) return drawing.muted(() => render(...given));
			built = undefined;
			built = render(...given);
			return built;
		};
	}

	const renderCall = renderers.renderCall && keeping("renderCall", renderers.renderCall);
	const renderResult = renderers.renderResult && keeping("renderResult", renderers.renderResult);
	return drawing.muted(() => {
		const row = rows.tool({ ...call, id: "call_1" }, { renderShell, renderCall, renderResult });
		row.setExpanded(expanded);
		if (!partial || wanted === "renderResult") {
			row.setArgsComplete();
			row.markExecutionStarted();
		}
		return { row, built: () => built };
	});
}

/** Runs `work` while the terminal says that it has this many columns, since a component may ask it. */
function withColumns<T>({ terminal }: TUI, columns: number, work: () => T): T {
	const real = Object.getOwnPropertyDescriptor(terminal, "columns") as PropertyDescriptor;
	Object.defineProperty(terminal, "columns", { value: columns, configurable: true });
	try {
		return work();
	} finally {
		Object.defineProperty(terminal, "columns", real);
	}
}

/** Draws a component that is up, as if it had never had another width, and leaves it as the screen needs it. */
function snapshotOf(wiring: Wiring, { component, tui, drawn }: Shown, options: SnapshotOptions | undefined): string[] {
	const { drawing, driver } = wiring;
	driver.draw();
	const { columns } = tui.terminal;
	const { width } = withDefaults({ width: drawing.lastFrameOf(component)?.width ?? columns }, options);
	// A component may keep its lines until it is invalidated.
	const invalidate = (): void => drawing.safely(driver.session, () => component.invalidate?.());
	invalidate();
	const lines = drawing.apart(() =>
		withColumns(tui, drawn.kind === "overlay" ? columns : width, () => component.render(width)),
	);
	invalidate();
	return plain(wiring, lines);
}

function renderWidget({ key, options }: ActionOf<"renderWidget">, wiring: Wiring): string[] {
	const { host, core, world, drawing, driver } = wiring;
	const widget = findWidget(drawing.shown, key);
	if (widget) return snapshotOf(wiring, widget, options);
	const { widgets, calls } = world.user.member;
	if (!Object.hasOwn(widgets, key)) {
		throw core.faults.report({ code: "not-found", thing: "widget", name: key, known: Object.keys(widgets) });
	}
	const { width } = withDefaults({ width: wiring.terminal?.columns() ?? DEFAULTS.width }, options);
	const list = calls.findLast(
		({ method, args }) => method === "setWidget" && args[0] === key && Array.isArray(args[1]),
	);
	return plain(
		wiring,
		withOffscreen(host, driver.session, ({ drawList }) => drawList(list?.args[1] as string[], width)),
	);
}

function renderPlace(kind: "header" | "footer" | "editor") {
	return ({ options }: { options?: SnapshotOptions }, wiring: Wiring): string[] => {
		const shown = [...wiring.drawing.shown].find(({ drawn }) => drawn.kind === kind);
		if (shown) return snapshotOf(wiring, shown, options);
		throw wiring.core.faults.report({ code: "not-found", thing: "component", name: kind, known: [] });
	};
}

async function renderDialog({ options }: ActionOf<"renderDialog">, wiring: Wiring): Promise<string[]> {
	// A call that the test left un-awaited may still be on its way to the dialog.
	await wiring.activity.afterKey(() => false);
	const dialog = topDialog(wiring.drawing.shown);
	if (dialog) return snapshotOf(wiring, dialog, options);
	throw wiring.core.faults.report({ code: "not-found", thing: "dialog", name: "", known: [] });
}

async function renderComponent({ factory, options }: ActionOf<"renderComponent">, wiring: Wiring): Promise<string[]> {
	const { host, core, drawing } = wiring;
	if (typeof factory !== "function") {
		throw new TypeError(
			`Give render.component a factory, such as (tui, theme) => new MyList(theme), not ${show(factory)}.`,
		);
	}
	const { width } = withDefaults({ width: DEFAULTS.width }, options);
	const built = await factory(createBlankTui(host, width), host.internals.theme, wiring.keybindings(), () => {});
	const drawn = { kind: "component" } as const;
	if (!isComponent(built))
		throw core.faults.report({ code: "renderer-failed", problem: "no-component", drawn, value: built });
	try {
		const watched = drawing.watch({ render: (at) => built.render(at), invalidate() {} }, drawn, undefined);
		return plain(
			wiring,
			drawing.apart(() => watched.render(width)),
		);
	} finally {
		built.dispose?.();
	}
}

export const RENDER_ACTIONS: Definitions<`render${Capitalize<keyof Render>}`> = {
	renderToolCall: {
		call: ["render.toolCall", "name", "args", "options"],
		run: drawn(({ name, args = {} }, wiring, options, after) => {
			checkObject(args, "the call's arguments as an object");
			const started = startRow(wiring, { name, args }, "renderCall", options);
			after(() => endRow(started.row));
			started.row.invalidate();
			return started.built();
		}),
	},
	renderToolResult: {
		call: ["render.toolResult", "name", "result", "options"],
		run: drawn(({ name, result }, wiring, options, after) => {
			checkObject(result, "a result, { content, details, isError, input }");
			const started = startRow(wiring, { name, args: result.input ?? {} }, "renderResult", options);
			if (options.partial) after(() => endRow(started.row));
			started.row.updateResult(toResult(result), options.partial);
			return started.built();
		}),
	},
	renderMessage: {
		call: ["render.message", "customType", "message", "options"],
		run: drawn(({ customType, message }, wiring, { expanded }) => {
			checkObject(message, "a message, { content, details }");
			const { session } = wiring.driver;
			const renderer = session.extensionRunner.getMessageRenderer(customType) ?? missing("message", customType, wiring);
			const { content = "", details } = message;
			const whole = { role: "custom", customType, content, details, display: true, timestamp: 0 } as const;
			return innerOf(rowsOf(wiring.host, session).message(whole, renderer), expanded);
		}),
	},
	renderEntry: {
		call: ["render.entry", "customType", "data", "options"],
		run: drawn(({ customType, data }, wiring, { expanded }) => {
			const { session } = wiring.driver;
			const renderer = session.extensionRunner.getEntryRenderer(customType) ?? missing("entry", customType, wiring);
			const timestamp = new Date(0).toISOString();
			const entry = { type: "custom", customType, data, id: "entry_1", parentId: null, timestamp } as const;
			return innerOf(rowsOf(wiring.host, session).entry(entry, renderer), expanded);
		}),
	},
	renderWidget: { call: ["render.widget", "key", "options"], run: renderWidget },
	renderHeader: { call: ["render.header", "options"], run: renderPlace("header") },
	renderFooter: { call: ["render.footer", "options"], run: renderPlace("footer") },
	renderEditor: { call: ["render.editor", "options"], run: renderPlace("editor") },
	renderDialog: { call: ["render.dialog", "options"], waitsItself: true, run: renderDialog },
	renderComponent: { call: ["render.component", "factory", "options"], run: renderComponent },
};
