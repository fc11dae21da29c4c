import { type Format, promptTokens, type WireEvent } from "./format.ts";

export const format: Format = ({ serial, model, stopReason, tokens }) => {
	const head = { responseId: `response-${serial}`, modelVersion: model };
	const part = (one: object): WireEvent[] => [
		{ ...head, candidates: [{ index: 0, content: { role: "model", parts: [one] } }] },
	];
	// The format has no count of cache writes, so those are input.
	const usageMetadata = {
		promptTokenCount: promptTokens(tokens),
		cachedContentTokenCount: tokens.cacheRead,
		candidatesTokenCount: tokens.output,
		totalTokenCount: promptTokens(tokens) + tokens.output,
	};
	const finishReason = stopReason === "length" ? "MAX_TOKENS" : "STOP";
	return {
		start: () => [],
		open: () => [],
		delta: ({ type }, _index, text) =>
			type === "toolCall" ? [] : part({ text, ...(type === "thinking" && { thought: true }) }),
		// A call arrives whole.
		close: (block) =>
			block.type === "toolCall"
				? part({ functionCall: { id: block.id, name: block.name, args: block.arguments } })
				: [],
		end: () => [{ ...head, candidates: [{ index: 0, finishReason }], usageMetadata }],
		fail: (message) => ({ error: { code: 400, status: "INVALID_ARGUMENT", message } }),
	};
};
