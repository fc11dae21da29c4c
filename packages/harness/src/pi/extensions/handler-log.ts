/** What each handler did with each event, and each tool with each call. The trace page shows it, and `request-invalid` finds its extension by it. */
import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { ABANDONED } from "../../core/fault-log.ts";
import type { Journal } from "../../core/journal.ts";
import { type Frame, inSource } from "../../core/origin/source-maps.ts";
import { ownFrame } from "../../core/origin/stack.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import { createSeries, type KeepNext } from "../../core/values/series.ts";
import { isPlainObject, sameData } from "../../core/values/snapshot.ts";
import type { EventEntry, EventName } from "../events/types.ts";

type Fields = Record<string, unknown>;

export interface HandlerCall {
	readonly extension: string;
	readonly handler: object;
	/** The fields of the event that the handler changed or returned new values for, as it got them. */
	before?: Fields;
	/** Those fields as it left them, if it changed any in place. */
	after?: Fields;
	/** Missing while the handler runs. */
	outcome?: { returned: unknown } | { threw: unknown };
}

/** One call of an extension's tool. */
export interface ToolCall {
	readonly name: string;
	readonly extension: string;
	readonly execute: object;
	readonly args: unknown;
	/** As Pi passed it on. */
	result?: AgentMessage;
	threw?: unknown;
	/** Where it threw, in the extension's source. */
	readonly place?: Frame;
}

export interface HandlerLog {
	/** Pi gives all handlers of an event one ctx. This says that those with `ctx` belong to the latest event. */
	link(ctx: object): void;
	/** Runs a handler by way of `work`, and notes what it does. */
	follow<T>(call: HandlerCall, event: ExtensionEvent, ctx: object, work: () => Promise<T>): Promise<T>;
	callsOf(entry: EventEntry): readonly HandlerCall[];
	/** Runs a tool by way of `work`, and notes what it throws. */
	followTool<T>(id: string, call: ToolCall, work: () => Promise<T>): Promise<T>;
	/** The call that this entry is the `tool_execution_end` of. */
	toolCallOf(entry: object): ToolCall | undefined;
}

/** The fields that handlers change in place. Copying the rest, for each handler, would slow every test. */
const CHANGEABLE: Partial<Record<EventName, readonly string[]>> = {
	tool_call: ["input"],
	tool_result: ["content", "details"],
	context: ["messages"],
	context_with_system: ["messages"],
	message_end: ["message"],
	before_agent_start: ["systemPromptOptions"],
	before_provider_request: ["payload"],
	before_provider_headers: ["headers"],
};

const pick = (from: object, names: readonly string[]): Fields =>
	Object.fromEntries(names.flatMap((name) => (name in from ? [[name, Reflect.get(from, name)]] : [])));

export function createHandlerLog(journal: Journal): HandlerLog {
	const calls = new Map<EventEntry, HandlerCall[]>();
	const entries = new WeakMap<object, EventEntry>();
	const series = new Map<string, KeepNext>();
	const running = new Map<string, ToolCall>();
	const ended = new WeakMap<object, ToolCall>();
	let latest: EventEntry | undefined;
	journal.listen((entry) => {
		if (entry.kind !== "event") return;
		latest = entry as EventEntry;
		const { event } = latest;
		if (event.type !== "tool_execution_end") return;
		const call = running.get(event.toolCallId);
		if (call) ended.set(entry, Object.assign(call, { result: event.result }));
		running.delete(event.toolCallId);
	});

	/** A copy that shares what it can with the last one of that name, since many hold the whole conversation. */
	function keep<Value>(name: string, value: Value): Value {
		if (typeof value !== "object") return value;
		if (!series.has(name)) series.set(name, createSeries());
		const kept = { value };
		try {
			series.get(name)?.(kept, "value", value);
		} catch {
			// A getter of the extension's threw. Pi might never have called it, so it must not fail the handler.
		}
		return kept.value;
	}

	return {
		link: (ctx) => void (latest && entries.set(ctx, latest)),
		async follow(call, event, ctx, work) {
			const entry = entries.get(ctx) ?? latest;
			if (entry?.event.type !== event.type) return work();
			const earlier = calls.get(entry) ?? [];
			calls.set(entry, [...earlier, call]);
			const name = `${event.type} ${earlier.length}`;
			const changeable = CHANGEABLE[event.type];
			const before = changeable && keep(`${name} before`, pick(event, changeable));
			try {
				const returned = await work();
				call.outcome = { returned: keep(`${name} returned`, returned) };
				const replaced = isPlainObject(returned)
					? Object.keys(returned).filter((key) => !changeable?.includes(key))
					: [];
				if (returned) call.before = Object.defineProperties(pick(event, replaced), descriptorsOf(before));
				return returned;
			} catch (threw) {
				call.outcome = { threw };
				throw threw;
			} finally {
				const after = changeable && pick(event, changeable);
				if (!sameData(before, after))
					Object.assign(call, { before: call.before ?? before, after: keep(`${name} after`, after) });
			}
		},
		callsOf: (entry) => calls.get(entry) ?? [],
		followTool(id, call, work) {
			running.set(id, call);
			return work().catch((threw: unknown) => {
				const frame = threw instanceof Error ? ownFrame(threw, call.extension) : undefined;
				if (threw !== ABANDONED) Object.assign(call, { threw, place: frame && inSource(frame) });
				throw threw;
			});
		},
		toolCallOf: (entry) => ended.get(entry),
	};
}

/** A long list that was kept is a getter, and reading it would make a whole copy. */
const descriptorsOf = (fields: Fields = {}): PropertyDescriptorMap => Object.getOwnPropertyDescriptors(fields);
