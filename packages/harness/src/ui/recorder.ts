import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";
import { currentExtension } from "../extensions/names.ts";
import { snapshot } from "../recording/snapshot.ts";
import type { Draw } from "../render/draw.ts";
import type { FakeUi, Notification, UiCall } from "./types.ts";

/** A component that an extension has put on the screen. */
export interface Shown {
	readonly what: string;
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

export function createUiRecorder(draw: Draw): UiRecorder {
	const calls: UiCall[] = [];
	const notifications: Notification[] = [];
	const status = new Map<string, string>();
	const widgets = new Map<string, string[] | Shown>();
	const bars = new Map<string, Shown>();

	const drawShown = ({ component, columns, what, extension }: Shown): readonly string[] =>
		draw(component, columns(), what, extension);
	const shown = (): Shown[] =>
		[...widgets.values(), ...bars.values()].filter((one): one is Shown => !Array.isArray(one));

	/** Keeps the component when, and if, the mode builds it. */
	function keeping<F extends Factory>(factory: F, what: string, keep: (built: Shown) => void): F {
		const extension = currentExtension();
		return ((tui, ...rest) => {
			const built = { what, extension, component: factory(tui, ...rest), columns: () => tui.terminal.columns };
			keep(built);
			return built.component;
		}) as F;
	}

	function withScreen(ui: ExtensionUIContext): ExtensionUIContext {
		const bar = <F extends Factory>(what: string, factory: F | undefined): F | undefined => {
			bars.delete(what);
			return factory && keeping(factory, what, (built) => bars.set(what, built));
		};
		return {
			...ui,
			notify(message, type) {
				notifications.push({ message: plain(String(message)), type: type ?? "info" });
				ui.notify(message, type);
			},
			setStatus(key, text) {
				if (text === undefined) status.delete(key);
				else status.set(key, plain(String(text)));
				ui.setStatus(key, text);
			},
			setWidget(key, content, options) {
				if (typeof content === "function") {
					return ui.setWidget(
						key,
						keeping(content, `widget ${JSON.stringify(key)}`, (built) => widgets.set(key, built)),
						options,
					);
				}
				if (Array.isArray(content)) widgets.set(key, [...content]);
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
			calls.push(call);
			const outcome = run(...args);
			if (!(outcome instanceof Promise)) return outcome;
			return outcome.then((result) => Object.assign(call, { result }).result);
		};
	}

	return {
		calls,
		notifications,
		shown,
		get status() {
			return Object.fromEntries(status);
		},
		get widgets() {
			const lines = (widget: string[] | Shown): readonly string[] =>
				Array.isArray(widget) ? widget : drawShown(widget);
			return Object.fromEntries([...widgets].map(([key, widget]) => [key, lines(widget).map((line) => plain(line))]));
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
