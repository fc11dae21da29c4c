import { type Format, promptTokens, type WireEvent } from "./format.ts";

const FINISH_REASONS = { stop: "stop", length: "length", toolUse: "tool_calls" };

export const format: Format = ({ serial, model, content, stopReason, tokens }) => {
	const head = { id: `chatcmpl-${serial}`, object: "chat.completion.chunk", created: 0, model };
	const chunk = (delta: object, reason: string | null = null): WireEvent => ({
		...head,
		choices: [{ index: 0, delta, finish_reason: reason }],
	});
	const calls = content.filter(({ type }) => type === "toolCall");
	const usage = {
		prompt_tokens: promptTokens(tokens),
		completion_tokens: tokens.output,
		total_tokens: promptTokens(tokens) + tokens.output,
		prompt_tokens_details: { cached_tokens: tokens.cacheRead, cache_write_tokens: tokens.cacheWrite },
	};
	return {
		start: () => [chunk({ role: "assistant", content: "" })],
		open(block) {
			if (block.type !== "toolCall") return [];
			const call = { id: block.id, type: "function", function: { name: block.name, arguments: "" } };
			return [chunk({ tool_calls: [{ index: calls.indexOf(block), ...call }] })];
		},
		delta(block, _index, text) {
			if (block.type === "text") return [chunk({ content: text })];
			if (block.type === "thinking") return [chunk({ reasoning_content: text })];
			return [chunk({ tool_calls: [{ index: calls.indexOf(block), function: { arguments: text } }] })];
		},
		close: () => [],
		end: () => [chunk({}, FINISH_REASONS[stopReason]), { ...head, choices: [], usage }, "[DONE]"],
		fail: (message) => ({ error: { message } }),
	};
};
