import type { Requester } from "../../core/faults/fault.ts";
import type { Model, ModelMessage, ToolDeclaration } from "../../core/pi-types.ts";

/** A request as it reached a provider's server. */
export interface WireRequest {
	readonly url: string;
	/** By their names in lower case. */
	readonly headers: Readonly<Record<string, string>>;
	/** The parsed JSON, in the provider's format. */
	readonly body: Readonly<Record<string, unknown>>;
}

/** One request, as the model gets it. */
export interface ModelRequest {
	/** The model that was asked, as `provider/id`. */
	readonly model: string;
	/** What the system messages add up to. */
	readonly systemPrompt: string;
	/** The text of each system message: the first prompt, then each change to it. Some models are sent them all. */
	readonly systemMessages: readonly string[];
	/** The conversation, without its system messages. */
	readonly messages: readonly ModelMessage[];
	readonly tools: readonly ToolDeclaration[];
	/** The HTTP request, if the model is a real provider's. */
	readonly wire?: WireRequest;
}

export interface RequestEntry {
	readonly kind: "request";
	readonly request: ModelRequest;
	/** Who asks: the agent's loop, Pi for a summary, an extension by itself, or a child Pi. */
	readonly requester: Requester;
	/** The path of the extension that makes the request by itself. */
	readonly extension?: string;
	/** Missing for a child Pi. */
	readonly sentWith?: SentWith;
}

/** What Pi resolves for a provider, and gives from `ctx.modelRegistry.getApiKeyAndHeaders()`. */
export interface Login {
	readonly apiKey?: string;
	readonly headers?: Readonly<Record<string, string>>;
	/** In place of the model's own. */
	readonly baseUrl?: string;
	/** Variables that the provider's client needs, such as an account's id. */
	readonly env?: Readonly<Record<string, string>>;
}

export type LoginKind = "key" | "headers" | "none" | "address" | "variables";

/** Where a request went, and with what credentials. */
export interface SentWith extends Pick<Login, "apiKey" | "env"> {
	/** The model's `baseUrl`, or the whole address for a real provider. */
	readonly url: string;
	readonly headers: Readonly<Record<string, string | null>>;
}

/** What a message has beside its text and its calls. */
export interface StepExtras {
	/** The reasoning that comes first. */
	readonly thinking?: string;
	/** Counts of tokens, in place of an estimate. One that is left out is 0. */
	readonly usage?: { readonly [Kind in "input" | "output" | "cacheRead" | "cacheWrite"]?: number };
	/** By default `"toolUse"` for a message with a call, and otherwise `"stop"`. */
	readonly stopReason?: "stop" | "length" | "toolUse";
}

/** A server's refusal. */
export interface HttpFailure {
	readonly status: number;
	/** Text, or a value to send as JSON. */
	readonly body?: unknown;
	readonly headers?: Readonly<Record<string, string>>;
}

/** One message of the model's. Make it with `say`, `toolCall`, `together`, `modelError`, `httpError` or `cutOff`. */
export interface ModelReply extends StepExtras {
	readonly blocks: readonly (
		| { readonly type: "text"; readonly text: string }
		| {
				readonly type: "toolCall";
				readonly name: string;
				readonly arguments: Record<string, unknown>;
				readonly id?: string;
		  }
	)[];
	readonly error?: string;
	readonly httpError?: HttpFailure;
	readonly cutOff?: true;
}

/** The answer to one request. A function may wait, which holds the run open. */
export type Step = ModelReply | ((request: ModelRequest) => ModelReply | Promise<ModelReply>);

/** A scripted model: `"id"`, `"provider/id"`, or its properties. */
export type ModelOption =
	| string
	| (Pick<Model, "id"> &
			Partial<Pick<Model, "provider" | "name" | "reasoning" | "input" | "cost" | "contextWindow" | "maxTokens">>);

export interface FakeModel {
	/** Queues steps for requests that no `prompt` brings a script for: those of the extension, or of the terminal. */
	reply(...steps: Step[]): void;
	/** Every request so far. */
	readonly requests: readonly ModelRequest[];
}
