/**
 * Pi's screen is its InteractiveMode, which takes the process for its own. This file makes it share the process, in two
 * forms: offscreen, where it is built and never started, and live, where it runs on a terminal.
 */
import type {
	AgentSession,
	AgentSessionRuntime,
	ExtensionUIContext,
	InteractiveModeOptions,
	KeybindingsManager,
	ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import type {
	AutocompleteProvider,
	AutocompleteSuggestions,
	Component,
	Container,
	Terminal,
	TUI,
	TuiMainScreen,
} from "@earendil-works/pi-tui";
import { type Around, patch } from "@pi-testkit/fs/internal";
import { runAsKit } from "../../core/kit-error.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import { checkMembers, type Member, misfit } from "./contract.ts";
import type { Host } from "./load.ts";
import { patchPi } from "./patches.ts";

export type ToolRenderers = Pick<ToolDefinition, "renderCall" | "renderResult" | "renderShell">;

export type ScreenTui = TUI & Pick<TuiMainScreen, "getFocusedComponent">;

type ContainerName = Extract<Member<"InteractiveMode">, `${string}Container${string}`>;

interface Members extends Readonly<Record<ContainerName, Container>> {
	readonly renderer: ScreenTui & { renderRequested: boolean };
	readonly defaultEditor: {
		onSubmit(line: string): Promise<void>;
		applyAutocompleteSuggestions(suggestions: AutocompleteSuggestions, state: "regular"): void;
	};
	builtInHeader: Component;
	fdPath: string | undefined;
	init(): Promise<void>;
	getUserInput(): Promise<string>;
	createExtensionUIContext(): ExtensionUIContext;
	createBaseAutocompleteProvider(): AutocompleteProvider;
	prefixAutocompleteDescription(description: string | undefined): string | undefined;
	getRegisteredToolDefinition(name: string): ToolRenderers | undefined;
	addMessageToChat(message: AgentMessage): void;
	setupEditorSubmitHandler(): void;
	applyRuntimeSettings(): void;
	registerSignalHandlers(): void;
	showManagedToolStatus(): void;
	shutdown(): Promise<void>;
	handleFatalRuntimeError(what: string, error: unknown): Promise<unknown>;
	handleCtrlZ(): void;
	handleClipboardPaste(): void;
	handleCopyCommand(): void;
}

/** Only what the contract lists can be used. */
type Privates = Pick<Members, Extract<Member<"InteractiveMode">, keyof Members>>;

const ignore = (): void => {};

function construct(host: Host, runtime: AgentSessionRuntime, options: InteractiveModeOptions) {
	const mode = new host.pi.InteractiveMode(runtime, options);
	return { mode, own: mode as unknown as Privates };
}

/** How many lines of a widget Pi shows. */
export const widgetLimitOf = ({ pi }: Host): number => Reflect.get(pi.InteractiveMode, "MAX_WIDGET_LINES");

/** The size of the screen of an instance that has no terminal. */
export const OFFSCREEN_SIZE = { columns: 80, rows: 24 } as const;

function createBlankTerminal(columns: number = OFFSCREEN_SIZE.columns): Terminal {
	const known: Partial<Terminal> = { ...OFFSCREEN_SIZE, columns, kittyProtocolActive: false };
	return new Proxy(known, { get: (_, name) => Reflect.get(known, name) ?? ignore }) as Terminal;
}

/** pi-tui's own TUI on a terminal that shows nothing, for a component that needs one to be built. */
export function createBlankTui(host: Host, columns?: number): TUI {
	const tui = new host.tui.TuiMainScreen(createBlankTerminal(columns));
	// It would draw on a timer.
	tui.requestRender = ignore;
	return tui;
}

/** `target`, except for these members. */
export function viewOf<T extends object>(target: T, members: Partial<T>): T {
	return new Proxy(target, {
		get(_, name) {
			const member = Reflect.get(name in members ? members : target, name);
			return typeof member === "function" ? member.bind(target) : member;
		},
	});
}

/** Pi's own `ctx.ui`, editor, footer and chat, with no keys, timers or subscription. Each member throws what Pi throws. */
export interface Offscreen {
	readonly ui: ExtensionUIContext;
	readonly tui: ScreenTui;
	/** Pi's own completions, with descriptions as their authors wrote them. */
	completer(): AutocompleteProvider;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
	showSuggestions(suggestions: AutocompleteSuggestions): void;
	/** Shows the line that says that the agent is working. */
	showWorking(): void;
	/** Draws one message of the conversation, and doesn't keep it. */
	drawMessage(message: AgentMessage): void;
	/** The lines that Pi makes of a widget that is a list. */
	drawList(lines: string[], width: number): readonly string[];
	/** Draws all that is up, but for overlays. */
	draw(): void;
	/** Has all that is up drop its caches, as Pi does for a new theme and as it quits. */
	invalidate(): void;
	/** Takes down what extensions put up, as Pi does when a session ends. */
	reset(): void;
	dispose(): void;
}

/** The mode's constructor gives the process a new theme and new keys, and has it wait for the terminal's colours. */
function keepingLook<T>({ pi, tui, internals, installed }: Host, work: () => T): T {
	const keys = tui.getKeybindings();
	// What Pi exports as its theme only passes on to these.
	const globals = Object.getOwnPropertySymbols(globalThis)
		.map((symbol) => [symbol, Object.getOwnPropertyDescriptor(globalThis, symbol)?.value] as const)
		.filter(([, value]) => value instanceof pi.Theme);
	if (globals.length === 0) throw misfit(installed, "current theme among the symbols of globalThis");
	try {
		return work();
	} finally {
		internals.setTerminalColors({});
		internals.stopThemeWatcher();
		// Pi's own setter would have a terminal that is open invalidate all of its components.
		for (const [symbol, theme] of globals) Reflect.set(globalThis, symbol, theme);
		tui.setKeybindings(keys);
	}
}

function buildOffscreen(host: Host, session: () => AgentSession): Offscreen {
	checkMembers(host, "screen");
	let isWorking = false;
	let reset = ignore;
	// Given the real runtime, the mode would take it over from the front end.
	const runtime: Partial<AgentSessionRuntime> = {
		get session() {
			return isWorking ? viewOf(session(), { isStreaming: true }) : session();
		},
		setBeforeSessionInvalidate(callback = ignore) {
			reset = callback;
		},
		setRebindSession: ignore,
	};
	const options = { terminal: createBlankTerminal(), tuiMode: "regular" } as const;
	const { mode, own } = keepingLook(host, () => construct(host, runtime as AgentSessionRuntime, options));
	own.renderer.requestRender = ignore;
	// Pi takes no header before it has one of its own.
	own.builtInHeader = new host.tui.Text("", 0, 0);
	own.prefixAutocompleteDescription = (description) => description;
	own.setupEditorSubmitHandler();
	const ui = own.createExtensionUIContext();
	const containers = [
		...[own.headerContainer, own.chatContainer, own.statusContainer, own.editorContainer, own.footerContainer],
		...[own.widgetContainerAbove, own.widgetContainerBelow],
	];

	return {
		ui,
		tui: own.renderer,
		completer: () => own.createBaseAutocompleteProvider(),
		submit: (line) => own.defaultEditor.onSubmit(line),
		showSuggestions: (suggestions) => own.defaultEditor.applyAutocompleteSuggestions(suggestions, "regular"),
		showWorking() {
			isWorking = true;
			ui.setWorkingVisible(true);
		},
		drawMessage(message) {
			try {
				own.addMessageToChat(message);
				own.chatContainer.render(OFFSCREEN_SIZE.columns);
			} finally {
				own.chatContainer.clear();
			}
		},
		drawList(lines, width) {
			ui.setWidget("list", lines, { placement: "belowEditor" });
			return own.widgetContainerBelow.render(width);
		},
		draw() {
			for (const container of containers) container.render(OFFSCREEN_SIZE.columns);
		},
		invalidate() {
			for (const container of containers) container.invalidate();
		},
		reset: () => reset(),
		dispose: () => mode.stop(),
	};
}

export const createOffscreen: typeof buildOffscreen = (...args) => runAsKit(() => buildOffscreen(...args));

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

export interface LiveScreenOptions {
	host: Host;
	runtime: AgentSessionRuntime;
	device: Terminal;
	wrapUi(ui: ExtensionUIContext): ExtensionUIContext;
	/** An overlay is about to be shown, by Pi or by a component that was given its TUI. */
	onOverlay(component: Component): void;
	wrapRenderers(tool: string, renderers: ToolRenderers | undefined): ToolRenderers | undefined;
	/** Pi is acting on a line from its editor, such as `/reload` or `!ls`. */
	onSubmit(handling: Promise<void>): Promise<void>;
	/** In place of Pi's own, which end the process. */
	quit(): Promise<void>;
	crash(what: string, error: unknown): Promise<void>;
}

/** Pi's screen as the `pi` command runs it. */
export interface LiveScreen {
	/** It is another after the user has changed the layout. */
	tui(): ScreenTui;
	/** Resolves when Pi is ready for the first line. */
	start(): Promise<void>;
	/** Makes this instance's keys the ones that pi-tui knows. It has one set for the process. */
	claimKeys(): KeybindingsManager;
	/** Whether the editor has yet to ask for completions, and the request that is under way. */
	completing(): { isDue: boolean; request: Promise<void> | undefined };
	/** Draws the frame that Pi has asked for, without the wait that limits its frame rate. */
	flush(): void;
	submit(line: string): Promise<void>;
	stop(): void;
}

/** A component may ask for another frame while it is drawn. */
const MAX_FRAMES = 3;

/** Pi installs its own `fetch` and dispatcher, which would take the place of a test's HTTP mocks. */
function keepingGlobals(work: () => void): void {
	const before = Object.getOwnPropertyDescriptors(globalThis) as Record<PropertyKey, PropertyDescriptor>;
	try {
		work();
	} finally {
		for (const name of Reflect.ownKeys(before)) Reflect.defineProperty(globalThis, name, before[name] ?? {});
	}
}

/** Before it takes the screen, Pi may print the models in scope. */
function printingTo<T>(device: Terminal, work: () => T): T {
	const undo = patch(console, "log", "terminal", (_, [line]) => device.write(`${line}\r\n`));
	try {
		return work();
	} finally {
		undo();
	}
}

export function createLiveScreen(options: LiveScreenOptions): LiveScreen {
	const { host, runtime, device } = options;
	const { mode, own } = construct(host, runtime, {
		terminal: device,
		startupDiagnostics: [...runtime.diagnostics],
		modelFallbackMessage: runtime.modelFallbackMessage,
	});
	// The constructor has just read the user's keys.
	const keybindings = host.tui.getKeybindings() as KeybindingsManager;
	const ready = Promise.withResolvers<void>();

	function replace<Name extends keyof Privates>(name: Name, around: Around<Privates, Name>): void {
		patchPi(own, name, "terminal", around);
	}

	replace("createExtensionUIContext", (real) => options.wrapUi(real()));
	replace("getRegisteredToolDefinition", (real, [name]) => options.wrapRenderers(name, real(name)));
	replace("getUserInput", (real) => {
		ready.resolve();
		return real();
	});
	replace("setupEditorSubmitHandler", (real) => {
		real();
		const { onSubmit } = own.defaultEditor;
		own.defaultEditor.onSubmit = async (text) => options.onSubmit(onSubmit(text));
	});
	patchPi(own.renderer, "showOverlay", "terminal", (real, args) => {
		options.onOverlay(args[0]);
		return real(...args);
	});

	// These would reach the process, or the machine.
	replace("shutdown", options.quit);
	replace("handleFatalRuntimeError", (_, args) => options.crash(...args).then(() => ({ cancelled: true })));
	replace("registerSignalHandlers", ignore);
	replace("applyRuntimeSettings", keepingGlobals);
	replace("handleCtrlZ", () => mode.showWarning("A test's terminal can't be suspended."));
	for (const name of ["handleClipboardPaste", "handleCopyCommand"] as const) {
		replace(name, () => mode.showWarning("A test's terminal has no clipboard."));
	}
	// Whether the machine has fd and rg must not show.
	replace("showManagedToolStatus", ignore);
	Object.defineProperty(own, "fdPath" satisfies keyof Privates, { get: ignore, set: ignore });

	return {
		tui: () => own.renderer,
		start: () => Promise.race([printingTo(device, () => mode.run()), ready.promise]),
		claimKeys() {
			host.tui.setKeybindings(keybindings);
			return keybindings;
		},
		completing() {
			const editor = Object(own.renderer.getFocusedComponent());
			return { isDue: editor.autocompleteDebounceTimer !== undefined, request: editor.autocompleteRequestTask };
		},
		flush() {
			for (let frame = 0; frame < MAX_FRAMES && own.renderer.renderRequested; frame++) own.renderer.renderNow();
		},
		submit: (line) => own.defaultEditor.onSubmit(line),
		stop() {
			// Pi starts again at any event that finds it stopped.
			replace("init", async () => {});
			host.internals.stopThemeWatcher();
			host.internals.onThemeChange(ignore);
			mode.stop();
		},
	};
}

/**
 * Patches pi-tui's components for the process, so that spinners stay on their first frame and text can be rewritten
 * before it is wrapped or cut. It is safe to repeat.
 * @param rewriter How the calling code's instance rewrites text. Where it gives nothing, components are left alone.
 */
export function steadyComponents({ tui }: Host, rewriter: () => ((text: string) => string) | undefined): void {
	patchPi(tui.Loader.prototype as object, "updateDisplay", "repeatable", (real, args, spinner) => {
		if (rewriter()) Object.assign(spinner, { currentFrame: 0 });
		return real(...args);
	});
	for (const { prototype } of [tui.Text, tui.TruncatedText, tui.Markdown]) {
		patchPi(prototype as object as { text?: unknown }, "render", "repeatable", (real, args, component) => {
			const rewrite = rewriter();
			if (rewrite && typeof component.text === "string") component.text = rewrite(component.text);
			return real(...args);
		});
	}
}
