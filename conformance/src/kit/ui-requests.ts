import type { UiCall } from "@pi-testkit/harness";
import type { Data } from "../transcript/types.ts";

type Options = { timeout?: number; placement?: string; signal?: AbortSignal };
type Encode = (...args: never[]) => Data | undefined;

const editorText = (text: string): Data => ({ method: "set_editor_text", text });

/** The request of Pi's RPC protocol that each method makes. The other methods make none. */
const REQUESTS: Partial<Record<UiCall["method"], Encode>> = {
	select: (title: string, options: string[], { timeout }: Options = {}) => ({ title, options, timeout }),
	confirm: (title: string, message: string, { timeout }: Options = {}) => ({ title, message, timeout }),
	input: (title: string, placeholder: string, { timeout }: Options = {}) => ({ title, placeholder, timeout }),
	editor: (title: string, prefill: string) => ({ title, prefill }),
	notify: (message: string, notifyType: string) => ({ message, notifyType }),
	setStatus: (statusKey: string, statusText: string) => ({ statusKey, statusText }),
	setWidget: (widgetKey: string, widgetLines: unknown, { placement }: Options = {}) =>
		typeof widgetLines === "function" ? undefined : { widgetKey, widgetLines, widgetPlacement: placement },
	setTitle: (title: string) => ({ title }),
	setEditorText: editorText,
	pasteToEditor: editorText,
};

/** `ui.calls`, in the form in which an RPC client gets them. */
export function toUiRequests(calls: readonly UiCall[]): Data[] {
	return calls.flatMap(({ method, args }) => {
		const request = REQUESTS[method]?.(...(args as never[]));
		return request ? [{ method, ...request }] : [];
	});
}
