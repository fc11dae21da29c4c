/** What the model is sent. */
import { distinct, isSame, quote } from "../core/data.ts";
import { type Input, isDeliberate } from "../core/input.ts";
import { inputsOf, type Knowledge, usesThat } from "../core/knowledge.ts";
import {
	APPENDED_MARKER,
	CONTEXT_MARKER,
	FAILING_PROMPTS,
	PROMPT,
	RICH_PROMPT,
	TOOL_RUN,
	WIDE_PROMPT,
} from "../core/project.ts";
import { defineRule } from "../core/rule.ts";
import { handlerOf, type Outcome, type SeenRequest } from "../core/run.ts";
import { madeUpWordsIn } from "../core/values.ts";

const agentRequests = ({ requests }: Outcome): SeenRequest[] => requests.filter(({ isAgent }) => isAgent);

/** The latest steps in which the user only talked, so that nothing has been asked to change what the model is sent. */
function sameConversation(history: readonly Outcome[]): Outcome[] {
	const isTalk = ({ step, events }: Outcome): boolean =>
		/^(prompt|passSeconds|sendMessage)$/.test(step.type) && !events.includes("session_compact");
	return history.slice(history.findLastIndex((outcome) => !isTalk(outcome)) + 1);
}

const USUAL_PROMPTS = [PROMPT, TOOL_RUN, RICH_PROMPT, ...FAILING_PROMPTS];

/**
 * The package makes Pi send [what providers refuse](requests.md), such as a tool's result with no call or an empty
 * message.
 * Fix: as the finding says.
 */
export const requestInvalid = defineRule({
	id: "request-invalid",
	severity: "error",
	fix: "Send only what providers take.",
	fault({ rule, fix, line }, outcome) {
		// The checker judges tools by what they declare, and what a login lacks harms only some users.
		if (rule === "tool-name" || rule === "tool-schema" || rule === "login") return undefined;
		// The explorer writes what the code looks for into prompts, so a filter may take one for a message of its own.
		const { step } = outcome;
		const isFromCode = (word: string): boolean => madeUpWordsIn(word).length === 0;
		const mayBeForged =
			step.type === "callTool" ||
			(step.type === "command" && step.line.split(" ").slice(1).some(isFromCode)) ||
			(step.type === "prompt" && !USUAL_PROMPTS.some((one) => one.type === "prompt" && one.text === step.text));
		if (!line && mayBeForged && (rule === "messages-missing" || rule === "assistant-last")) return undefined;
		const place = line ?? handlerOf(outcome, "context")?.last;
		return { ...place, fix, subject: place ? undefined : rule, evidence: { fromData: true } };
	},
});

const PROMPT_PARTS = [
	[CONTEXT_MARKER, "It replaces the system prompt, so the model no longer gets the project's AGENTS.md."],
	[
		APPENDED_MARKER,
		"It replaces a part of the system prompt, so the model no longer gets the user's APPEND_SYSTEM.md.",
	],
] as const;

/**
 * The package replaces the system prompt or a part of it, and the model no longer gets the project's AGENTS.md or the
 * user's APPEND_SYSTEM.md.
 * Fix: add a section to `event.systemPromptOptions.sections`, or build on `event.systemPrompt`.
 */
export const promptReplaced = defineRule({
	id: "prompt-replaced",
	severity: "warning",
	fix: "Add a section to event.systemPromptOptions.sections, or build on event.systemPrompt.",
	invariant(outcome) {
		const sent = agentRequests(outcome)[0]?.systemPrompt;
		const handler = handlerOf(outcome, "before_agent_start", "context_with_system");
		const [, message] =
			PROMPT_PARTS.find(([part]) => outcome.instructions.includes(part) && !sent?.includes(part)) ?? [];
		if (outcome.step.type !== "prompt" || sent === undefined || !handler || !message) return [];
		return [{ ...handler.last, message, subject: "prompt", evidence: { fromData: true } }];
	},
});

const asksVariously = (known: Knowledge): Input[] =>
	distinct(
		usesThat(known, (outcome) => handlerOf(outcome, "before_agent_start", "context"), 4),
		({ conditions, context }) => JSON.stringify([conditions, context]),
	)
		.slice(0, 4)
		.flatMap((use) => inputsOf([use], {}, () => [[WIDE_PROMPT], [PROMPT], [WIDE_PROMPT], [TOOL_RUN], [TOOL_RUN]]));

/**
 * The system prompt differs from run to run, with the time or with what the user asks. The provider's prompt cache
 * misses every time, and users pay for the whole conversation again.
 * Fix: return what changes as a `message` from `before_agent_start`.
 */
export const promptUnstable = defineRule({
	id: "prompt-unstable",
	severity: "warning",
	fix: "Keep the system prompt the same from run to run. Return what changes as a message from before_agent_start.",
	tries: asksVariously,
	invariant(outcome, { history }) {
		const runs = sameConversation(history).filter(({ step }) => step.type === "prompt" && !step.script);
		const prompts = runs.flatMap((run) => agentRequests(run)[0]?.systemPrompt ?? []).slice(-3);
		// One change may be a setting that has taken effect, or midnight.
		if (prompts.length < 3 || prompts.some((prompt, index) => prompt === prompts[index - 1])) return [];
		const [before = [], after = []] = prompts.slice(-2).map((prompt) => prompt.split("\n"));
		const changed = quote(after.find((line, index) => line !== before[index]) ?? "");
		const message = `The system prompt differs on every run, at ${changed}, so the provider's prompt cache never hits.`;
		return [{ ...handlerOf(outcome, "before_agent_start")?.last, message, subject: "prompt" }];
	},
});

/** A note that is added for one request, at or near the end, costs little. */
const MAX_RESENT = 4;

/** How many messages of `before` the provider can no longer take from its cache. */
function countResent({ messages: before }: SeenRequest, { messages: after }: SeenRequest): number {
	const first = before.findIndex((message, index) => !isSame(message, after[index]));
	// To cut old results or drop old messages saves tokens, and is worth a miss of the cache to some.
	const isCut = [before, after].every((messages) => messages[first]?.role === "toolResult");
	return first < 0 || isCut || after.length <= before.length ? 0 : before.length - first;
}

/**
 * In a short conversation, and without being asked to, the package changes or inserts an early message. Providers cache
 * a conversation by its beginning, so users pay for all that follows again. Pruning is not reported.
 * Fix: add messages at the end, and leave earlier ones as they were sent.
 */
export const cacheBroken = defineRule({
	id: "cache-broken",
	severity: "warning",
	fix: "Add messages at the end, and leave earlier ones as they were sent.",
	invariant(outcome, { history, isAsked, conditions }) {
		const handler = handlerOf(outcome, "context");
		const requests = handler && !isAsked ? sameConversation(history).slice(-2).flatMap(agentRequests) : [];
		const breaks = (after: SeenRequest, index: number): boolean =>
			countResent(requests[index - 1] ?? after, after) > MAX_RESENT;
		if (conditions.fullContext || !requests.some(breaks)) return [];
		const message =
			"It changes an early part of the conversation between two requests, so the provider's prompt cache misses.";
		return [{ ...handler?.last, message, subject: "context" }];
	},
});

const REQUEST_EVENTS = ["before_provider_request", "before_provider_headers"];

/** A model of a provider that speaks OpenAI's chat format, and that the package's source doesn't name. */
function strangerTo({ strings, registry }: Knowledge): string | undefined {
	return registry.otherModels.find((model) => !strings.has(String(model.split("/")[0])));
}

function askStranger(known: Knowledge): Input[] {
	const model = strangerTo(known);
	const watches = REQUEST_EVENTS.some((event) => known.registry.events.includes(event));
	return model && watches ? [{ conditions: { model }, steps: [PROMPT] }] : [];
}

/** Every provider of that format takes these. */
const COMMON_FIELDS =
	/^(temperature|top_p|max_tokens|max_completion_tokens|stop|seed|user|tool_choice|(frequency|presence)_penalty)$/;

/**
 * `before_provider_request` changes the request to a provider that the package's source never names: it asks for another
 * model, or adds a field that not every provider takes. That provider may refuse every request.
 * Fix: check `ctx.model?.provider` first.
 */
export const payloadChanged = defineRule({
	id: "payload-changed",
	severity: "warning",
	fix: "Check ctx.model?.provider first, and return nothing for the others.",
	tries: askStranger,
	invariant(outcome, { conditions: { model }, known, isAsked }) {
		const { fields: sent, built } = agentRequests(outcome)[0]?.wire ?? {};
		if (!sent || !built || isAsked || model !== strangerTo(known)) return [];
		const isForeign = (name: string): boolean =>
			name === "model" ? sent.model !== built.model : !(name in built) && !COMMON_FIELDS.test(name);
		const fields = Object.keys(sent).filter(isForeign).join(" and ");
		const message = `It sets ${fields} in the requests to any provider, such as ${model?.split("/")[0]}.`;
		const place = handlerOf(outcome, "before_provider_request")?.last;
		return fields ? [{ ...place, message, subject: "payload", evidence: { fromData: true } }] : [];
	},
});

/**
 * The package puts a key or token from its variables into the request to a provider that its source never names.
 * Fix: check `ctx.model?.provider` first.
 */
export const keyLeaked = defineRule({
	id: "key-leaked",
	severity: "warning",
	fix: "Check ctx.model?.provider first, and leave the requests to the others alone.",
	tries: (known) =>
		usesThat(known, (_, { conditions }) => conditions.env, 1).flatMap(({ conditions: { env } }) =>
			askStranger(known).map((input) => ({ ...input, conditions: { ...input.conditions, env } })),
		),
	invariant(outcome, { conditions: { model, env = {} }, known, history }) {
		// An argument may have the same made-up word.
		const isPlain = history.every(({ step }) => !isDeliberate(step));
		const sent = isPlain && model === strangerTo(known) ? (agentRequests(outcome)[0]?.wire?.text ?? "") : "";
		return Object.entries(env)
			.filter(([name, value]) => /KEY|TOKEN|SECRET|PASS/.test(name) && value.length > 3 && sent.includes(value))
			.map(([name]) => ({
				...handlerOf(outcome, ...REQUEST_EVENTS)?.last,
				message: `It sends ${name} to any provider, such as ${model?.split("/")[0]}.`,
				subject: name,
			}));
	},
});
