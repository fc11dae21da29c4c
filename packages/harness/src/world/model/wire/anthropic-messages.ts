import type { Block } from "../message.ts";
import { type Format, messageId } from "./format.ts";

const STOP_REASONS = { stop: "end_turn", length: "max_tokens", toolUse: "tool_use" };

function emptyBlock(block: Block): object {
	if (block.type === "toolCall") return { type: "tool_use", id: block.id, name: block.name, input: {} };
	return block.type === "text" ? { type: "text", text: "" } : { type: "thinking", thinking: "", signature: "" };
}

function deltaOf({ type }: Block, text: string): object {
	if (type === "toolCall") return { type: "input_json_delta", partial_json: text };
	return type === "text" ? { type: "text_delta", text } : { type: "thinking_delta", thinking: text };
}

export const format: Format = ({ serial, model, stopReason, tokens }) => {
	const usage = {
		input_tokens: tokens.input,
		cache_read_input_tokens: tokens.cacheRead,
		cache_creation_input_tokens: tokens.cacheWrite,
		output_tokens: 0,
	};
	const message = {
		id: messageId({ serial }),
		type: "message",
		role: "assistant",
		model,
		content: [],
		stop_reason: null,
		usage,
	};
	return {
		start: () => [{ type: "message_start", message }],
		open: (block, index) => [{ type: "content_block_start", index, content_block: emptyBlock(block) }],
		delta: (block, index, text) => [{ type: "content_block_delta", index, delta: deltaOf(block, text) }],
		close(block, index) {
			const stop = { type: "content_block_stop", index };
			// Pi sends thinking back as such only if it is signed.
			const signature = { type: "signature_delta", signature: btoa(`signature ${serial}`) };
			return block.type === "thinking" ? [{ type: "content_block_delta", index, delta: signature }, stop] : [stop];
		},
		end: () => [
			{
				type: "message_delta",
				delta: { stop_reason: STOP_REASONS[stopReason], stop_sequence: null },
				usage: { output_tokens: tokens.output },
			},
			{ type: "message_stop" },
		],
		fail: (text) => ({ type: "error", error: { type: "invalid_request_error", message: text } }),
	};
};
