import { setTimeout as delay } from "node:timers/promises";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { currentExtension, type Drawn, type Inspector } from "@pi-testkit/harness/internal";
import type { Observer } from "./observer.ts";

export const WIDTHS = [40, 57, 80, 120, 200];

const ESCAPE = "\x1b";
/** A dialog may have levels to leave, or work to finish first. */
const ESCAPE_DELAYS_MS = [0, 5, 20, 100, 250];

type Custom = ExtensionUIContext["custom"];
type Tui = Parameters<Parameters<Custom>[0]>[0];
type Component = Parameters<Inspector["draw"]>[0];

/** The person at the terminal: one who resizes it, and leaves every custom dialog with Escape. */
export interface Screen {
	/** The `ctx.ui` to give extensions, from the mode's own and the harness's scripted one. */
	adapt(base: ExtensionUIContext, scripted: ExtensionUIContext): ExtensionUIContext;
	/** Draws the widgets, header, footer and editor at each width. */
	sweep(): void;
}

export function createScreen(inspector: Inspector, observer: Observer): Screen {
	let tui: Tui | undefined;
	let editor: { component: Component; extension: string | undefined } | undefined;

	function drawAtEachWidth(component: Component, drawn: Drawn, extension: string | undefined): void {
		const terminal = tui?.terminal ?? { columns: 0 };
		const { columns } = terminal;
		for (const width of WIDTHS) {
			// A component may ask the terminal, and not its argument.
			Object.assign(terminal, { columns: width });
			inspector.draw(component, width, drawn, extension);
		}
		Object.assign(terminal, { columns });
	}

	/** Keeps the TUI that the mode gives to a factory. */
	function noting<Rest extends unknown[], Built>(factory: (tui: Tui, ...rest: Rest) => Built): typeof factory {
		return (given, ...rest) => {
			tui = given;
			return factory(given, ...rest);
		};
	}

	function escapable(base: ExtensionUIContext): Custom {
		return (factory, options) =>
			base.custom(async (given, theme, keybindings, done) => {
				const extension = currentExtension();
				let closed = false;
				const close: typeof done = (result) => {
					closed = true;
					done(result);
				};
				const component = await noting(factory)(given, theme, keybindings, close);
				// Pi cuts an overlay's lines to its width.
				if (!closed && !options?.overlay) drawAtEachWidth(component, { kind: "dialog" }, extension);
				void (async () => {
					for (const milliseconds of ESCAPE_DELAYS_MS) {
						if (!closed) await runOutsideScope(() => delay(milliseconds));
						if (!closed) component.handleInput?.(ESCAPE);
					}
				})().finally(() => {
					if (closed) return;
					observer.withhold({ kind: "answer", name: "a custom dialog" });
					close(undefined as never);
				});
				return component;
			}, options);
	}

	return {
		adapt: (base, scripted) => ({
			...scripted,
			custom: escapable(base),
			setWidget: (key, content, options) =>
				scripted.setWidget(key, (typeof content === "function" ? noting(content) : content) as never, options),
			setHeader: (factory) => scripted.setHeader(factory && noting(factory)),
			setFooter: (factory) => scripted.setFooter(factory && noting(factory)),
			setEditorComponent(factory) {
				const extension = currentExtension();
				editor = undefined;
				scripted.setEditorComponent(
					factory &&
						((...args) => {
							const component = noting(factory)(...args);
							editor = { component, extension };
							return component;
						}),
				);
			},
		}),
		sweep() {
			for (const { component, drawn, extension } of inspector.shown()) drawAtEachWidth(component, drawn, extension);
			if (editor) drawAtEachWidth(editor.component, { kind: "editor" }, editor.extension);
			// Pi takes it down with its session, and tells nobody.
			editor = undefined;
		},
	};
}
