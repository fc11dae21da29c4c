/** A request to the model, as its difference from the one before. */
import { diffOf, type Section } from "@pi-testkit/trace";
import type { AssistantMessage } from "../../core/pi-types.ts";
import { sameData, sharedLength } from "../../core/values/snapshot.ts";
import type { ModelRequest, RequestEntry } from "../../world/model/types.ts";
import type { JournalEntry } from "../members/journal.ts";
import { type Content, countOf, diffOfLists, printMessage, printValue } from "./sections.ts";

/** The usage of the reply to the request at this position, if Pi told of one before its next request. */
function usageAfter(journal: readonly JournalEntry[], position: number): AssistantMessage["usage"] | undefined {
	const { requester } = journal[position] as RequestEntry;
	if (requester !== "agent" && requester !== "subagent") return undefined;
	for (let entry = journal[++position]; entry; entry = journal[++position]) {
		if (entry.kind === "request" && entry.requester === requester) break;
		if (entry.kind !== "event" || entry.event.type !== "message_end") continue;
		if (entry.event.message.role === "assistant") return entry.event.message.usage;
	}
	return undefined;
}

function meterOf({ cacheRead, cacheWrite, input, output }: AssistantMessage["usage"]): Section {
	const meter = [
		{ label: "read from the cache", amount: cacheRead, tone: "good" as const },
		{ label: "written to the cache", amount: cacheWrite, tone: "warning" as const },
		{ label: "input", amount: input },
		{ label: "output", amount: output },
	];
	return { title: "Tokens", note: "as the reply reported them; an estimate unless the step has usage", meter };
}

/** The first part of the earlier request that the later one doesn't repeat. A prompt cache ends there. */
function firstChange(before: ModelRequest, after: ModelRequest): string | undefined {
	if (before.model !== after.model) return "the model";
	if (!sameData(before.tools, after.tools)) return "the tools";
	if (before.systemPrompt !== after.systemPrompt) return "the system prompt";
	const [old, now] = [before.messages, after.messages];
	const same = sharedLength(old, now);
	// Messages may also differ in what no model is sent, such as their times.
	const changed = old.findIndex(
		(message, at) => at >= same && (!now[at] || printMessage(message) !== printMessage(now[at])),
	);
	return changed < 0 ? undefined : `message ${changed + 1} of ${old.length}`;
}

function noticeOf(change: string, before: ModelRequest, { systemMessages }: ModelRequest): Section {
	const isUpdate = systemMessages.length > before.systemMessages.length;
	const notice =
		`Since the request before, ${change} changed.\nA provider's prompt cache ends at the first change.` +
		(isUpdate ? " Pi added a system message for it, which keeps the cache of a model that takes those." : "");
	return { notice, tone: "warning" };
}

function contentsOf(before: ModelRequest | undefined, request: ModelRequest): Section[] {
	const { systemPrompt, tools, messages } = request;
	if (!before) {
		return [
			{ title: "System prompt", text: systemPrompt, isFolded: true },
			{ title: "Tools", note: tools.map(({ name }) => name).join(", "), data: tools, isFolded: true },
			{ title: "Messages", diff: diffOfLists([], messages, printMessage) },
		];
	}
	const diffs = {
		"System prompt": diffOf(before.systemPrompt, systemPrompt, 1),
		Tools: diffOfLists(before.tools, tools, printValue),
		Messages: diffOfLists(before.messages, messages, printMessage),
	};
	return Object.entries(diffs).map(([title, diff]) =>
		diff.length > 0 ? { title, note: "against the request before", diff } : { title, note: "unchanged", parts: [] },
	);
}

/** Call the result with each request of the journal, in order. */
export function createRequestSteps(journal: readonly JournalEntry[]): (entry: RequestEntry, at: number) => Content {
	// A summary, or an extension's own question, is no part of the agent's conversation.
	const latest = new Map<RequestEntry["requester"], ModelRequest>();
	return ({ request, requester }, position) => {
		const before = latest.get(requester);
		latest.set(requester, request);
		const isConversation = requester === "agent" || requester === "subagent";
		const change = before && isConversation && firstChange(before, request);
		const usage = usageAfter(journal, position);
		const summary = [request.model, countOf(request.messages.length, "message"), !isConversation && `by ${requester}`];
		const { wire } = request;
		return {
			label: "request",
			summary: summary.filter(Boolean).join(" · "),
			badge: change ? "cache break" : usage && countOf(usage.totalTokens, "token"),
			tone: change ? "warning" : undefined,
			sections: [
				...(change ? [noticeOf(change, before, request)] : []),
				...(usage ? [meterOf(usage)] : []),
				...contentsOf(before, request),
				{ title: "The whole request", note: wire?.url, data: request, isFolded: true },
			],
		};
	};
}
