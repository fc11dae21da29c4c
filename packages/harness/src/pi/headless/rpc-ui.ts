import type { ExtensionUIContext, ExtensionUIDialogOptions } from "@earendil-works/pi-coding-agent";
import type { Host } from "../host/load.ts";

/** A dialog that nobody answers: only its signal or its timeout ends it. The timer is one that a test can fake. */
function unanswered<T>(dismissed: T, { signal, timeout }: ExtensionUIDialogOptions = {}): Promise<T> {
	return new Promise((resolve) => {
		const timer = timeout ? setTimeout(close, timeout) : undefined;
		function close(): void {
			clearTimeout(timer);
			signal?.removeEventListener("abort", close);
			resolve(dismissed);
		}
		if (signal?.aborted) close();
		else signal?.addEventListener("abort", close);
	});
}

const ignore = (): void => {};

/** `ctx.ui` as Pi's RPC mode has it, with a client that never replies. Pi doesn't export its own. */
export function createRpcUi(host: Host): ExtensionUIContext {
	return {
		select: (_title, _choices, options) => unanswered(undefined, options),
		confirm: (_title, _message, options) => unanswered(false, options),
		input: (_title, _placeholder, options) => unanswered(undefined, options),
		editor: () => unanswered(undefined),
		custom: async () => undefined as never,
		notify: ignore,
		onTerminalInput: () => ignore,
		setStatus: ignore,
		setWorkingMessage: ignore,
		setWorkingVisible: ignore,
		setWorkingIndicator: ignore,
		setHiddenThinkingLabel: ignore,
		setWidget: ignore,
		setFooter: ignore,
		setHeader: ignore,
		setTitle: ignore,
		pasteToEditor: ignore,
		setEditorText: ignore,
		getEditorText: () => "",
		addAutocompleteProvider: ignore,
		setEditorComponent: ignore,
		getEditorComponent: () => undefined,
		theme: host.internals.theme,
		getAllThemes: () => [],
		getTheme: () => undefined,
		setTheme: () => ({ success: false, error: "Theme switching not supported in RPC mode" }),
		getToolsExpanded: () => false,
		setToolsExpanded: ignore,
	};
}
