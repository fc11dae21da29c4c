/**
 * The `tui` mode without a terminal. Starting Pi's screen would triple the cost of a test, so this draws only what
 * extensions draw, and builds Pi's screen only for an extension that needs it.
 */
import type {
	AgentSession,
	AgentSessionEvent,
	AgentSessionRuntime,
	ExtensionUIContext,
	ToolExecutionComponent,
} from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { DrawingParts } from "../drawing/index.ts";
import { type CustomMessage, rowsOf } from "../drawing/rows.ts";
import { watchUi } from "../drawing/ui.ts";
import { isWatched } from "../drawing/watch.ts";
import { createOffscreen, OFFSCREEN_SIZE, type Offscreen } from "../host/interactive-mode.ts";
import type { Activity } from "../session/activity.ts";
import { createRpcUi } from "./rpc-ui.ts";

export interface HeadlessScreen {
	readonly ui: ExtensionUIContext;
	/** From now on, draws the parts of this session's conversation that extensions have renderers for. */
	follow(session: AgentSession): void;
	/** Draws the components that extensions have up. */
	draw(): void;
	/** Takes them down, as Pi does when a session ends. */
	reset(): void;
	/** Leaves the screen, which Pi does before session_shutdown. */
	leave(): void;
	dispose(): void;
}

const { columns } = OFFSCREEN_SIZE;

/** Of a tool's later updates only the 64th, the 128th and so on are drawn, so that their cost stays linear. */
const EVERY_UPDATE_UP_TO = 32;

const isDrawn = (update: number): boolean => update <= EVERY_UPDATE_UP_TO || Number.isInteger(Math.log2(update));

const blank = (): Component => ({ render: () => [], invalidate() {} });

/** What stays in the conversation is also invalidated, at the latest as Pi quits. */
function drawFinal(component: Component): void {
	component.render(columns);
	component.invalidate();
}

function drawConversation({ host, core, drawing }: DrawingParts, session: AgentSession, open: () => Offscreen): void {
	const rows = rowsOf(host, session);
	const calls = new Map<string, { row: ToolExecutionComponent; updates: number }>();

	function startRow(name: string, id: string, args: unknown): void {
		const { renderCall, renderResult, renderShell } = rows.renderersOf(name) ?? {};
		if (!isWatched(renderCall) && !isWatched(renderResult)) return;
		const renderers = {
			renderShell,
			renderCall: isWatched(renderCall) ? renderCall : blank,
			renderResult: isWatched(renderResult) ? renderResult : blank,
		};
		function build(): ToolExecutionComponent {
			// Pi makes the row as soon as the model has named the tool.
			const row = rows.tool({ name, id, args: {} }, renderers);
			row.render(columns);
			return row;
		}
		// What a renderer throws for want of arguments costs a few frames, and Pi then calls it again.
		const row = core.strict ? build() : drawing.fatalOnly(build);
		row.updateArgs(args);
		row.setArgsComplete();
		row.markExecutionStarted();
		row.render(columns);
		calls.set(id, { row, updates: 0 });
	}

	function drawMessage(message: CustomMessage): void {
		const renderer = message.display && session.extensionRunner.getMessageRenderer(message.customType);
		if (renderer) drawFinal(rows.message(message, renderer));
	}

	function onEvent(event: AgentSessionEvent): void {
		const call = "toolCallId" in event ? calls.get(event.toolCallId) : undefined;
		if (event.type === "tool_execution_start" && !event.parentToolCallId) {
			startRow(event.toolName, event.toolCallId, event.args);
		} else if (event.type === "tool_execution_update" && call && isDrawn(++call.updates)) {
			call.row.updateResult({ ...event.partialResult, isError: false }, true);
			call.row.render(columns);
		} else if (event.type === "tool_execution_end" && call) {
			calls.delete(event.toolCallId);
			call.row.updateResult({ ...event.result, isError: event.isError, durationMs: 0 });
			drawFinal(call.row);
		} else if (event.type === "message_start" && event.message.role === "custom") {
			drawMessage(event.message);
		} else if (event.type === "entry_appended" && event.entry.type === "custom_message") {
			drawMessage({ ...event.entry, role: "custom", timestamp: 0 });
		} else if (event.type === "entry_appended" && event.entry.type === "custom") {
			const renderer = session.extensionRunner.getEntryRenderer(event.entry.customType);
			if (renderer) drawFinal(rows.entry(event.entry, renderer));
		} else if (event.type === "message_end" && session.extensionRunner.getMarkdownTransformers().length > 0) {
			open().drawMessage(event.message);
		}
	}

	session.subscribe((event) => drawing.safely(session, () => onEvent(event)));
}

/** The members of `ctx.ui` that need Pi's screen. */
const ON_SCREEN = [
	...["select", "confirm", "input", "editor", "custom", "setHeader", "setFooter"],
	...["setEditorComponent", "addAutocompleteProvider", "pasteToEditor", "setEditorText"],
] as const;

export function createHeadlessScreen(
	parts: DrawingParts,
	runtime: AgentSessionRuntime,
	activity: Activity,
): HeadlessScreen {
	const { host, drawing } = parts;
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

	const ui: ExtensionUIContext = {
		...createRpcUi(host),
		...Object.fromEntries(
			ON_SCREEN.map((name) => [name, (...args: []) => Reflect.apply(open().ui[name], undefined, args)]),
		),
		setStatus(key, text) {
			statuses.set(key, text);
			offscreen?.ui.setStatus(key, text);
		},
		setWidget: (key, content, options) =>
			(typeof content === "function" ? open() : offscreen)?.ui.setWidget(key, content as never, options),
		getEditorComponent: () => offscreen?.ui.getEditorComponent(),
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
		ui: watchUi(parts, { ui, tui: () => open().tui, onDialog: activity.hold }),
		follow: (session) => drawConversation(parts, session, open),
		draw() {
			for (const { drawn, component, tui, isBuiltIn } of drawing.shown) {
				// The TUI decides an overlay's width.
				if (drawn.kind === "overlay") drawing.safely(runtime.session, () => tui.renderNow());
				else if (!isBuiltIn) component.render(columns);
			}
		},
		reset() {
			statuses.clear();
			offscreen?.reset();
		},
		leave: () => drawing.safely(runtime.session, () => offscreen?.invalidate()),
		dispose: () => offscreen?.dispose(),
	};
}
