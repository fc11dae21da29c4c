/** What a step means, whichever provider delivers it. */
import { STATUS_CODES } from "node:http";
import type { AssistantMessage } from "../../core/pi-types.ts";
import type { HttpFailure, ModelReply, StepExtras } from "./types.ts";

export type Block = AssistantMessage["content"][number];
export type StopReason = NonNullable<StepExtras["stopReason"]>;
export type Tokens = Required<NonNullable<StepExtras["usage"]>>;

export function contentOf({ thinking, blocks }: ModelReply, nextCallId: () => string): Block[] {
	const content = blocks.map((block): Block => {
		if (block.type === "text") return { ...block };
		const { type, name, id = nextCallId() } = block;
		return { type, id, name, arguments: JSON.parse(JSON.stringify(block.arguments)) };
	});
	return thinking ? [{ type: "thinking", thinking }, ...content] : content;
}

export function stopReasonOf({ stopReason, blocks }: ModelReply): StopReason {
	return stopReason ?? (blocks.some(({ type }) => type === "toolCall") ? "toolUse" : "stop");
}

export function tokensOf({ usage }: ModelReply): Tokens | undefined {
	return (
		usage && {
			input: usage.input ?? 0,
			output: usage.output ?? 0,
			cacheRead: usage.cacheRead ?? 0,
			cacheWrite: usage.cacheWrite ?? 0,
		}
	);
}

export function isFailure({ error, httpError, cutOff }: ModelReply): boolean {
	return error !== undefined || httpError !== undefined || cutOff === true;
}

/** What a server streams of a block. */
export function streamedText(block: Block): string {
	if (block.type === "toolCall") return JSON.stringify(block.arguments);
	return block.type === "text" ? block.text : block.thinking;
}

/** What arrives of the block in which a stream is cut off. */
export function firstHalf(block: Block): string {
	const characters = [...streamedText(block)];
	return characters.slice(0, Math.ceil(characters.length / 2)).join("");
}

/** The default body has the shape that all the wire formats share. */
export function responseOf({ status, body, headers }: HttpFailure): HttpFailure & { body: string; headers: object } {
	const sent = body ?? { error: { code: status, message: STATUS_CODES[status] ?? "Error" } };
	const [type, text] = typeof sent === "string" ? ["text/plain", sent] : ["application/json", JSON.stringify(sent)];
	const given = Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
	return { status, body: text, headers: { "content-type": type, ...Object.fromEntries(given) } };
}
