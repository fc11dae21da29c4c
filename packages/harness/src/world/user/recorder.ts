import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Journal } from "../../core/journal.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import type { FakeUi, Notification, UiCall, UiEntry } from "./types.ts";

export interface RecorderOptions {
	/** How many lines of a widget Pi's screen shows. An RPC client gets them all. */
	widgetLines: number | undefined;
	/** The lines of the widget with this key, if that is a component. */
	drawWidget(key: string): readonly string[] | undefined;
}

export interface UiRecorder extends Pick<FakeUi, "calls" | "notifications" | "status" | "widgets"> {
	/** `ui`, with a record kept of its calls and of what they leave on the screen. */
	record(ui: ExtensionUIContext): ExtensionUIContext;
	/** Forgets what is on the screen. */
	clearScreen(): void;
}

function notificationOf({ call: { method, args } }: UiEntry): Notification | undefined {
	if (method === "notify")
		return { message: plain(String(args[0])), type: (args[1] ?? "info") as Notification["type"] };
}

export function createUiRecorder(journal: Journal, { widgetLines, drawWidget }: RecorderOptions): UiRecorder {
	const status = new Map<string, string>();
	/** The lines of each widget that is a list. A component's are drawn when they are read. */
	const widgets = new Map<string, string[] | undefined>();

	function withScreen(ui: ExtensionUIContext): ExtensionUIContext {
		return {
			...ui,
			setStatus(key, text) {
				if (text === undefined) status.delete(key);
				else status.set(key, plain(String(text)));
				ui.setStatus(key, text);
			},
			setWidget(key, content, options) {
				if (Array.isArray(content)) widgets.set(key, content.slice(0, widgetLines));
				else if (typeof content !== "function") widgets.delete(key);
				else if (!widgets.has(key)) widgets.set(key, undefined);
				ui.setWidget(key, content as never, options);
			},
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
		get status() {
			return Object.fromEntries(status);
		},
		get widgets() {
			const drawn = [...widgets].map(([key, list]) => [key, drawWidget(key) ?? list] as const);
			return Object.fromEntries(
				drawn.flatMap(([key, lines]) => (lines ? [[key, lines.map((line) => plain(String(line ?? "")))]] : [])),
			);
		},
		record(ui) {
			const members = Object.entries(withScreen(ui)).map(([name, member]) => [
				name,
				typeof member === "function" ? logged(name as UiCall["method"], member) : member,
			]);
			return Object.fromEntries(members);
		},
		clearScreen() {
			status.clear();
			widgets.clear();
		},
	};
}
