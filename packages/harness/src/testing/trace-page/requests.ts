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

/** The parts of a request that a provider caches, in their order. */
interface Sent {
	readonly model: unknown;
	readonly tools: readonly unknown[];
	readonly systemPrompt: string;
	readonly messages: readonly unknown[];
	print(message: never): string;
}

/** A marker of the cache moves to the last message of each request, and may make a list of that message's text. */
function printSent(value: unknown): string {
	const plain = JSON.stringify(value, (key, field) => {
		if (key === "cache_control") return undefined;
		return key === "content" && field?.length === 1 && field[0]?.type === "text" ? field[0].text : field;
	});
	return printValue(JSON.parse(plain ?? '""'));
}

function textIn(part: unknown): string {
	if (typeof part !== "object" || !part) return String(part ?? "");
	const { text, content, parts } = Object(part);
	return Array.isArray(part) ? part.map(textIn).join("\n") : textIn(text ?? content ?? parts);
}

const asPiHasIt = (request: ModelRequest): Sent => ({ ...request, print: printMessage });

/** What reached the server, which a `before_provider_request` handler may have changed. */
function asSent(request: ModelRequest): Sent {
	if (!request.wire) return asPiHasIt(request);
	const { model = request.model, tools, system, instructions, systemInstruction, ...body } = request.wire.body;
	const all = [body.messages ?? body.input ?? body.contents ?? []].flat();
	const start = ["system", "developer"].includes(Object(all[0]).role) ? 1 : 0;
	return {
		model,
		tools: [tools ?? []].flat().map(printSent),
		systemPrompt: textIn([system ?? instructions ?? systemInstruction ?? [], all.slice(0, start)].flat()),
		messages: all.slice(start),
		print: printSent,
	};
}

/** In one of Anthropic's threads, the server has the conversation, and Pi sends only the new messages. */
const continuesThread = ({ wire }: ModelRequest): boolean => Object(wire?.body.thread).type === "continue";

/** The first part of the earlier request that the later one doesn't repeat. A prompt cache ends there. */
function firstChange(before: Sent, after: Sent): string | undefined {
	if (before.model !== after.model) return "the model";
	if (!sameData(before.tools, after.tools)) return "the tools";
	if (before.systemPrompt !== after.systemPrompt) return "the system prompt";
	const [old, now] = [before.messages as never[], after.messages as never[]];
	const same = sharedLength(old, now);
	// Messages may also differ in what no model is sent, such as their times.
	const changed = old.findIndex(
		(message, at) => at >= same && (!now[at] || before.print(message) !== after.print(now[at])),
	);
	return changed < 0 ? undefined : `message ${changed + 1} of ${old.length}`;
}

/** @param seesCache The usage is estimated from the request as Pi has it, so it misses a change to the payload. */
function meterOf({ cacheRead, cacheWrite, input, output }: AssistantMessage["usage"], seesCache: boolean): Section {
	const cache = [
		{ label: "read from the cache", amount: cacheRead, tone: "good" as const },
		{ label: "written to the cache", amount: cacheWrite, tone: "warning" as const },
	];
	const meter = [
		...(seesCache ? cache : []),
		{ label: "input", amount: seesCache ? input : input + cacheRead + cacheWrite },
		{ label: "output", amount: output },
	];
	return { title: "Tokens", note: "as the reply reported them; an estimate unless the step has usage", meter };
}

function noticeOf(change: string, before: ModelRequest, { systemMessages, wire }: ModelRequest): Section {
	const isUpdate = !wire && systemMessages.length > before.systemMessages.length;
	const notice =
		`Since the request before, ${change} changed.\nA provider's prompt cache ends at the first change.` +
		(isUpdate ? " Pi added a system message for it, which keeps the cache of a model that takes those." : "");
	return { notice, tone: "warning" };
}

function contentsOf(before: Sent | undefined, { systemPrompt, tools, messages, print }: Sent): Section[] {
	if (!before) {
		return [
			{ title: "System prompt", text: systemPrompt, isFolded: true },
			{ title: "Tools", note: tools.map((tool) => Object(tool).name).join(", "), data: tools, isFolded: true },
			{ title: "Messages", diff: diffOfLists([], messages as never[], print) },
		];
	}
	const diffs = {
		"System prompt": diffOf(before.systemPrompt, systemPrompt, 1),
		Tools: diffOfLists(before.tools, tools, printValue),
		Messages: diffOfLists(before.messages as never[], messages as never[], print),
	};
	return Object.entries(diffs).map(([title, diff]) =>
		diff.length > 0 ? { title, note: "against the request before", diff } : { title, note: "unchanged", parts: [] },
	);
}

const partOf = (change: unknown): string => String(change).replace(/ \d.*/, "");

/** Call the result with each request of the journal, in order. */
export function createRequestSteps(journal: readonly JournalEntry[]): (entry: RequestEntry, at: number) => Content {
	// A summary, or an extension's own question, is no part of the agent's conversation.
	const latest = new Map<RequestEntry["requester"], ModelRequest>();
	const latestWhole = new Map<RequestEntry["requester"], ModelRequest>();
	return ({ request, requester }, position) => {
		const before = latest.get(requester);
		const whole = latestWhole.get(requester);
		latest.set(requester, request);
		if (!continuesThread(request)) latestWhole.set(requester, request);
		const isConversation = requester === "agent" || requester === "subagent";
		const changeSince = (earlier: ModelRequest | undefined, view: typeof asSent) =>
			earlier && isConversation && !continuesThread(request) && firstChange(view(earlier), view(request));
		const inPi = changeSince(before, asPiHasIt);
		const change = changeSince(whole, asSent) || (whole !== before && inPi);
		// Pi's own form reads better, and is the one to show unless it hides the change.
		const isHidden = Boolean(change) && partOf(change) !== partOf(inPi);
		const [view, earlier] = isHidden ? [asSent, whole] : [asPiHasIt, before];
		const usage = usageAfter(journal, position);
		const summary = [request.model, countOf(request.messages.length, "message"), !isConversation && `by ${requester}`];
		const { wire } = request;
		return {
			label: "request",
			summary: summary.filter(Boolean).join(" · "),
			badge: change ? "cache break" : usage && countOf(usage.totalTokens, "token"),
			tone: change ? "warning" : undefined,
			sections: [
				...(before && change ? [noticeOf(change, before, request)] : []),
				...(usage ? [meterOf(usage, !isHidden)] : []),
				...contentsOf(earlier && view(earlier), view(request)),
				{ title: "The whole request", note: wire?.url, data: request, isRepeated: true },
			],
		};
	};
}
