import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { patch } from "@pi-testkit/fs/internal";
import type { Drawn } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";
import { placeOfFunction } from "../../core/origin/function.ts";
import { nextTurn } from "../../core/timing.ts";
import type { Host } from "../host/load.ts";
import type { Drawing } from "./index.ts";
import { isComponent, watchComponent } from "./watch.ts";

/** What a front end that draws needs of its instance. */
export interface DrawingParts {
	readonly host: Host;
	readonly core: Core;
	readonly drawing: Drawing;
}

/** Called with a dialog that is on the screen and waits for keys. */
export type OnDialog = (closed: Promise<unknown>) => void;

type Factory = (...args: never[]) => Component;

const givenFactories = new WeakMap<Factory, Factory>();

/** The `ctx.ui` of the `tui` mode, with the components that it is given watched, and its open dialogs known. */
export function watchUi(
	{ core, drawing }: DrawingParts,
	ui: ExtensionUIContext,
	onDialog: OnDialog = () => {},
): ExtensionUIContext {
	function watch(factory: object, built: Component, drawn: Drawn, extension: string | undefined): Component {
		if (!isComponent(built)) {
			const place = placeOfFunction(factory);
			drawing.report({ code: "renderer-failed", problem: "no-component", drawn, value: built, place, extension });
			return { render: () => [], invalidate() {} };
		}
		const watched = watchComponent(drawing, built, drawn, extension);
		if (!watched.handleInput) return watched;
		// Pi would crash on what this throws.
		patch(watched, "handleInput", "terminal", (real, [input]) => {
			try {
				runAsExtension(extension, () => real(input));
			} catch (error) {
				core.faults.thrown({ kind: "handleInput", drawn }, error, extension);
			}
		});
		return watched;
	}

	function watching<F extends Factory>(factory: F, drawn: Drawn): F {
		const extension = currentExtension();
		const watched = ((...args) => watch(factory, factory(...args), drawn, extension)) as F;
		givenFactories.set(watched, factory);
		return watched;
	}

	function open<T>(closed: Promise<T>): Promise<T> {
		// A command may open it before its own call has returned, and so before it counts as going on.
		queueMicrotask(() => onDialog(closed));
		return closed;
	}

	const custom: ExtensionUIContext["custom"] = (factory, options) => {
		const extension = currentExtension();
		const closed = ui.custom<never>(async (...args) => {
			const built = await factory(...(args as Parameters<typeof factory>));
			// A queued answer closes the dialog within a turn, and it then never counts as waiting for keys.
			void nextTurn().then(() => onDialog(closed));
			return watch(factory, built, { kind: options?.overlay ? "overlay" : "dialog" }, extension);
		}, options);
		return closed;
	};

	return {
		...ui,
		custom,
		select: (...args) => open(ui.select(...args)),
		confirm: (...args) => open(ui.confirm(...args)),
		input: (...args) => open(ui.input(...args)),
		editor: (...args) => open(ui.editor(...args)),
		setHeader: (factory) => ui.setHeader(factory && watching(factory, { kind: "header" })),
		setFooter: (factory) => ui.setFooter(factory && watching(factory, { kind: "footer" })),
		setEditorComponent: (factory) => ui.setEditorComponent(factory && watching(factory, { kind: "editor" })),
		getEditorComponent() {
			const watched = ui.getEditorComponent();
			return watched && (givenFactories.get(watched) as typeof watched);
		},
		setWidget(key, content, options) {
			if (typeof content === "function") ui.setWidget(key, watching(content, { kind: "widget", name: key }), options);
			else ui.setWidget(key, content, options);
		},
	};
}
