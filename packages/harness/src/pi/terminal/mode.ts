/**
 * Pi's InteractiveMode, which takes the process for its own, made to share it.
 * This file and `drawing/offscreen.ts` are the two that use the class's private members.
 */
import type { AgentSessionRuntime, ExtensionUIContext, KeybindingsManager } from "@earendil-works/pi-coding-agent";
import type { Component, Terminal, TUI } from "@earendil-works/pi-tui";
import type { Around } from "@pi-testkit/fs/internal";
import { patch } from "@pi-testkit/fs/internal";
import type { ToolRenderers } from "../drawing/watch.ts";
import type { Host } from "../host/load.ts";
import type { PATCHED_FOR_TERMINAL } from "../host/patches.ts";
import { patchPi } from "../host/patches.ts";

export interface ModeOptions {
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

export interface Mode {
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

interface Privates {
	readonly ui: TUI & { renderRequested: boolean };
	/** What `ui` passes on to. */
	readonly renderer: TUI;
	readonly keybindings: KeybindingsManager;
	readonly editor: { autocompleteDebounceTimer?: unknown; autocompleteRequestTask?: Promise<void> };
	readonly defaultEditor: { onSubmit(text: string): Promise<void> };
	init(): Promise<void>;
	getUserInput(): Promise<string>;
	createExtensionUIContext(): ExtensionUIContext;
	getRegisteredToolDefinition(name: string): ToolRenderers | undefined;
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

/** A component may ask for another frame while it is drawn. */
const MAX_FRAMES = 3;

const ignore = (): void => {};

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

export function createMode(options: ModeOptions): Mode {
	const { host, runtime, device } = options;
	const mode = new host.pi.InteractiveMode(runtime, {
		terminal: device,
		startupDiagnostics: [...runtime.diagnostics],
		modelFallbackMessage: runtime.modelFallbackMessage,
	});
	const own = mode as unknown as Privates;
	const ready = Promise.withResolvers<void>();

	function replace<Name extends (typeof PATCHED_FOR_TERMINAL.InteractiveMode)[number]>(
		name: Name,
		around: Around<Privates, Name>,
	): void {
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
	Object.defineProperty(mode, "fdPath", { get: ignore, set: ignore });

	return {
		start: () => Promise.race([printingTo(device, () => mode.run()), ready.promise]),
		claimKeys() {
			host.tui.setKeybindings(own.keybindings);
			return own.keybindings;
		},
		completing: () => ({
			isDue: own.editor.autocompleteDebounceTimer !== undefined,
			request: own.editor.autocompleteRequestTask,
		}),
		flush() {
			for (let frame = 0; frame < MAX_FRAMES && own.ui.renderRequested; frame++) own.ui.renderNow();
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
