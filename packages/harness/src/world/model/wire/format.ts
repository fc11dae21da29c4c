import type { Block, StopReason, Tokens } from "../message.ts";

/** The message that a server is to send. */
export interface Outgoing {
	/** Counts the messages of an instance, for ids that are the same on every run. */
	readonly serial: number;
	readonly model: string;
	readonly content: readonly Block[];
	readonly stopReason: StopReason;
	readonly tokens: Tokens;
}

/** The data of a server-sent event. An object's `type` is also the event's name. */
export type WireEvent = string | { readonly type?: string; readonly [field: string]: unknown };

/** The events of each stage of one message. `index` is the block's place in the message. */
export interface Encoder {
	start(): WireEvent[];
	open(block: Block, index: number): WireEvent[];
	delta(block: Block, index: number, text: string): WireEvent[];
	close(block: Block, index: number): WireEvent[];
	end(): WireEvent[];
	/** In place of `end`. */
	fail(message: string): WireEvent;
}

export type Format = (message: Outgoing) => Encoder;

/** The whole prompt, for the formats in which the cached tokens are a part of it. */
export const promptTokens = ({ input, cacheRead, cacheWrite }: Tokens): number => input + cacheRead + cacheWrite;

/** The id by which a later request to Anthropic continues from this message. */
export const messageId = ({ serial }: Pick<Outgoing, "serial">): string => `msg_${serial}`;
