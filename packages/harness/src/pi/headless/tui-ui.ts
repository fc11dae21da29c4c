import type { AgentSessionRuntime, ExtensionUIContext, KeybindingsManager } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { createBlankTui } from "../drawing/blank-tui.ts";
import type { FooterData } from "../host/internals.ts";
import type { Host } from "../host/load.ts";
import { createRpcUi } from "./rpc-ui.ts";

interface ModeUi {
	readonly context: ExtensionUIContext;
	/** Takes down what extensions put up, as Pi does when a session ends. */
	reset(): void;
}

type Disposable = Component & { dispose?(): void };

/** `ctx.ui` as Pi's terminal has it, without a screen: components are really built, and disposed. */
export function createTuiUi(host: Host, runtime: AgentSessionRuntime, keybindings: KeybindingsManager): ModeUi {
	const { internals } = host;
	const { theme } = internals;
	const tui = createBlankTui(host);
	const built = new Map<unknown, Disposable>();
	const statuses = new Map<string, string | undefined>();
	let footerData: FooterData | undefined;
	let editorFactory: ReturnType<ExtensionUIContext["getEditorComponent"]>;
	let editorText = "";
	let toolsExpanded = false;

	function replace(place: unknown, build?: () => Disposable): void {
		const old = built.get(place);
		built.delete(place);
		old?.dispose?.();
		if (build) built.set(place, build());
	}

	/** Made only for a custom footer, because it watches the project's git folder. */
	function getFooterData(): FooterData {
		footerData ??= new internals.FooterDataProvider(runtime.cwd);
		for (const [key, text] of statuses) footerData.setExtensionStatus(key, text);
		return footerData;
	}

	/** Pi has one theme registry for the process, which another instance may have filled since. */
	function withOwnThemes<T>(work: () => T): T {
		internals.setRegisteredThemes(runtime.session.resourceLoader.getThemes().themes);
		return work();
	}

	const custom: ExtensionUIContext["custom"] = (factory, options) =>
		new Promise((resolve, reject) => {
			const place = Symbol("dialog");
			let closed = false;
			const done: Parameters<typeof factory>[3] = (result) => {
				closed = true;
				resolve(result);
				try {
					replace(place);
				} catch {
					// Pi ignores what a dialog's `dispose` throws.
				}
			};
			Promise.resolve(factory(tui, theme, keybindings, done))
				.then((component) => {
					if (closed) return;
					built.set(place, component);
					if (!options?.overlay) return;
					const { overlayOptions } = options;
					const handle = tui.showOverlay(
						component,
						typeof overlayOptions === "function" ? overlayOptions() : overlayOptions,
					);
					options.onHandle?.(handle);
				})
				.catch(reject);
		});

	const context: ExtensionUIContext = {
		...createRpcUi(host),
		custom,
		setStatus(key, text) {
			statuses.set(key, text);
			footerData?.setExtensionStatus(key, text);
		},
		setWidget: (key, content) =>
			replace(`widget ${key}`, content === undefined || Array.isArray(content) ? undefined : () => content(tui, theme)),
		setHeader: (factory) => replace("header", factory && (() => factory(tui, theme))),
		setFooter: (factory) => replace("footer", factory && (() => factory(tui, theme, getFooterData()))),
		setEditorComponent(factory) {
			editorFactory = factory;
			factory?.(tui, internals.getEditorTheme(), keybindings);
		},
		getEditorComponent: () => editorFactory,
		pasteToEditor(text) {
			editorText += text;
		},
		setEditorText(text) {
			editorText = text;
		},
		getEditorText: () => editorText,
		getAllThemes: () => withOwnThemes(internals.getAvailableThemesWithPaths),
		getTheme: (name) => withOwnThemes(() => internals.getThemeByName(name)),
		setTheme(wanted) {
			if (typeof wanted !== "string") {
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
		context,
		reset() {
			for (const place of built.keys()) replace(place);
			statuses.clear();
			footerData?.dispose();
			footerData = undefined;
			editorFactory = undefined;
		},
	};
}
