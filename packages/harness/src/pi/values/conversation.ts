import type { AgentSession, AgentSessionEvent, ExtensionEvent, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { currentExtension } from "../../core/origin/extension.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import type { DrawingParts } from "../drawing/index.ts";
import { endRow, rowsOf } from "../drawing/rows.ts";
import { OFFSCREEN_SIZE, withOffscreen } from "../host/interactive-mode.ts";
import { givenHandler, patchPi } from "../host/patches.ts";
import { blame, isRefused, type Suspect, suspectCall, suspectResult } from "./suspects.ts";
import { isUsualMessage, isUsualResult } from "./usual.ts";

type Execute = ToolDefinition["execute"];

export interface ConversationJudge {
	/** Judges a session's results and messages. One that is refused is kept from the screen, which subscribes later. */
	follow(session: AgentSession): void;
	/** Runs a tool, and notes where its result and updates came from. */
	execute(tool: ToolDefinition, args: Parameters<Execute>, through: { execute: Execute }): ReturnType<Execute>;
	/** Notes where the parts of a handler's result came from. */
	returned(event: ExtensionEvent, result: unknown, handler: object, extension: string): void;
}

/** An unusual result or message that Pi is about to draw. */
interface Trial {
	readonly value: unknown;
	readonly isSaved: boolean;
	draw(): void;
}

/** The part by which a result or message is recognised later. Pi copies the rest on its way to the screen. */
const keyOf = (value: unknown): unknown => Object(value).content ?? Object(value).summary;

/** The message that Pi's terminal draws for this event. */
function messageOf(event: AgentSessionEvent): object | undefined {
	if (event.type === "message_start" && ["user", "custom"].includes(event.message.role)) return event.message;
	if (event.type === "message_end" && event.message.role === "assistant") return event.message;
	if (event.type === "compaction_end") return event.result && { ...event.result, role: "compactionSummary" };
	if (event.type !== "entry_appended") return undefined;
	if (event.entry.type === "custom_message") return { ...event.entry, role: "custom" };
	return event.entry.type === "compaction" ? { ...event.entry, role: "compactionSummary" } : undefined;
}

/**
 * Values are judged as they reach the screen, since Pi or a later handler may mend one on the way, and a tool that
 * another tool calls is never drawn. Their sources are noted earlier, while those are known.
 */
export function createConversationJudge({ host, core, drawing }: DrawingParts): ConversationJudge {
	const suspects = new Map<unknown, Suspect>();

	function toolTrial(session: AgentSession, name: string, args: unknown, result: unknown, isPartial: boolean): Trial {
		function draw(): void {
			const rows = rowsOf(host, session);
			const row = rows.tool({ name, id: "", args }, rows.renderersOf(name));
			try {
				row.updateResult({ ...Object(result), isError: false }, isPartial);
				row.render(OFFSCREEN_SIZE.columns);
			} finally {
				endRow(row);
			}
		}
		return { value: result, isSaved: !isPartial, draw };
	}

	/** Whether the event is to be kept from the screen. */
	function refuses(session: AgentSession, { value, isSaved, draw }: Trial): boolean {
		try {
			// A renderer's own mistakes show when it is drawn in earnest.
			drawing.muted(draw);
			// The footer adds up the usage of all that is saved.
			const { usage } = Object(value);
			if (usage && isSaved) host.internals.addUsageToTotals(host.internals.createUsageTotals(), usage);
			return false;
		} catch (cause) {
			const unknown: Suspect = { handed: { how: "result", value }, extension: undefined, origin: () => ({}) };
			const suspect = suspects.get(keyOf(value)) ?? unknown;
			return isRefused(core, blame(host, session, suspect, cause));
		}
	}

	function follow(session: AgentSession): void {
		const argsByCall = new Map<string, unknown>();
		const crashed = new Set<string>();
		let refused: AgentSessionEvent | undefined;

		function onToolEvent(event: Extract<AgentSessionEvent, { type: `tool_execution_${string}` }>): void {
			const { toolCallId: id, toolName } = event;
			if (event.type === "tool_execution_start") {
				if (!event.parentToolCallId) argsByCall.set(id, event.args);
				return;
			}
			const isPartial = event.type === "tool_execution_update";
			const result = isPartial ? event.partialResult : event.result;
			if (argsByCall.has(id) && !isUsualResult(result)) {
				// One fault for a call is enough, however many updates it sends.
				if (crashed.has(id) || refuses(session, toolTrial(session, toolName, argsByCall.get(id), result, isPartial))) {
					crashed.add(id);
					refused = event;
				}
			}
			if (!isPartial) for (const known of [argsByCall, crashed]) known.delete(id);
		}

		session.subscribe((event) => {
			if ("toolCallId" in event) return onToolEvent(event);
			const message = messageOf(event);
			if (!message || isUsualMessage(message)) return;
			const draw = (): void => withOffscreen(host, session, ({ drawMessage }) => drawMessage(message as AgentMessage));
			if (refuses(session, { value: message, isSaved: true, draw })) refused = event;
		});
		patchPi(session, "subscribe", "values", (real, [listener]) =>
			real((event) => (event === refused ? undefined : listener(event))),
		);
		patchPi(session, "sendCustomMessage", "values", (real, args) => {
			if (!isUsualMessage(args[0])) suspects.set(keyOf(args[0]), suspectCall("pi.sendMessage", [args[0]]));
			return real(...args);
		});
	}

	return {
		follow,
		async execute(tool, [id, params, signal, onUpdate, ...rest], through) {
			const extension = currentExtension();
			const noted: typeof onUpdate = (update) => {
				if (!isUsualResult(update)) suspects.set(keyOf(update), suspectCall("onUpdate", [update], extension));
				onUpdate?.(update);
			};
			const value = await through.execute(id, params, signal, onUpdate && noted, ...rest);
			const from = { kind: "tool", name: tool.name } as const;
			if (!isUsualResult(value)) suspects.set(keyOf(value), suspectResult({ from, value }, tool.execute, extension));
			return value;
		},
		returned({ type: name }, value, handler, extension) {
			const { message, compaction, entries } = Object(value);
			const isUsual = name === "tool_result" ? isUsualResult : isUsualMessage;
			for (const part of [value, message, compaction, entries].flat()) {
				if (keyOf(part) === undefined || isUsual(part)) continue;
				suspects.set(
					keyOf(part),
					suspectResult({ from: { kind: "handler", name }, value }, givenHandler(handler), extension),
				);
			}
		},
	};
}
