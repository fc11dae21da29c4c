import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";
import type { Drawn } from "../../core/faults/fault.ts";
import type { Journal } from "../../core/journal.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { placedAt } from "../../core/origin/function.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import type { FakeUi, Notification, UiCall, UiEntry } from "./types.ts";

/** Renders an extension's component, and reports what would break Pi's screen. The lines keep their colours. */
export type Draw = (
	component: Pick<Component, "render">,
	width: number,
	drawn: Drawn,
	extension?: string,
) => readonly string[];

/** A component that an extension has put on the screen. */
export interface Shown {
	readonly drawn: Drawn;
	readonly component: Component;
	readonly extension: string | undefined;
	columns(): number;
}

export interface UiRecorder extends Pick<FakeUi, "calls" | "notifications" | "status" | "widgets"> {
	/** `ui`, with a record kept of its calls and of what they leave on the screen. */
	record(ui: ExtensionUIContext): ExtensionUIContext;
	/** The widgets, header and footer that are components. */
	shown(): Shown[];
	/** Draws them, so that their faults show. */
	drawAll(): void;
	/** Forgets what is on the screen. */
	clearScreen(): void;
}

type Factory = (tui: TUI, ...rest: never[]) => Component;

function notificationOf({ call: { method, args } }: UiEntry): Notification | undefined {
	if (method === "notify")
		return { message: plain(String(args[0])), type: (args[1] ?? "info") as Notification["type"] };
}

export function createUiRecorder(journal: Journal, draw: Draw, widgetLines?: number): UiRecorder {
	const status = new Map<string, string>();
	const widgets = new Map<string, string[] | Shown>();
	const bars = new Map<string, Shown>();

	const drawShown = ({ component, columns, drawn, extension }: Shown): readonly string[] =>
		draw(component, columns(), drawn, extension);
	const shown = (): Shown[] =>
		[...widgets.values(), ...bars.values()].filter((one): one is Shown => !Array.isArray(one));

	/** Keeps the component when, and if, the mode builds it. */
	function keeping<F extends Factory>(factory: F, drawn: Drawn, keep: (built: Shown) => void): F {
		const extension = currentExtension();
		const kept = ((tui, ...rest) => {
			const built = { drawn, extension, component: factory(tui, ...rest), columns: () => tui.terminal.columns };
			keep(built);
			return built.component;
		}) as F;
		return placedAt(factory, kept);
	}

	function withScreen(ui: ExtensionUIContext): ExtensionUIContext {
		const bar = <F extends Factory>(kind: "header" | "footer", factory: F | undefined): F | undefined => {
			bars.delete(kind);
			return factory && keeping(factory, { kind }, (built) => bars.set(kind, built));
		};
		return {
			...ui,
			setStatus(key, text) {
				if (text === undefined) status.delete(key);
				else status.set(key, plain(String(text)));
				ui.setStatus(key, text);
			},
			setWidget(key, content, options) {
				if (typeof content === "function") {
					return ui.setWidget(
						key,
						keeping(content, { kind: "widget", name: key }, (built) => widgets.set(key, built)),
						options,
					);
				}
				if (Array.isArray(content)) widgets.set(key, content.slice(0, widgetLines));
				else widgets.delete(key);
				ui.setWidget(key, content, options);
			},
			setHeader: (factory) => ui.setHeader(bar("header", factory)),
			setFooter: (factory) => ui.setFooter(bar("footer", factory)),
		};
	}

	function logged(method: UiCall["method"], run: (...args: unknown[]) => unknown): unknown {
		return (...args: unknown[]) => {
			const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
			const call: UiCall = { method, args: snapshot(given) };
			journal.add<UiEntry>({ kind: "ui", call });
			const outcome = run(...args);
			if (!(outcome instanceof Promise)) return outcome;
			return outcome.then((result) => Object.assign(call, { result }).result);
		};
	}

	return {
		calls: journal.view("ui", ({ call }: UiEntry) => call),
		notifications: journal.view("ui", notificationOf),
		shown,
		get status() {
			return Object.fromEntries(status);
		},
		get widgets() {
			const lines = (widget: string[] | Shown): readonly string[] =>
				Array.isArray(widget) ? widget : drawShown(widget);
			return Object.fromEntries(
				[...widgets].map(([key, widget]) => [key, lines(widget).map((line) => plain(String(line ?? "")))]),
			);
		},
		record(ui) {
			const members = Object.entries(withScreen(ui)).map(([name, member]) => [
				name,
				typeof member === "function" ? logged(name as UiCall["method"], member) : member,
			]);
			return Object.fromEntries(members);
		},
		drawAll: () => shown().forEach(drawShown),
		clearScreen() {
			for (const map of [status, widgets, bars]) map.clear();
		},
	};
}
