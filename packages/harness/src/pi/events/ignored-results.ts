import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import type { Fault } from "../../core/faults/fault.ts";
import { isPlainObject, sameData } from "../../core/values/snapshot.ts";
import type { EventName } from "./types.ts";

/**
 * The fields of a handler's result that make Pi act. It is typed over every event, so one that Pi adds doesn't
 * compile until it is listed. "any": Pi takes the whole result, or checks it itself.
 */
const DECIDING_FIELDS: Record<EventName, readonly string[] | "any"> = {
	project_trust: ["trusted"],
	resources_discover: ["skillPaths", "promptPaths", "themePaths"],
	mcp_servers_change: [],
	session_start: [],
	session_info_changed: [],
	session_before_switch: ["cancel"],
	session_before_fork: ["cancel"],
	session_before_compact: ["cancel", "compaction"],
	session_compact: [],
	session_compact_failed: [],
	session_shutdown: [],
	session_before_tree: ["cancel", "summary", "customInstructions", "replaceInstructions", "label"],
	session_tree: [],
	context: ["messages"],
	context_with_system: ["messages"],
	cache_warming_decision: ["action"],
	before_provider_request: "any",
	before_provider_headers: [],
	after_provider_response: [],
	provider_stream_event: [],
	before_agent_start: ["message", "systemPrompt"],
	agent_start: [],
	agent_end: [],
	agent_before_settle: ["entries", "continue"],
	agent_settled: [],
	ui_prompt_start: [],
	ui_prompt_end: [],
	turn_start: [],
	turn_end: ["entries", "continue"],
	message_start: [],
	message_update: [],
	message_end: ["message"],
	tool_execution_start: [],
	tool_execution_update: [],
	tool_execution_end: [],
	model_select: [],
	thinking_level_select: [],
	user_bash: "any",
	input: ["action"],
	tool_call: ["block"],
	tool_result: ["content", "details", "structuredContent", "isError", "usage"],
};

const INPUT_ACTIONS: unknown[] = ["continue", "transform", "handled"];

function isIgnored(event: ExtensionEvent, result: unknown, fields: readonly string[]): boolean {
	// Numbers, booleans and handles are what an arrow function returns by the way: `() => seen.push(event)`, or the
	// `false` of `isRisky && { block: true }`.
	if (typeof result === "string" || Array.isArray(result)) return fields.length > 0;
	if (!isPlainObject(result) || result === (event as unknown)) return false;
	// So is the outcome of `() => pi.exec(…)`.
	if (fields.length === 0 && "stdout" in result && "killed" in result) return false;
	if (Object.values(result).every((value) => value === undefined)) return false;
	if (event.type === "input") return !INPUT_ACTIONS.includes(result.action);
	// Pi declares this field and never reads it.
	if (result.skipConversationRestore && !result.cancel) return true;
	return !fields.some((field) => field in result);
}

/** The fields of an event that look as if a handler could replace them. Pi goes on with the old value. */
const READ_ONLY_FIELDS: Partial<Record<EventName, readonly string[]>> = {
	tool_call: ["input"],
	tool_result: ["content", "details", "isError"],
	input: ["text", "images"],
	message_end: ["message"],
	before_provider_request: ["payload"],
	before_provider_headers: ["headers"],
};

/**
 * Call it before a handler runs, and its result with what the handler returned.
 * That gives the fault, if the handler decided something and Pi reads none of it.
 */
export function watchForIgnored(event: ExtensionEvent): (result: unknown) => Fault | undefined {
	const { type } = event;
	// An event newer than the kit has no entry.
	const deciding = DECIDING_FIELDS[type] ?? "any";
	const fields = deciding === "any" ? [] : deciding;
	const before = READ_ONLY_FIELDS[type]?.map((name) => [name, Reflect.get(event, name)] as const);
	return (result) => {
		// A result may carry the new value, except that of tool_call.
		const changed = before?.find(([name, old]) => !sameData(old, Reflect.get(event, name)))?.[0];
		const assigned = !result || type === "tool_call" ? changed : undefined;
		if (assigned)
			return { code: "result-ignored", event: type, result: Reflect.get(event, assigned), fields, assigned };
		if (result === undefined || deciding === "any") return undefined;
		return isIgnored(event, result, fields) ? { code: "result-ignored", event: type, result, fields } : undefined;
	};
}
