import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { nextTurn } from "../clock.ts";
import { currentExtension, runAsExtension } from "../extensions/names.ts";
import { show } from "../faults/wording.ts";
import { isComponent } from "../render/watch.ts";
import { wrapMethod } from "../render/wrap-method.ts";
import type { World } from "../world.ts";

/** Called with a dialog that is on the screen and waits for keys. */
export type OnDialog = (closed: Promise<unknown>) => void;

type Factory = (...args: never[]) => Component;

const givenFactories = new WeakMap<Factory, Factory>();

/** The terminal's `ctx.ui`, with the components that it is given watched, and its open dialogs known. */
export function watchUi(
	{ renderers, drawing, errors }: World,
	ui: ExtensionUIContext,
	onDialog: OnDialog,
): ExtensionUIContext {
	/** Pi would crash on what `handleInput` throws. */
	function watchInput(component: Component, what: string, extension = "<inline:An extension>"): void {
		wrapMethod(component, "handleInput", (handleInput) => (input) => {
			try {
				runAsExtension(extension, () => handleInput(input));
			} catch (error) {
				errors.thrown(extension, `the handleInput of its ${what}`, error);
			}
		});
	}

	function watch(built: Component, what: string, extension: string | undefined): Component {
		if (isComponent(built)) {
			const watched = renderers.component(built, what, extension);
			watchInput(watched, what, extension);
			return watched;
		}
		const message = `The factory of the ${what} returned ${show(built)} where Pi needs a component.`;
		drawing.report(what, "renderer-failed", message, { extension });
		return { render: () => [], invalidate() {} };
	}

	function watching<F extends Factory>(factory: F, what: string): F {
		const extension = currentExtension();
		const watched = ((...args) => watch(factory(...args), what, extension)) as F;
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
			// By then a queued answer has closed it.
			void nextTurn().then(() => onDialog(closed));
			return watch(built, options?.overlay ? "overlay" : "custom dialog", extension);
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
		setHeader: (factory) => ui.setHeader(factory && watching(factory, "header")),
		setFooter: (factory) => ui.setFooter(factory && watching(factory, "footer")),
		setEditorComponent: (factory) => ui.setEditorComponent(factory && watching(factory, "editor")),
		getEditorComponent() {
			const watched = ui.getEditorComponent();
			return watched && (givenFactories.get(watched) as typeof watched);
		},
		setWidget(key, content, options) {
			if (typeof content === "function") ui.setWidget(key, watching(content, `widget ${show(key)}`), options);
			else ui.setWidget(key, content, options);
		},
	};
}
