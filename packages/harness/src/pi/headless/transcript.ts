import type { AgentSession, AgentSessionEvent, ToolExecutionComponent } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { renderersOf } from "../drawing/tool-row.ts";
import type { DrawingParts } from "../drawing/ui.ts";
import { isWatched } from "../drawing/watch.ts";
import { createBlankTui, withOffscreen } from "../host/interactive-mode.ts";

const WIDTH = 80;

/** Of a tool's later updates only the 64th, the 128th and so on are drawn, so that their cost stays linear. */
const EVERY_UPDATE_UP_TO = 32;

const isDrawn = (update: number): boolean => update <= EVERY_UPDATE_UP_TO || Number.isInteger(Math.log2(update));

const blank = (): Component => ({ render: () => [], invalidate() {} });

/** What stays in the conversation is also invalidated, at the latest as Pi quits. */
function drawFinal(component: Component): void {
	component.render(WIDTH);
	component.invalidate();
}

/**
 * Draws the parts of a conversation that extensions have renderers for, with Pi's own components, so that their faults
 * show without a terminal. The rest of it is Pi's alone, and is left out.
 */
export function drawTranscript({ host, core, drawing }: DrawingParts, session: AgentSession): void {
	const calls = new Map<string, { row: ToolExecutionComponent; updates: number }>();
	const pad = (): number => session.settingsManager.getOutputPad();

	function startRow(name: string, id: string, args: unknown): void {
		const { renderCall, renderResult, renderShell } = renderersOf(host, session, name) ?? {};
		if (!isWatched(renderCall) && !isWatched(renderResult)) return;
		const renderers = {
			renderShell,
			renderCall: isWatched(renderCall) ? renderCall : blank,
			renderResult: isWatched(renderResult) ? renderResult : blank,
		};
		const [tui, cwd] = [createBlankTui(host), session.sessionManager.getCwd()];
		const build = (): ToolExecutionComponent => {
			// Pi makes the row as soon as the model has named the tool.
			const row = new host.pi.ToolExecutionComponent(name, id, {}, { outputPad: pad() }, renderers, tui, cwd);
			row.render(WIDTH);
			return row;
		};
		// What a renderer throws for want of arguments costs a few frames, and Pi then calls it again.
		const row = core.strict ? build() : drawing.fatalOnly(build);
		row.updateArgs(args);
		row.setArgsComplete();
		row.markExecutionStarted();
		row.render(WIDTH);
		calls.set(id, { row, updates: 0 });
	}

	function showMessage(message: ConstructorParameters<typeof host.pi.CustomMessageComponent>[0]): void {
		const renderer = message.display && session.extensionRunner.getMessageRenderer(message.customType);
		if (renderer) drawFinal(new host.pi.CustomMessageComponent(message, renderer, undefined, pad()));
	}

	function onEvent(event: AgentSessionEvent): void {
		const call = "toolCallId" in event ? calls.get(event.toolCallId) : undefined;
		if (event.type === "tool_execution_start" && !event.parentToolCallId) {
			startRow(event.toolName, event.toolCallId, event.args);
		} else if (event.type === "tool_execution_update" && call && isDrawn(++call.updates)) {
			call.row.updateResult({ ...event.partialResult, isError: false }, true);
			call.row.render(WIDTH);
		} else if (event.type === "tool_execution_end" && call) {
			calls.delete(event.toolCallId);
			call.row.updateResult({ ...event.result, isError: event.isError, durationMs: 0 });
			drawFinal(call.row);
		} else if (event.type === "message_start" && event.message.role === "custom") {
			showMessage(event.message);
		} else if (event.type === "entry_appended" && event.entry.type === "custom_message") {
			showMessage({ ...event.entry, role: "custom", timestamp: 0 });
		} else if (event.type === "entry_appended" && event.entry.type === "custom") {
			const renderer = session.extensionRunner.getEntryRenderer(event.entry.customType);
			if (renderer) drawFinal(new host.internals.CustomEntryComponent(event.entry, renderer, pad()));
		} else if (event.type === "message_end" && session.extensionRunner.getMarkdownTransformers().length > 0) {
			withOffscreen(host, session, ({ drawMessage }) => drawMessage(event.message));
		}
	}

	session.subscribe((event) => drawing.safely(() => onEvent(event)));
}
