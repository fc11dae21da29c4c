import type * as Ai from "@earendil-works/pi-ai";
import { type Block, contentOf, firstHalf, responseOf, stopReasonOf, tokensOf } from "../../world/model/message.ts";
import type { Script } from "../../world/model/script.ts";
import type { ModelOption, ModelReply } from "../../world/model/types.ts";
import type { Host } from "../host/load.ts";
import type { Asker, ModelCall, Stream } from "./asker.ts";

export const SCRIPTED_API = "scripted";
const DEFAULT_PROVIDER = "scripted";
/** Equal bounds make the chunks the same on every run. */
const TOKEN_SIZE = { min: 4, max: 4 };
/** Worded as Pi's clients word it, so that Pi retries. */
const CUT_OFF = "Stream ended without a stop reason";

export type ModelDefinition = Exclude<ModelOption, string> & { provider: string };

export interface ScriptedOptions {
	host: Host;
	script: Script;
	asker: Asker;
	models: readonly ModelOption[];
	/** What the usage of a request is estimated from. */
	asCounted(context: Ai.TranscriptContext): Ai.TranscriptContext;
}

export interface Scripted {
	readonly providers: readonly Ai.Provider[];
	/** Adds these to `providers`, and makes each provider that gains one anew. */
	add(models: readonly ModelDefinition[]): void;
	readonly stream: Stream;
	/** The usage that the scripted provider would give this message. */
	estimate(call: ModelCall, content: Block[]): Promise<Ai.Usage>;
}

export function defineModel(option: ModelOption): ModelDefinition {
	if (typeof option !== "string") return { provider: DEFAULT_PROVIDER, ...option };
	const slash = option.indexOf("/");
	return { provider: slash < 0 ? DEFAULT_PROVIDER : option.slice(0, slash), id: option.slice(slash + 1) };
}

/** Providers that stream through pi-ai's faux one, and take what they say from the script. */
export function createScripted({ host, script, asker, models, asCounted }: ScriptedOptions): Scripted {
	const { ai, internals } = host;
	const byProvider = new Map<string, ModelDefinition[]>();
	const providers: Ai.Provider[] = [];
	const fauxes = new Map<string, Ai.FauxProviderHandle>();

	/** Each provider has its own, which holds its prompt cache. */
	function fauxOf(provider: string): Ai.FauxProviderHandle {
		const settings = { api: SCRIPTED_API, provider, models: byProvider.get(provider), tokenSize: TOKEN_SIZE };
		const faux = fauxes.get(provider) ?? ai.fauxProvider(settings);
		fauxes.set(provider, faux);
		return faux;
	}

	function play({ model, context }: ModelCall, message: Ai.AssistantMessage, options?: Ai.StreamOptions) {
		const faux = fauxOf(model.provider);
		faux.appendResponses([message]);
		return faux.provider.streamSimple(model, asCounted(context), options);
	}

	function cut(block: Block): Block {
		const half = firstHalf(block);
		if (block.type === "toolCall") return { ...block, arguments: ai.parseStreamingJson(half) };
		return { ...block, [block.type]: half };
	}

	function messageOf(reply: ModelReply): Ai.AssistantMessage {
		const whole = contentOf(reply, script.nextCallId);
		const content = whole.map((block) => (reply.cutOff && block === whole.at(-1) ? cut(block) : block));
		const refusal = reply.httpError && responseOf(reply.httpError);
		const errorMessage = refusal ? `${refusal.status} ${refusal.body}` : (reply.error ?? (reply.cutOff && CUT_OFF));
		return ai.fauxAssistantMessage(
			content,
			errorMessage === undefined ? { stopReason: stopReasonOf(reply) } : { stopReason: "error", errorMessage },
		);
	}

	/** A real provider's client makes these checks before it sends. This model can do all that any of theirs can. */
	function checkTools({ context }: ModelCall): void {
		for (const tool of ai.getCurrentTools(context.messages)) {
			internals.resolveJsonSchemaStrictSampling(tool, true);
			internals.resolveGrammarConstrainedSampling(tool, true);
		}
	}

	async function* answer(call: ModelCall): AsyncGenerator<Ai.AssistantMessageEvent> {
		const { model, options } = call;
		checkTools(call);
		let lastStatus: number | undefined;
		async function respond({ status, headers } = { status: 200, headers: {} }): Promise<void> {
			if (status === lastStatus) return;
			lastStatus = status;
			await options?.onResponse?.({ status, headers }, model);
		}
		// A step that waits is a model that is slow to speak, and whose headers have come.
		const reply = await asker.ask(call, { onWait: respond });
		const onResponse = () => respond(reply.httpError && responseOf(reply.httpError));
		const tokens = tokensOf(reply);
		for await (const event of play(call, messageOf(reply), { ...options, onResponse })) {
			if (tokens && (event.type === "done" || event.type === "error")) {
				const { usage } = event.type === "done" ? event.message : event.error;
				Object.assign(usage, tokens, { totalTokens: Object.values(tokens).reduce((sum, count) => sum + count) });
				ai.calculateCost(model, usage);
			}
			yield event;
		}
	}

	const stream: Stream = (...args) => {
		const call = asker.begin(...args);
		return ai.lazyStream(call.model, async () => answer(call));
	};

	function add(added: readonly ModelDefinition[]): void {
		for (const [id, given] of Map.groupBy(added, ({ provider }) => provider)) {
			const known = byProvider.get(id) ?? [];
			byProvider.set(id, [...known, ...given.filter((model) => !known.some((one) => one.id === model.id))]);
			fauxes.delete(id);
			providers[[...byProvider.keys()].indexOf(id)] = ai.createProvider({
				id,
				// Extensions check for a key before they call a model themselves.
				auth: { apiKey: { name: "Scripted", resolve: async () => ({ auth: { apiKey: "scripted" } }) } },
				models: fauxOf(id).models,
				api: { stream, streamSimple: stream },
			});
		}
	}
	add(models.map(defineModel));

	return {
		stream,
		providers,
		add,
		async estimate(call, content) {
			const { sessionId, cacheRetention } = call.options ?? {};
			return (await play(call, ai.fauxAssistantMessage(content), { sessionId, cacheRetention }).result()).usage;
		},
	};
}
