import { AsyncLocalStorage } from "node:async_hooks";
import { stripVTControlCharacters } from "node:util";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { currentExtension, type Drawn, type Host, type Inspector, inputOfPress } from "@pi-testkit/harness/internal";
import type { Place, ScreenVisit } from "../core/oracle.ts";
import type { Recorder } from "./recorder.ts";

type Custom = ExtensionUIContext["custom"];
type Tui = Parameters<Parameters<Custom>[0]>[0];
type Component = Parameters<Inspector["draw"]>[0] & { handleInput?(input: string): void; wantsKeyRelease?: boolean };

/** A screen may have levels to leave. */
const ESCAPES = 3;

/** The person at the terminal: one who resizes it, presses keys in each custom screen, and leaves it with Escape. */
export interface Screens {
	/** The `ctx.ui` to give extensions, from the mode's own and the harness's scripted one. */
	adapt(base: ExtensionUIContext, scripted: ExtensionUIContext): ExtensionUIContext;
	/** Draws the widgets, header, footer and editor at each width. */
	sweep(): void;
	/** Does the next thing in the topmost screen. Returns false if none is open. */
	act(): boolean;
	/** Offers Escape to the listeners for raw input, several times. Whether they took it from Pi each time. */
	takesEscape(): boolean;
}

export interface ScreensOptions {
	host: Host;
	inspector: Inspector;
	recorder: Recorder;
	/** From wide to narrow, so that a line is reported at the widest terminal that it doesn't fit. */
	widths: readonly number[];
	placeOf(stack: string | undefined): Place | undefined;
	/** The keys to press in a screen that has just opened. */
	takeKeys(): readonly string[];
}

export function createScreens({ host, inspector, recorder, widths, placeOf, takeKeys }: ScreensOptions): Screens {
	const open = new Set<() => unknown>();
	const listeners = new Set<Parameters<ExtensionUIContext["onTerminalInput"]>[0]>();
	let tui: Tui | undefined;
	let editor: { component: Component; extension: string | undefined } | undefined;

	function drawAtEachWidth(component: Component, drawn: Drawn, extension?: string, at = widths): string {
		const terminal = tui?.terminal ?? { columns: 0 };
		const { columns } = terminal;
		// A component may ask the terminal, and not its argument.
		const [widest = []] = at.map((width) =>
			inspector.draw(component, Object.assign(terminal, { columns: width }).columns, drawn, extension),
		);
		Object.assign(terminal, { columns });
		const text = stripVTControlCharacters(widest.join("\n"));
		recorder.drew(drawn, text);
		return text;
	}

	/** Keeps the TUI that the mode gives to a factory. */
	function noting<Rest extends unknown[], Built>(factory: (tui: Tui, ...rest: Rest) => Built): typeof factory {
		return (given, ...rest) => {
			tui = given;
			return factory(given, ...rest);
		};
	}

	/** What the user does in one screen. Pi gets time to act after each `yield`, and nothing follows the screen's end. */
	function* visit(component: Component, draw: () => string, record: ScreenVisit, close: () => void) {
		function press(key: string, keyboard: "legacy" | "kitty"): void {
			const [down, up] = inputOfPress(host, key, keyboard);
			component.handleInput?.(String(down));
			if (up && component.wantsKeyRelease) component.handleInput?.(up);
		}
		for (const key of takeKeys()) {
			yield press(key, "legacy");
			draw();
		}
		const before = draw();
		for (let count = 0; count < ESCAPES; count++) yield press("escape", "kitty");
		record.ignoresKitty = draw() === before;
		yield press("escape", "legacy");
		record.ignoresKitty = false;
		for (const key of ["escape", "escape", "q", "ctrl+c"]) yield press(key, "legacy");
		recorder.withhold({ kind: "answer", name: "a custom dialog" });
		close();
	}

	function visited(base: ExtensionUIContext): Custom {
		return (factory, options) => {
			const record: ScreenVisit = { place: placeOf(new Error().stack), ignoresKitty: false };
			const extension = currentExtension();
			recorder.outcome.screens.push(record);
			return base.custom(async (given, theme, keybindings, done) => {
				let closed = false;
				const act = AsyncLocalStorage.bind(() => steps.next().done && open.delete(act));
				const close: typeof done = (result) => {
					closed = true;
					open.delete(act);
					done(result);
				};
				const component = await noting(factory)(given, theme, keybindings, close);
				// Pi cuts an overlay's lines to its width.
				const draw = (): string =>
					options?.overlay
						? drawAtEachWidth(clipped(component), { kind: "overlay" }, extension, [80])
						: drawAtEachWidth(component, { kind: "dialog" }, extension);
				const steps = visit(component, draw, record, () => close(undefined as never));
				if (closed) return component;
				open.add(act);
				// The harness watches the component from when Pi has it.
				queueMicrotask(() => closed || typeof component?.render !== "function" || draw());
				return component;
			}, options);
		};
	}

	const clipped = (component: Component): Component => ({
		render: (width) => component.render(width).map((line) => host.tui.truncateToWidth(line, width)),
	});

	return {
		act() {
			const top = [...open].at(-1);
			top?.();
			return top !== undefined;
		},
		takesEscape() {
			const input = String(inputOfPress(host, "escape", "legacy")[0]);
			return Array.from({ length: ESCAPES }).every(() => [...listeners].some((listener) => listener(input)?.consume));
		},
		adapt: (base, scripted) => ({
			...scripted,
			onTerminalInput(given) {
				const listener = AsyncLocalStorage.bind(given);
				const stop = scripted.onTerminalInput(given);
				listeners.add(listener);
				return () => {
					listeners.delete(listener);
					stop();
				};
			},
			custom: visited(base),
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
