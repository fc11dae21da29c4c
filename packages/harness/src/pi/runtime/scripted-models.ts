import type * as Ai from "@earendil-works/pi-ai";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import { PiTestError } from "../../core/faults/error.ts";
import type { Requester } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { currentExtension, runAsExtension } from "../../core/origin/extension.ts";
import { nextTurn } from "../../core/timing.ts";
import { createHistory } from "../../core/values/history.ts";
import { sameData, snapshot } from "../../core/values/snapshot.ts";
import type { Script } from "../../world/model/script.ts";
import { modelError } from "../../world/model/steps.ts";
import type { ModelOption, ModelReply, ModelRequest } from "../../world/model/types.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";

const API = "scripted";
const DEFAULT_PROVIDER = "scripted";
/** Equal bounds make the chunks the same on every run. */
const TOKEN_SIZE = { min: 4, max: 4 };
/** An extension that asks again after this many refusals would never stop. */
const MAX_REFUSALS = 10;

type Stream = (
	model: Ai.Model<Ai.Api>,
	context: Ai.TranscriptContext,
	options?: Ai.StreamOptions,
) => Ai.AssistantMessageEventStream;

export interface ScriptedModelsOptions {
	host: Host;
	core: Core;
	script: Script;
	models: readonly ModelOption[];
	/** Awaited before the agent gets an answer. */
	pace(): Promise<void>;
	/** Told of each wait for a step. */
	hold<T>(wait: Promise<T>): Promise<T>;
	/** What the usage of a request is estimated from. */
	asCounted(context: Ai.TranscriptContext): Ai.TranscriptContext;
}

export interface ScriptedModels {
	readonly providers: readonly Ai.Provider[];
	readonly first: { provider: string; id: string };
	/** Lets pi-ai's own `complete(ctx.model, …)` find the script. Pi empties that registry at each reload. */
	registerApi(): void;
	/** Follows each new session, to know who asks the model and to report a run that fails although no step said so. */
	watch(session: AgentSession): void;
}

const streams = createScopeSlot<Stream>("model");

const streamForScope: Stream = (...args) => {
	const stream = streams.current();
	if (!stream) throw new Error("A scripted model answers only code that its own fake Pi runs.");
	return stream(...args);
};

function define(option: ModelOption): Exclude<ModelOption, string> & { provider: string } {
	if (typeof option !== "string") return { provider: DEFAULT_PROVIDER, ...option };
	const slash = option.indexOf("/");
	return { provider: slash < 0 ? DEFAULT_PROVIDER : option.slice(0, slash), id: option.slice(slash + 1) };
}

/** Ends a step's wait when the request is aborted. The stream then reports the abort as a provider does. */
async function untilAborted(reply: Promise<ModelReply>, signal: AbortSignal | undefined): Promise<ModelReply> {
	const aborted = Promise.withResolvers<ModelReply>();
	const onAbort = (): void => aborted.resolve({ blocks: [] });
	if (signal?.aborted) onAbort();
	signal?.addEventListener("abort", onAbort);
	try {
		return await Promise.race([reply, aborted.promise]);
	} finally {
		signal?.removeEventListener("abort", onAbort);
	}
}

/** Providers that stream through pi-ai's faux one, and take what they say from the script. */
export function createScriptedModels(options: ScriptedModelsOptions): ScriptedModels {
	const { host, script } = options;
	const { scope, faults } = options.core;
	const { ai } = host;
	const keepMessages = createHistory();
	const scriptedErrors = new Set<string | undefined>();
	let last: ModelRequest | undefined;
	let session: AgentSession | undefined;

	function record(model: Ai.Model<Ai.Api>, { messages }: Ai.TranscriptContext): ModelRequest {
		const systemPrompt = ai.getCurrentSystemPrompt(messages);
		const tools = ai.getCurrentTools(messages);
		// Both seldom change, so a long session keeps one copy of each.
		last = {
			model: `${model.provider}/${model.id}`,
			systemPrompt: systemPrompt === last?.systemPrompt ? last.systemPrompt : systemPrompt,
			messages: [],
			tools: last && sameData(last.tools, tools) ? last.tools : snapshot(tools),
		};
		keepMessages(
			last,
			"messages",
			messages.filter(({ role }) => role !== "system"),
		);
		return last;
	}

	async function refuse(error: unknown): Promise<ModelReply> {
		if (!(error instanceof PiTestError)) throw error;
		// Without a real turn, an extension that keeps asking would block the process, and the test's timeout too.
		await nextTurn();
		if (faults.pending.filter(({ code }) => code === error.code).length > MAX_REFUSALS) await new Promise(() => {});
		// A fault quotes the conversation, in which Pi might find a reason to retry, such as "overloaded".
		return modelError(`pi-testkit: ${error.code}`);
	}

	function requesterOf(request: Ai.StreamOptions | undefined): Requester {
		if (currentExtension() === undefined && request?.sessionId === session?.sessionId) return "agent";
		return session?.isCompacting ? "compaction" : "extension";
	}

	function watch(created: AgentSession): void {
		session = created;
		const { agent } = created;
		// A run is Pi's own work, also when an extension started it.
		for (const name of ["prompt", "continue"] as const) {
			patchPi(agent as object, name, "requester", (real, args) => runAsExtension(undefined, () => real(...args)));
		}
		// The error is read at the message's start, since a `message_end` handler may reword it.
		agent.subscribe(async (event, signal) => {
			if (event.type !== "message_start" || event.message.role !== "assistant" || signal.aborted) return;
			const { api, stopReason, errorMessage } = event.message;
			if (api !== API || stopReason !== "error" || scriptedErrors.has(errorMessage)) return;
			faults.report({ code: "handler-error", problem: "run-failed", reason: errorMessage });
			// An extension that starts a run after each failure would otherwise block the process.
			await nextTurn();
		});
	}

	const respond: Ai.FauxResponseFactory = async (context, streamOptions, _state, model) => {
		const requester = requesterOf(streamOptions);
		if (requester === "agent") await options.pace();
		if (streamOptions?.signal?.aborted) return ai.fauxAssistantMessage([]);
		const answer = script.answer({ requester, request: () => record(model, context) }).catch(refuse);
		const { blocks, error } = await options.hold(untilAborted(answer, streamOptions?.signal));
		const content = blocks.map((block) =>
			block.type === "text"
				? ai.fauxText(block.text)
				: ai.fauxToolCall(block.name, JSON.parse(JSON.stringify(block.arguments)), { id: script.nextCallId() }),
		);
		if (error !== undefined) {
			scriptedErrors.add(error);
			return ai.fauxAssistantMessage(content, { stopReason: "error", errorMessage: error });
		}
		return ai.fauxAssistantMessage(content, {
			stopReason: content.some(({ type }) => type === "toolCall") ? "toolUse" : "stop",
		});
	};

	const definitions = options.models.map(define);
	const providers = [...Map.groupBy(definitions, ({ provider }) => provider)].map(([id, models]) => {
		const faux = ai.fauxProvider({ api: API, provider: id, models, tokenSize: TOKEN_SIZE });
		const stream: Stream = (model, context, streamOptions) => {
			faux.appendResponses([(_counted, ...rest) => respond(context, ...rest)]);
			return faux.provider.streamSimple(model, options.asCounted(context), streamOptions);
		};
		return ai.createProvider({
			id,
			// Extensions check for a key before they call a model themselves.
			auth: { apiKey: { name: "Scripted", resolve: async () => ({ auth: { apiKey: "scripted" } }) } },
			models: faux.models,
			api: { stream, streamSimple: stream },
		});
	});

	streams.set(scope, (model, ...rest) => {
		const provider = providers.find(({ id }) => id === model.provider) ?? (providers[0] as Ai.Provider);
		return provider.streamSimple(model, ...rest);
	});

	return {
		providers,
		watch,
		first: definitions[0] as ScriptedModels["first"],
		registerApi: () => ai.registerApiProvider({ api: API, stream: streamForScope, streamSimple: streamForScope }),
	};
}
