/**
 * Pi's InteractiveMode, built and never started. It has Pi's own `ctx.ui`, editor, footer and chat, and no screen,
 * keys or subscription to the session. This file and `terminal/mode.ts` are the two that use its private members.
 */
import type { AgentSession, AgentSessionRuntime, ExtensionUIContext, Theme } from "@earendil-works/pi-coding-agent";
import type { AutocompleteProvider, AutocompleteSuggestions, Component, Container, TUI } from "@earendil-works/pi-tui";
import type { AgentMessage } from "../../core/pi-types.ts";
import type { Host } from "../host/load.ts";
import { createBlankTerminal } from "./blank-tui.ts";

/** Each member throws what Pi's own code throws. */
export interface Offscreen {
	readonly ui: ExtensionUIContext;
	/** The editor, which may be an extension's. */
	readonly editor: Component;
	/** Pi's own completions, with descriptions as their authors wrote them. */
	completer(): AutocompleteProvider;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
	showMessage(message: AgentMessage): void;
	showSuggestions(suggestions: AutocompleteSuggestions): void;
	/** Shows the line that says that the agent is working. */
	showWorking(): void;
	/** Draws all that is up. */
	draw(): void;
	/** Has all that is up drop its caches, as Pi does for a new theme and as it quits. */
	invalidate(): void;
	/** Takes down what extensions put up, as Pi does when a session ends. */
	reset(): void;
	dispose(): void;
}

const PARTS = ["header", "chat", "status", "editor", "footer"] as const;

interface Privates extends Record<`${(typeof PARTS)[number]}Container`, Container> {
	builtInHeader: Component;
	prefixAutocompleteDescription(description: string | undefined): string | undefined;
	readonly renderer: TUI;
	readonly widgetContainerAbove: Container;
	readonly widgetContainerBelow: Container;
	readonly editor: Component;
	readonly defaultEditor: {
		onSubmit(line: string): Promise<void>;
		applyAutocompleteSuggestions(suggestions: AutocompleteSuggestions, state: "regular"): void;
	};
	createExtensionUIContext(): ExtensionUIContext;
	createBaseAutocompleteProvider(): AutocompleteProvider;
	setupEditorSubmitHandler(): void;
	addMessageToChat(message: AgentMessage): void;
	showWorkingStatusIndicator(): void;
	resetExtensionUI(): void;
	stop(): void;
}

/** Where Pi keeps the theme of the process. */
const THEME = Symbol.for("@earendil-works/pi-coding-agent:theme");

const ignore = (): void => {};

/** The mode's constructor gives the process a new theme and new keys, and has it wait for the terminal's colours. */
function keepingLook<T>({ tui, internals }: Host, construct: () => T): T {
	const [theme, keys] = [Reflect.get(globalThis, THEME) as Theme, tui.getKeybindings()];
	try {
		return construct();
	} finally {
		internals.setTerminalColors({});
		internals.setThemeInstance(theme);
		tui.setKeybindings(keys);
	}
}

export function createOffscreen(host: Host, session: () => AgentSession): Offscreen {
	const terminal = createBlankTerminal();
	// Given the real runtime, the mode would take it over from the front end.
	const runtime = { setBeforeSessionInvalidate: ignore, setRebindSession: ignore };
	Object.defineProperty(runtime, "session", { get: session });
	const mode = keepingLook(
		host,
		() => new host.pi.InteractiveMode(runtime as unknown as AgentSessionRuntime, { terminal, tuiMode: "regular" }),
	) as unknown as Privates;
	// It would draw on a timer.
	mode.renderer.requestRender = ignore;
	// Pi takes no header before it has one of its own.
	mode.builtInHeader = new host.tui.Text("", 0, 0);
	mode.prefixAutocompleteDescription = (description) => description;
	mode.setupEditorSubmitHandler();
	const parts = [
		...PARTS.map((name) => mode[`${name}Container`]),
		mode.widgetContainerAbove,
		mode.widgetContainerBelow,
	];

	return {
		ui: mode.createExtensionUIContext(),
		get editor() {
			return mode.editor;
		},
		completer: () => mode.createBaseAutocompleteProvider(),
		submit: (line) => mode.defaultEditor.onSubmit(line),
		showMessage: (message) => mode.addMessageToChat(message),
		showSuggestions: (suggestions) => mode.defaultEditor.applyAutocompleteSuggestions(suggestions, "regular"),
		showWorking: () => mode.showWorkingStatusIndicator(),
		draw() {
			for (const part of parts) part.render(terminal.columns);
		},
		invalidate() {
			for (const part of parts) part.invalidate();
		},
		reset: () => mode.resetExtensionUI(),
		dispose: () => mode.stop(),
	};
}

/** Runs `work` on a screen that is then thrown away. */
export function withOffscreen<T>(host: Host, session: AgentSession, work: (offscreen: Offscreen) => T): T {
	const offscreen = createOffscreen(host, () => session);
	try {
		return work(offscreen);
	} finally {
		offscreen.reset();
		offscreen.dispose();
	}
}

/** Draws one message of a conversation as Pi does. */
export function drawMessage(host: Host, session: AgentSession, message: AgentMessage): void {
	withOffscreen(host, session, ({ showMessage, draw }) => {
		showMessage(message);
		draw();
	});
}

/** How many lines of a widget Pi shows. */
export const widgetLimitOf = ({ pi }: Host): number => Reflect.get(pi.InteractiveMode, "MAX_WIDGET_LINES");
