/** Pi's own components for the parts of a conversation, built apart from a screen. */
import type {
	AgentSession,
	CustomEntry,
	CustomMessageComponent,
	EntryRenderer,
	MessageRenderer,
	ToolExecutionComponent,
} from "@earendil-works/pi-coding-agent";
import { runAsKit } from "../../core/kit-error.ts";
import { createBlankTui, OFFSCREEN_SIZE, type ToolRenderers, viewOf, withOffscreen } from "../host/interactive-mode.ts";
import type { Expandable } from "../host/internals.ts";
import type { Host } from "../host/load.ts";

export type CustomMessage = ConstructorParameters<typeof CustomMessageComponent>[0];

export interface Rows {
	/** The renderers that Pi's screen would use for this tool. */
	renderersOf(name: string): ToolRenderers | undefined;
	/** The row of one call, which gives renderers their arguments, context and shared state. */
	tool(call: { name: string; id: string; args: unknown }, renderers: ToolRenderers | undefined): ToolExecutionComponent;
	message(message: CustomMessage, renderer: MessageRenderer): Expandable;
	entry(entry: CustomEntry, renderer: EntryRenderer): Expandable;
}

export function rowsOf(host: Host, session: AgentSession): Rows {
	const { pi, internals } = host;
	const { settingsManager: settings, sessionManager } = session;
	return {
		renderersOf: (name) =>
			session.extensionRunner.resolveToolRenderers(name, () =>
				internals.withBuiltInRenderers(name, session.getToolDefinition(name)),
			),
		tool({ name, id, args }, renderers) {
			const options = { showImages: settings.getShowImages(), outputPad: settings.getOutputPad() };
			const [tui, cwd] = [createBlankTui(host), sessionManager.getCwd()];
			return new pi.ToolExecutionComponent(name, id, args, options, renderers, tui, cwd);
		},
		message: (message, renderer) =>
			new pi.CustomMessageComponent(message, renderer, undefined, settings.getOutputPad()),
		entry: (entry, renderer) => new internals.CustomEntryComponent(entry, renderer, settings.getOutputPad()),
	};
}

/** Gives a row its final result, since a renderer may run a timer until then, as that of bash does. */
export const endRow = (row: ToolExecutionComponent): void => row.updateResult({ content: [], isError: true });

/**
 * Call it before blaming an extension for a crash in Pi's components. It draws sound values on each of them, with no
 * extension and an empty session, and throws a `KitError` if that crashes too.
 */
export function checkPiDraws(host: Host, session: AgentSession): void {
	const { columns } = OFFSCREEN_SIZE;
	const content = [{ type: "text" as const, text: "Text" }];
	const blank = () => new host.tui.Text("", 0, 0);
	runAsKit(() => {
		const bare = viewOf(session, {
			sessionManager: host.pi.SessionManager.inMemory(session.sessionManager.getCwd()),
			extensionRunner: viewOf(session.extensionRunner, { getMarkdownTransformers: () => [] }),
			getContextUsage: () => undefined,
		});
		const rows = rowsOf(host, bare);
		const row = rows.tool({ name: "sample", id: "call", args: {} }, { renderCall: blank });
		row.updateResult({ content, isError: false });
		const message = rows.message({ role: "custom", customType: "note", content, display: true, timestamp: 0 }, blank);
		const entry = rows.entry({ type: "custom", customType: "note", id: "entry", parentId: null, timestamp: "" }, blank);
		for (const component of [row, message, entry]) component.render(columns);
		withOffscreen(host, bare, (offscreen) => {
			offscreen.drawMessage({ role: "user", content, timestamp: 0 });
			offscreen.ui.setStatus("key", "Text");
			offscreen.showSuggestions({ items: [{ value: "value", label: "Label" }], prefix: " " });
			offscreen.showWorking();
			offscreen.draw();
			offscreen.invalidate();
		});
	});
}
