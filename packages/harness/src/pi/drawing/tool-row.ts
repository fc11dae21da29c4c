import type { AgentSession, ToolExecutionComponent } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { createBlankTui, type ToolRenderers } from "../host/interactive-mode.ts";
import type { Host } from "../host/load.ts";
import type { Drawing } from "./index.ts";

export type ToolSlot = "renderCall" | "renderResult";

/** Pi's own row for one tool call, which gives renderers their arguments, context and shared state. */
export interface ToolRow {
	readonly row: ToolExecutionComponent;
	/** What the wanted renderer last returned. */
	built(): Component | undefined;
}

export interface ToolRowOptions {
	host: Host;
	session: AgentSession;
	drawing: Drawing;
}

/** The renderers that Pi's terminal would use for this tool. */
export function renderersOf(host: Host, session: AgentSession, name: string): ToolRenderers | undefined {
	return session.extensionRunner.resolveToolRenderers(name, () =>
		host.internals.withBuiltInRenderers(name, session.getToolDefinition(name)),
	);
}

export function createToolRow(
	{ host, session, drawing }: ToolRowOptions,
	name: string,
	args: unknown,
	wanted: ToolSlot,
): ToolRow {
	const { settingsManager, sessionManager } = session;
	const { renderCall, renderResult, renderShell } = renderersOf(host, session, name) ?? {};
	let built: Component | undefined;

	function keeping<Args extends unknown[]>(slot: ToolSlot, render: (...args: Args) => Component): typeof render {
		return (...given) => {
			// The other renderer runs for the state that they share. The test may have left out what it needs.
			if (slot !== wanted) return drawing.muted(() => render(...given));
			built = undefined;
			built = render(...given);
			return built;
		};
	}

	const row = new host.pi.ToolExecutionComponent(
		name,
		"call_1",
		args,
		{ showImages: settingsManager.getShowImages(), outputPad: settingsManager.getOutputPad() },
		{
			renderShell,
			renderCall: renderCall && keeping("renderCall", renderCall),
			renderResult: renderResult && keeping("renderResult", renderResult),
		},
		createBlankTui(host),
		sessionManager.getCwd(),
	);
	return { row, built: () => built };
}
