import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { Section, Tone } from "@pi-testkit/trace";
import { ABANDONED } from "../../core/fault-log.ts";
import { nameOf } from "../../core/origin/extension.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { messageOf, show } from "../../core/values/text.ts";
import type { HandlerCall, ToolCall } from "../../pi/extensions/handler-log.ts";
import { givenHandler } from "../../pi/host/patches.ts";
import { sectionsOfThrow } from "./faults.ts";
import { type Content, changesOf, countOf, printContent, streamed } from "./sections.ts";
import { type Sources, stackOf } from "./source.ts";

/** What a handler did, from the most notable down. */
const EFFECTS = {
	threw: "bad",
	unfinished: "bad",
	blocked: "warning",
	cancelled: "warning",
	swallowed: "warning",
	changed: "good",
	returned: "good",
} as const;

type Effect = keyof typeof EFFECTS;

/** The events that tell the story of a session, even if no handler does anything with them. */
const TELLING = /^(session_(?!before)|tool_execution_(start|end)$|model_select$|user_bash$)/;
/** These come by the hundred, so that a handler merely ran is no reason to show them. */
const STREAMED = /_update$|^provider_stream_event$/;

function summaryOf(event: ExtensionEvent): string {
	if (event.type === "tool_execution_start") return `${event.toolName} ${show(event.args)}`;
	if (event.type === "tool_call") return `${event.toolName} ${show(event.input)}`;
	if (event.type === "tool_execution_end") return `${event.toolName}: ${printContent(event.result)}`;
	if (event.type === "message_update") return event.assistantMessageEvent?.type ?? "";
	if (event.type === "message_end") return `${event.message?.role}: ${errorOf(event) ?? printContent(event.message)}`;
	const { toolName, reason, text, prompt, command, message, model } = Object(event);
	return String(toolName ?? reason ?? text ?? prompt ?? command ?? message?.role ?? model?.id ?? "");
}

const errorOf = (event: ExtensionEvent): string | undefined => Object(event).message?.errorMessage;

/** A result's fields that take the place of the event's own are diffs. The rest is shown as it is. */
function sectionsOfResult(event: ExtensionEvent, before: Record<string, unknown>, returned: unknown): Section[] {
	if (returned === undefined) return [];
	if (event.type === "before_provider_request") return changesOf("payload", before.payload, returned);
	const replaced = isPlainObject(returned) ? Object.keys(returned).filter((key) => key in before) : [];
	const changes = replaced.flatMap((key) => changesOf(key, before[key], Reflect.get(Object(returned), key)));
	return [...changes, { title: "Returned", data: returned, isRepeated: replaced.length > 0 }];
}

/** How a result stops what the event is about, if Pi takes it so. */
function stopOf({ type }: ExtensionEvent, returned: unknown): [Effect, note: string] | undefined {
	const { block, cancel, action } = Object(returned);
	if (type === "tool_call" && block) return ["blocked", "blocked the call"];
	if (type.startsWith("session_before_") && cancel) return ["cancelled", `cancelled the ${type.split("_")[2]}`];
	return type === "input" && action === "handled"
		? ["swallowed", "handled the input, which goes no further"]
		: undefined;
}

function describeCall(event: ExtensionEvent, call: HandlerCall, sources: Sources) {
	const { extension, before = {}, after = {}, outcome } = call;
	const start = sources.startOf(givenHandler(call.handler));
	const parts = Object.keys(after).flatMap((key) => changesOf(key, before[key], after[key]));
	const described = (effect: Effect | undefined, note: string) => ({
		effect,
		section: { title: nameOf(extension), note: start ? `${note} · ${sources.nameOf(start)}` : note, parts },
	});
	if (!outcome || ("threw" in outcome && outcome.threw === ABANDONED)) return described("unfinished", "did not end");
	if ("threw" in outcome) {
		parts.push({ notice: messageOf(outcome.threw), tone: "bad" });
		return described("threw", "threw");
	}
	const isChangedInPlace = parts.length > 0;
	parts.push(...sectionsOfResult(event, before, outcome.returned));
	const stop = stopOf(event, outcome.returned);
	if (stop) return described(...stop);
	if (isChangedInPlace) return described("changed", "changed the event in place");
	if (parts.some((part) => "diff" in part)) return described("changed", "returned a change");
	if (outcome.returned === undefined) return described(undefined, "returned nothing");
	// A number or a boolean is what an arrow function returns by the way.
	return described(typeof outcome.returned === "object" ? "returned" : undefined, "returned a value");
}

function sectionOf(event: ExtensionEvent): Section {
	if (event.type === "message_update" || event.type === "provider_stream_event") return streamed("Event");
	return { title: "Event", data: event, isRepeated: "messages" in event || "context" in event || "payload" in event };
}

export function stepOfEvent(
	event: ExtensionEvent,
	calls: readonly HandlerCall[],
	tool: ToolCall | undefined,
	sources: Sources,
): Content {
	const described = calls.map((call) => describeCall(event, call, sources));
	const thrown = tool && "threw" in tool ? [...sectionsOfThrow(tool, sources), ...stackOf(tool.threw)] : [];
	const effect = (Object.keys(EFFECTS) as Effect[]).find((one) => described.some((call) => call.effect === one));
	const hasFailed = Boolean(errorOf(event)) || (event.type === "tool_execution_end" && event.isError);
	const tone: Tone | undefined = effect ? EFFECTS[effect] : hasFailed ? "warning" : undefined;
	const isSaid = event.type === "message_end" && ["assistant", "custom"].includes(event.message?.role);
	const isSent = event.type === "input" && event.source === "extension";
	const isHandled = calls.length > 0 && !STREAMED.test(event.type);
	const handlers = {
		title: "Handlers",
		note: "in the order that they ran",
		parts: described.map((one) => one.section),
	};
	return {
		label: event.type,
		summary: summaryOf(event),
		badge: effect ?? (hasFailed ? "error" : calls.length > 0 ? countOf(calls.length, "handler") : undefined),
		tone,
		isRoutine: !(tone || isSaid || isSent || isHandled || TELLING.test(event.type)),
		sections: [...thrown, ...(calls.length > 0 ? [handlers] : []), sectionOf(event)],
	};
}
