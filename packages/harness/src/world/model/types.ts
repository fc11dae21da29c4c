import type { Model, ModelMessage, ToolDeclaration } from "../../core/pi-types.ts";

/** One request, as the model gets it. */
export interface ModelRequest {
	/** The model that was asked, as `provider/id`. */
	readonly model: string;
	readonly systemPrompt: string;
	/** The conversation, without its system messages. */
	readonly messages: readonly ModelMessage[];
	readonly tools: readonly ToolDeclaration[];
}

export interface RequestEntry {
	readonly kind: "request";
	readonly request: ModelRequest;
}

/** One message of the model's. Make it with `say`, `toolCall`, `together` or `modelError`. */
export interface ModelReply {
	readonly blocks: readonly (
		| { readonly type: "text"; readonly text: string }
		| { readonly type: "toolCall"; readonly name: string; readonly arguments: Record<string, unknown> }
	)[];
	readonly error?: string;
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
