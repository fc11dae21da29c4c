import type { Block } from "../message.ts";
import { type Format, promptTokens, type WireEvent } from "./format.ts";

const PREFIXES = { text: "msg", thinking: "rs", toolCall: "fc" };
const DELTAS = { text: "output_text", thinking: "reasoning_summary_text", toolCall: "function_call_arguments" };
const PARTS = { text: { content_index: 0 }, thinking: { summary_index: 0 }, toolCall: {} };

export const format: Format = ({ serial, model, content, stopReason, tokens }) => {
	let sequence = 0;
	const event = (name: string, fields: object): WireEvent => ({
		type: `response.${name}`,
		sequence_number: sequence++,
		...fields,
	});

	/** Pi makes the id of a call from two, as `call|item`. A step may give both. */
	function idOf(block: Block, index: number): string {
		const given = block.type === "toolCall" ? block.id.split("|")[1] : undefined;
		return given ?? `${PREFIXES[block.type]}_${serial}_${index}`;
	}

	function item(block: Block, index: number, isDone: boolean): object {
		const common = { id: idOf(block, index), status: isDone ? "completed" : "in_progress" };
		if (block.type === "thinking") {
			return { type: "reasoning", ...common, summary: isDone ? [{ type: "summary_text", text: block.thinking }] : [] };
		}
		if (block.type === "text") {
			const parts = isDone ? [{ type: "output_text", text: block.text, annotations: [] }] : [];
			return { type: "message", ...common, role: "assistant", content: parts };
		}
		const args = isDone ? JSON.stringify(block.arguments) : "";
		return { type: "function_call", ...common, call_id: block.id.split("|")[0], name: block.name, arguments: args };
	}

	const head = { id: `resp_${serial}`, object: "response", created_at: 0, model };
	const usage = {
		input_tokens: promptTokens(tokens),
		input_tokens_details: { cached_tokens: tokens.cacheRead, cache_write_tokens: tokens.cacheWrite },
		output_tokens: tokens.output,
		total_tokens: promptTokens(tokens) + tokens.output,
	};
	return {
		start: () => [event("created", { response: { ...head, status: "in_progress", output: [] } })],
		open: (block, index) => [event("output_item.added", { output_index: index, item: item(block, index, false) })],
		delta(block, index, delta) {
			const place = { item_id: idOf(block, index), output_index: index, ...PARTS[block.type] };
			return [event(`${DELTAS[block.type]}.delta`, { ...place, delta })];
		},
		close: (block, index) => [event("output_item.done", { output_index: index, item: item(block, index, true) })],
		end() {
			const output = content.map((block, index) => item(block, index, true));
			const [status, details] =
				stopReason === "length" ? ["incomplete", { reason: "max_output_tokens" }] : ["completed", null];
			return [event(status, { response: { ...head, status, incomplete_details: details, output, usage } })];
		},
		fail: (message) => ({ type: "error", sequence_number: sequence++, error: { message } }),
	};
};
