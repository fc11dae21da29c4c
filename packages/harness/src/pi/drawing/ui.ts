import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { patch } from "@pi-testkit/fs/internal";
import type { Drawn } from "../../core/faults/fault.ts";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";
import { placeOfFunction } from "../../core/origin/function.ts";
import { nextTurn } from "../../core/timing.ts";
import { sameData } from "../../core/values/snapshot.ts";
import type { ScreenTui } from "../host/interactive-mode.ts";
import { type DrawingParts, isComponent, type Shown } from "./index.ts";

export interface WatchedScreen {
	readonly ui: ExtensionUIContext;
	/** It is asked for only once something is up. */
	tui(): ScreenTui;
	/** Called with a dialog that is on the screen and waits for keys. */
	onDialog(closed: Promise<unknown>): void;
}

type Factory = (...args: never[]) => Component;

const givenFactories = new WeakMap<Factory, Factory>();

/** The `ctx.ui` of the `tui` mode, with each component that it is given watched, and listed in `drawing.shown`. */
export function watchUi({ core, drawing }: DrawingParts, { ui, tui, onDialog }: WatchedScreen): ExtensionUIContext {
	function watch(factory: object, built: Component, drawn: Drawn, extension: string | undefined): Shown {
		if (!isComponent(built)) {
			const place = placeOfFunction(factory);
			drawing.report({ code: "renderer-failed", problem: "no-component", drawn, value: built, place, extension });
			return { drawn, extension, tui: tui(), component: { render: () => [], invalidate() {} } };
		}
		const component = drawing.watch(built, drawn, extension, factory);
		if (component.handleInput) {
			// Pi would crash on what this throws.
			patch(component, "handleInput", "terminal", (real, [input]) => {
				try {
					runAsExtension(extension, () => real(input));
				} catch (error) {
					core.faults.thrown({ kind: "handleInput", drawn }, error, extension);
				}
			});
		}
		return { drawn, extension, tui: tui(), component };
	}

	/** Takes down what is in the place `drawn`. If `content` is a factory, its component is listed there once it is built. */
	function replace<Content>(drawn: Drawn, content: Content): Content {
		for (const shown of drawing.shown) if (sameData(shown.drawn, drawn)) drawing.shown.delete(shown);
		if (typeof content !== "function") return content;
		const extension = currentExtension();
		const watched: Factory = (...args) => {
			const shown = watch(content, content(...args), drawn, extension);
			drawing.shown.add(shown);
			return shown.component;
		};
		givenFactories.set(watched, content as Factory);
		return watched as Content;
	}

	function listUntil(closed: Promise<unknown>, shown: Shown): void {
		const remove = (): boolean => drawing.shown.delete(shown);
		drawing.shown.add(shown);
		closed.then(remove, remove);
	}

	function openBuiltIn<T>(closed: Promise<T>): Promise<T> {
		listUntil(closed, {
			drawn: { kind: "dialog" },
			isBuiltIn: true,
			extension: currentExtension(),
			tui: tui(),
			get component() {
				return tui().getFocusedComponent() as Component;
			},
		});
		// A command may open a dialog synchronously, before the kit has noted that the command is running.
		queueMicrotask(() => onDialog(closed));
		return closed;
	}

	const custom: ExtensionUIContext["custom"] = (factory, options) => {
		const extension = currentExtension();
		const closed = ui.custom<never>(async (...args) => {
			const built = await factory(...(args as Parameters<typeof factory>));
			const shown = watch(factory, built, { kind: options?.overlay ? "overlay" : "dialog" }, extension);
			listUntil(closed, shown);
			// A queued answer closes the dialog within a turn, and it then never counts as waiting for keys.
			void nextTurn().then(() => onDialog(closed));
			return shown.component;
		}, options);
		return closed;
	};

	return {
		...ui,
		custom,
		select: (...args) => openBuiltIn(ui.select(...args)),
		confirm: (...args) => openBuiltIn(ui.confirm(...args)),
		input: (...args) => openBuiltIn(ui.input(...args)),
		editor: (...args) => openBuiltIn(ui.editor(...args)),
		setWidget: (name, content, options) =>
			ui.setWidget(name, replace({ kind: "widget", name }, content) as never, options),
		setHeader: (factory) => ui.setHeader(replace({ kind: "header" }, factory)),
		setFooter: (factory) => ui.setFooter(replace({ kind: "footer" }, factory)),
		setEditorComponent: (factory) => ui.setEditorComponent(replace({ kind: "editor" }, factory)),
		getEditorComponent() {
			const watched = ui.getEditorComponent();
			return watched && (givenFactories.get(watched) as typeof watched);
		},
	};
}
