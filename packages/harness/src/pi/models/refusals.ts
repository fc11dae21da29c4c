/** The fault `request-invalid`. What is judged is always a body that one of Pi's own clients has built. */
import type * as Ai from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Refusal } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { messageOf } from "../../core/values/text.ts";
import { findRefusals, mergeRefusals } from "../../world/model/refusals/index.ts";
import { findInvalidSchema } from "../../world/model/refusals/meta-schema.ts";
import { readMessages } from "../../world/model/refusals/read.ts";
import { PROVIDERS, type Provider } from "../../world/model/refusals/rule.ts";
import { APIS, type Exchange } from "../../world/model/wire/index.ts";
import type { HandlerLog } from "../extensions/handler-log.ts";
import type { Host } from "../host/load.ts";
import { createBlame } from "./blame.ts";

/** For each major provider: its id in Pi's catalogue, its API, and Pi's client for that. */
const CLIENTS = [
	{ id: "anthropic", api: "anthropic-messages", client: "anthropicMessagesApi" },
	{ id: "openai", api: "openai-responses", client: "openAIResponsesApi" },
	{ id: "google", api: "google-generative-ai", client: "googleGenerativeAIApi" },
] as const;

export interface Verdict {
	readonly refusals: Refusal[];
	/** The providers for which Pi's client failed before it had a body. */
	readonly failures: { provider: Provider; reason: string }[];
	/** Whether that is all of them. */
	readonly isUnbuildable: boolean;
}

/** Has Pi's clients build this request for each major provider, stops each before it is sent, and judges the bodies. */
async function judgeForAll(
	{ ai }: Host,
	context: Ai.TranscriptContext,
	input?: Ai.Model<Ai.Api>["input"],
): Promise<Verdict> {
	const refusals: Refusal[] = [];
	const failures: Verdict["failures"] = [];
	for (const { id, api, client } of CLIENTS) {
		const { provider, read } = APIS[api];
		// Providers add features such as strict tools to their flagship models first.
		const flagship = ai.getModels(id).reduce((best, one) => (one.cost.input > best.cost.input ? one : best));
		let body: Record<string, unknown> | undefined;
		function onPayload(payload: unknown): never {
			body = JSON.parse(JSON.stringify(payload));
			throw new Error("The kit only reads this request, and never sends it.");
		}
		const model = { ...flagship, input: input ?? flagship.input };
		const { errorMessage } = await ai[client]()
			.stream(model, context, { apiKey: "unused", maxRetries: 0, onPayload })
			.result();
		if (body) refusals.push(...findRefusals({ ...read(body), model: undefined }, provider));
		else failures.push({ provider, reason: String(errorMessage) });
	}
	return { refusals: mergeRefusals(refusals), failures, isUnbuildable: failures.length === CLIENTS.length };
}

/** What the major providers make of a tool's name and schema, as Pi declares it to each. */
export async function findToolRefusals(host: Host, tool: Ai.Tool): Promise<Verdict> {
	const messages = [{ role: "user" as const, content: "Hello", timestamp: 0 }];
	let verdict: Verdict;
	try {
		verdict = await judgeForAll(host, host.ai.normalizeContext({ messages, tools: [tool] }));
	} catch (error) {
		// Such as a BigInt among the parameters.
		const failures = PROVIDERS.map((provider) => ({ provider, reason: messageOf(error) }));
		return { refusals: [], failures, isUnbuildable: true };
	}
	if (verdict.isUnbuildable || verdict.refusals.some((one) => one.rule === "tool-schema" && isFault(one)))
		return verdict;
	const invalid = await findInvalidSchema(tool.name, JSON.parse(JSON.stringify(tool.parameters)));
	return { ...verdict, refusals: [...invalid, ...verdict.refusals] };
}

interface Judged {
	readonly model: Ai.Model<Ai.Api>;
	readonly context: Ai.TranscriptContext;
	/** The extension that makes the request by itself. */
	readonly extension: string | undefined;
}

export interface RequestJudge {
	/** Reports what the exchange's provider would refuse, or with no exchange what any major one would. */
	judge(call: Judged, exchange: Exchange | undefined): Promise<void> | undefined;
	/** Follows each new session, to know which extension put what in it. */
	watch(session: AgentSession): void;
}

const isFault = ({ onlyGateways }: Refusal): boolean => !onlyGateways;

export function createRequestJudge(host: Host, core: Core, handlerLog: HandlerLog | undefined): RequestJudge {
	const blame = createBlame(host, core.journal, handlerLog);
	/** A mistake stays in the history, and so in each later request. */
	const reported = new Set<string>();

	function report(refusals: Refusal[], call: Judged, exchange?: Exchange): void {
		const fresh = refusals.filter((refusal) => isFault(refusal) && !reported.has(refusal.what));
		for (const { what } of fresh) reported.add(what);
		for (const alike of Map.groupBy(fresh, ({ rule, tool }) => `${rule} ${tool}`).values()) {
			const [refusal] = alike;
			if (!refusal) continue;
			const extension = call.extension ?? blame.find(refusal, exchange);
			// The rest is the doing of the test or of a saved session. Only an extension parts a call from its result.
			if (!extension && !refusal.rule.startsWith("result-")) continue;
			const model = exchange && `${call.model.provider}/${call.model.id}`;
			// One client may name a call otherwise than the rest, as when its API has no ids.
			const providers = [...new Set(alike.flatMap((one) => one.providers))];
			core.faults.report({ code: "request-invalid", ...refusal, providers, model, extension });
		}
	}

	return {
		watch: blame.watch,
		judge(call, exchange) {
			if (exchange) return void report(findRefusals(exchange.sent, exchange.api.provider), call, exchange);
			const { context, model } = call;
			// Pi's clients are slow to import, so they are asked only if the messages look wrong as they are. They mend much.
			const unmended = readMessages(context.messages, host.ai.getCurrentTools(context.messages));
			if (!findRefusals(unmended).some(isFault)) return undefined;
			return judgeForAll(host, context, model.input).then(({ refusals }) => report(refusals, call));
		},
	};
}
