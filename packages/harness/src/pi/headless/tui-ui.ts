import type { AgentSessionRuntime, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { type DrawingParts, watchUi } from "../drawing/ui.ts";
import { createOffscreen, type Offscreen } from "../host/interactive-mode.ts";
import { createRpcUi } from "./rpc-ui.ts";

export interface ModeUi {
	readonly context: ExtensionUIContext;
	/** Takes down what extensions put up, as Pi does when a session ends. */
	reset?(): void;
	/** Pi leaves the screen, which it does before session_shutdown. */
	leave?(): void;
	dispose?(): void;
}

/**
 * `ctx.ui` as Pi's terminal has it, without a screen. Components and the editor are in the hands of Pi's own code,
 * which is set up only for an extension that uses them.
 */
export function createTuiUi(parts: DrawingParts, runtime: AgentSessionRuntime): ModeUi {
	const { host } = parts;
	const { internals } = host;
	const statuses = new Map<string, string | undefined>();
	let offscreen: Offscreen | undefined;
	let toolsExpanded = false;

	function open(): Offscreen {
		if (offscreen) return offscreen;
		offscreen = createOffscreen(host, () => runtime.session);
		for (const [key, text] of statuses) offscreen.ui.setStatus(key, text);
		return offscreen;
	}

	/** Pi has one theme registry for the process, which another instance may have filled since. */
	function withOwnThemes<T>(work: () => T): T {
		internals.setRegisteredThemes(runtime.session.resourceLoader.getThemes().themes);
		return work();
	}

	const context: ExtensionUIContext = {
		...createRpcUi(host),
		custom: (factory, options) => open().ui.custom(factory, options),
		setStatus(key, text) {
			statuses.set(key, text);
			offscreen?.ui.setStatus(key, text);
		},
		setWidget: (key, content, options) =>
			(typeof content === "function" ? open() : offscreen)?.ui.setWidget(key, content as never, options),
		setHeader: (factory) => open().ui.setHeader(factory),
		setFooter: (factory) => open().ui.setFooter(factory),
		setEditorComponent(factory) {
			open().ui.setEditorComponent(factory);
			if (factory) open().draw();
		},
		getEditorComponent: () => offscreen?.ui.getEditorComponent(),
		addAutocompleteProvider: (factory) => open().ui.addAutocompleteProvider(factory),
		pasteToEditor: (text) => open().ui.pasteToEditor(text),
		setEditorText: (text) => open().ui.setEditorText(text),
		getEditorText: () => offscreen?.ui.getEditorText() ?? "",
		getAllThemes: () => withOwnThemes(internals.getAvailableThemesWithPaths),
		getTheme: (name) => withOwnThemes(() => internals.getThemeByName(name)),
		setTheme(wanted) {
			if (wanted instanceof host.pi.Theme) {
				internals.setThemeInstance(wanted);
				return { success: true };
			}
			const result = withOwnThemes(() => internals.setTheme(wanted));
			const { settingsManager } = runtime.session;
			if (result.success && settingsManager.getTheme() !== wanted) settingsManager.setTheme(wanted);
			return result;
		},
		getToolsExpanded: () => toolsExpanded,
		setToolsExpanded(expanded) {
			toolsExpanded = expanded;
		},
	};

	return {
		context: watchUi(parts, context),
		reset() {
			statuses.clear();
			offscreen?.reset();
		},
		leave: () => parts.drawing.safely(() => offscreen?.invalidate()),
		dispose: () => offscreen?.dispose(),
	};
}
