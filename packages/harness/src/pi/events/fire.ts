import type { FaultLog } from "../../core/fault-log.ts";
import { isPlainObject, snapshot } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import { DEFAULTS } from "./defaults.ts";
import { EMITTERS, type Emission } from "./emitters.ts";
import type { EventName } from "./types.ts";

type Fields = Record<string, unknown>;

const NEEDED: Partial<Record<EventName, string[]>> = {
	tool_call: ["toolName", "input"],
	tool_result: ["toolName", "input"],
	input: ["text"],
	user_bash: ["command"],
};

function checkPayload(name: EventName, payload: unknown): asserts payload is Fields {
	if (!isPlainObject(payload)) throw new TypeError(`The payload of ${name} must be an object, not ${show(payload)}.`);
	const missing = NEEDED[name]?.filter((field) => payload[field] === undefined) ?? [];
	if (missing.length > 0) throw new TypeError(`The payload of ${name} needs ${missing.join(" and ")}.`);
}

function complete(name: EventName, payload: Fields, now: Emission): Fields {
	// Copied, because handlers change events in place and tests reuse their payloads.
	const given = Object.fromEntries(Object.entries(snapshot(payload)).filter(([, value]) => value !== undefined));
	if (name === "before_agent_start" && isPlainObject(given.message)) {
		const message = { role: "custom", display: false, timestamp: Date.now(), ...given.message };
		return { type: name, messageType: "custom", message };
	}
	const defaults: Fields = DEFAULTS[name]?.(now) ?? {};
	const event: Fields = { ...defaults, ...given, type: name };
	if (isPlainObject(defaults.preparation)) event.preparation = Object.assign(defaults.preparation, given.preparation);
	if (name === "tool_result" && typeof given.content === "string")
		event.content = [{ type: "text", text: given.content }];
	return event;
}

/** Sends one event through Pi's runner. `Fire` has its types. */
export async function fireEvent(
	now: Emission,
	faults: FaultLog,
	name: EventName,
	payload: unknown = {},
): Promise<unknown> {
	const { eventNames: known, installed } = now.host;
	if (!known.includes(name))
		faults.raise({ code: "event-unknown", event: name, byTest: true, piVersion: installed.version, known });
	checkPayload(name, payload);
	const event = complete(name, payload, now) as never;
	if (name in EMITTERS) return EMITTERS[name as keyof typeof EMITTERS](event, now);
	await now.runner.emit(event);
	return undefined;
}
