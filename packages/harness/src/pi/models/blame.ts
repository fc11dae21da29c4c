/** Finds the extension behind a refusal: the one whose change to the conversation first shows the mistake. */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Refusal } from "../../core/faults/fault.ts";
import type { Journal } from "../../core/journal.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import type { AgentMessage } from "../../core/pi-types.ts";
import { findRefusals } from "../../world/model/refusals/index.ts";
import { readMessages, type SentRequest } from "../../world/model/refusals/read.ts";
import type { Exchange } from "../../world/model/wire/index.ts";
import type { EventEntry, EventName } from "../events/types.ts";
import type { HandlerLog } from "../extensions/handler-log.ts";
import { ATTACHED_PATH } from "../extensions/loading.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";

type Fields = Record<string, unknown>;

export interface Blame {
	find(refusal: Refusal, exchange: Exchange | undefined): string | undefined;
	watch(session: AgentSession): void;
}

/** What an extension was given, and what it left. */
interface Change {
	extension: string;
	before: SentRequest;
	after: SentRequest;
}

const typed = (text: unknown, images: unknown): Fields => ({
	role: "user",
	content: [{ type: "text", text }, ...(Array.isArray(images) ? images : [])],
});

const drafted = ({ entries }: Fields): Fields[] =>
	[entries]
		.flat()
		.flatMap((entry) => (Object(entry).type === "custom_message" ? { ...Object(entry), role: "custom" } : []));

/** The messages in each event whose handlers can change what the model gets. */
const MESSAGES: Partial<Record<EventName, (event: Fields) => unknown>> = {
	context: ({ messages }) => messages,
	context_with_system: ({ messages }) => messages,
	input: ({ text, images }) => [typed(text, images)],
	before_agent_start: ({ message }) => (message ? [{ role: "custom", ...message }] : []),
	message_end: ({ message }) => [message],
	turn_end: drafted,
	agent_before_settle: drafted,
	tool_result: (event) => [{ ...event, role: "toolResult" }],
};

/** The rules that `after` breaks more often than `before`. */
function newlyBroken({ before, after }: Change): string[] {
	const broken = findRefusals(after).map(({ rule }) => rule);
	for (const { rule } of findRefusals(before)) if (broken.includes(rule)) broken.splice(broken.indexOf(rule), 1);
	return broken;
}

export function createBlame({ pi }: Host, journal: Journal, handlerLog: HandlerLog | undefined): Blame {
	/** The messages that extensions have sent, the newest first. */
	const sent: { extension: string; message: Fields }[] = [];
	let session: AgentSession | undefined;

	const read = (messages: unknown): SentRequest =>
		readMessages(Array.isArray(messages) ? pi.convertToLlm(messages.filter(Boolean) as AgentMessage[]) : []);

	function changesIn(entry: EventEntry, exchange: Exchange | undefined): Change[] {
		const { type } = entry.event;
		const isPayload = type === "before_provider_request";
		const view = (event: Fields) =>
			isPayload ? exchange?.api.read(Object(event.payload)) : read(MESSAGES[type]?.(event));
		return (isPayload || MESSAGES[type] ? (handlerLog?.callsOf(entry) ?? []) : []).flatMap((call) => {
			const { returned } = Object(call.outcome);
			const given = { ...entry.event, ...call.before };
			const left = { ...given, ...call.after, ...(isPayload && returned ? { payload: returned } : returned) };
			const [before, after] = [view(given), view(left)];
			return before && after ? [{ extension: call.extension, before, after }] : [];
		});
	}

	const ownerOf = (tool: string | undefined): string | undefined =>
		session?.resourceLoader.getExtensions().extensions.find(({ tools }) => tool && tools.has(tool))?.path;

	/** What an extension's tool returned, before any handler saw it. */
	function resultIn({ event }: EventEntry): Change[] {
		const extension = event.type === "tool_result" && ownerOf(event.toolName);
		const result = { ...event, role: "toolResult" };
		return extension ? [{ extension, before: read([{ ...result, content: "Done" }]), after: read([result]) }] : [];
	}

	/** The extension behind the latest change that newly breaks this rule. */
	function findBreaker(rule: Refusal["rule"], exchange: Exchange | undefined): string | undefined {
		const breaks = (change: Change): boolean => newlyBroken(change).includes(rule);
		for (const entry of journal.entries.filter(({ kind }) => kind === "event").reverse() as EventEntry[]) {
			const found = [...changesIn(entry, exchange), ...resultIn(entry)].find(breaks);
			if (found) return found.extension;
		}
		return sent.find(({ extension, message }) => breaks({ extension, before: read([]), after: read([message]) }))
			?.extension;
	}

	function note(message: Fields, extension: string | undefined): void {
		if (extension) sent.unshift({ extension, message });
	}

	return {
		// Pi's client may turn one mistake into another, as when it drops an empty message and none is left.
		find: ({ rule, tool }, exchange) =>
			findBreaker(rule, exchange) ?? ownerOf(tool) ?? findBreaker("text-empty", exchange),
		watch(created) {
			session = created;
			patchPi(created, "prompt", "blame", (real, args) => {
				note(
					typed(args[0], args[1]?.images),
					currentExtension() ?? (args[1]?.source === "extension" ? ATTACHED_PATH : undefined),
				);
				return real(...args);
			});
			patchPi(created, "sendCustomMessage", "blame", (real, args) => {
				note({ ...args[0], role: "custom" }, currentExtension());
				return real(...args);
			});
		},
	};
}
