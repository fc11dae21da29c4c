/** Reads a request into the one shape that the rules judge. A body may be any JSON, since an extension can replace it. */
import { isPlainObject } from "../../../core/values/snapshot.ts";

type Fields = Record<string, unknown>;

/** One piece of the conversation. `within` is the id of the call whose result holds it. */
export type Part = { role: "user" | "assistant"; within?: string } & (
	| { type: "text"; text: string }
	| { type: "image"; mimeType: string; data: string }
	| { type: "call"; id: string; name: string }
	| { type: "result"; id: string; isEmptyError?: boolean }
);

export interface SentRequest {
	/** In order, without the system's messages. */
	readonly parts: readonly Part[];
	readonly tools: readonly { name: string; schema: unknown }[];
	/** Missing where the request could go to any model. */
	readonly model?: string;
	/** The lifetime of each cache breakpoint, in the order in which Anthropic reads them. */
	readonly breakpoints?: readonly unknown[];
	/** Whether other messages may stand between a call and its result. */
	readonly allowsGaps?: boolean;
	/** Whether the server holds earlier messages, which are not among `parts`. */
	readonly continues?: boolean;
}

export type Reader = (body: Fields) => SentRequest;

const fields = (value: unknown): Fields => (isPlainObject(value) ? value : {});
const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);
const string = (value: unknown): string => (typeof value === "string" ? value : "");
const blocksOf = (content: unknown): Fields[] =>
	typeof content === "string" ? [{ type: "text", text: content }] : list(content);
const roleOf = ({ role }: Fields): Part["role"] => (role === "assistant" || role === "model" ? "assistant" : "user");
const withoutSystem = (messages: unknown): Fields[] =>
	list(messages).filter(({ role }) => role !== "system" && role !== "developer");

const text = (role: Part["role"], value: unknown): Part => ({ role, type: "text", text: string(value) });
const call = (id: unknown, name: unknown): Part => ({
	role: "assistant",
	type: "call",
	id: string(id),
	name: string(name),
});
const tool = (name: unknown, schema: unknown) => ({ name: string(name), schema });

function image(mimeType: unknown, data: unknown): Part {
	return { role: "user", type: "image", mimeType: string(mimeType), data: string(data) };
}

/** OpenAI takes an image as a `data:` URL. Any other URL is for its server to fetch. */
function imageAt(url: unknown): Part[] {
	const [head, mimeType] = /^data:([^,]*?);base64,/.exec(string(url)) ?? [];
	return head ? [image(mimeType, string(url).slice(head.length))] : [];
}

function result(id: unknown, inner: Part[] = [], isEmptyError = false): Part[] {
	const within = string(id);
	return [{ role: "user", type: "result", id: within, isEmptyError }, ...inner.map((part) => ({ ...part, within }))];
}

const isBlank = (part: Part): boolean => part.type === "text" && part.text.trim() === "";

/** Pi's own messages and tools, before any of its clients has mended them. */
export function readMessages(messages: readonly unknown[], tools: readonly unknown[] = []): SentRequest {
	const content = ({ content }: Fields): Part[] =>
		blocksOf(content).map((block) =>
			block.type === "text" ? text("user", block.text) : image(block.mimeType, block.data),
		);
	const parts = withoutSystem(messages).flatMap((message) => {
		if (message.role === "user") return content(message);
		if (message.role === "toolResult") {
			const inner = content(message);
			const hasImage = inner.some(({ type }) => type === "image");
			return result(message.toolCallId, hasImage ? inner : [], Boolean(message.isError) && inner.every(isBlank));
		}
		// No client sends a message that failed, and the results of its calls are then left without them.
		if (message.stopReason === "error" || message.stopReason === "aborted") return [];
		return blocksOf(message.content).flatMap((block) => {
			if (block.type === "toolCall") return call(block.id, block.name);
			return block.type === "text" && block.text ? text("assistant", block.text) : [];
		});
	});
	return { parts, tools: list(tools).map(({ name, parameters }) => tool(name, parameters)) };
}

export const readAnthropic: Reader = (body) => {
	function partsOf(role: Part["role"], block: Fields): Part[] {
		const source = fields(block.source);
		if (block.type === "text") return [text(role, block.text)];
		if (block.type === "image") return source.type === "base64" ? [image(source.media_type, source.data)] : [];
		if (block.type === "tool_use") return [call(block.id, block.name)];
		if (block.type !== "tool_result") return [];
		const inner = list(block.content).flatMap((one) => partsOf(role, one));
		const isEmpty = list(block.content).length === 0 && !string(block.content);
		return result(block.tool_use_id, inner, Boolean(block.is_error) && isEmpty);
	}
	const blocks = list(body.messages).flatMap(({ content }) => list(content));
	const marked = [...list(body.tools), ...list(body.system), ...blocks.flatMap((one) => [...list(one.content), one])];
	const added = blocks.flatMap((block) => list([fields(block.tool).definition]));
	return {
		model: string(body.model),
		parts: withoutSystem(body.messages).flatMap((message) =>
			blocksOf(message.content).flatMap((block) => partsOf(roleOf(message), block)),
		),
		tools: [...list(body.tools), ...added].flatMap(({ name, input_schema: schema }) =>
			schema ? tool(name, schema) : [],
		),
		breakpoints: marked.flatMap(({ cache_control: mark }) => (mark ? [fields(mark).ttl ?? "5m"] : [])),
	};
};

function openAiContent(role: Part["role"], content: unknown): Part[] {
	return blocksOf(content).flatMap(({ text: said, image_url: url }) =>
		url ? imageAt(fields(url).url ?? url) : text(role, said),
	);
}

export const readOpenAiCompletions: Reader = (body) => ({
	parts: withoutSystem(body.messages).flatMap((message) => {
		if (message.role === "tool") return result(message.tool_call_id);
		const calls = list(message.tool_calls).map((one) => call(one.id, fields(one.function ?? one.custom).name));
		return [...openAiContent(roleOf(message), message.content), ...calls];
	}),
	tools: list(body.tools)
		.flatMap((one) => (one.function || one.custom ? [fields(one.function ?? one.custom)] : []))
		.map(({ name, parameters }) => tool(name, parameters)),
});

export const readOpenAiResponses: Reader = (body) => {
	const items = typeof body.input === "string" ? [{ content: body.input }] : list(body.input);
	return {
		allowsGaps: true,
		continues: Boolean(body.previous_response_id ?? body.conversation),
		parts: withoutSystem(items).flatMap((item) => {
			if (item.type === "function_call" || item.type === "custom_tool_call") return call(item.call_id, item.name);
			if (item.type === "function_call_output" || item.type === "custom_tool_call_output")
				return result(item.call_id, openAiContent("user", item.output));
			return item.type === "reasoning" ? [] : openAiContent(roleOf(item), item.content);
		}),
		tools: [body, ...items]
			.flatMap(({ tools }) => list(tools))
			.flatMap(({ type, name, parameters }) =>
				type === "function" || type === "custom" ? tool(name, parameters) : [],
			),
	};
};

export const readGoogle: Reader = (body) => {
	function partsOf(role: Part["role"], part: Fields): Part[] {
		// Older models have no ids, and pair by name.
		const { name, id = name, parts } = fields(part.functionCall ?? part.functionResponse);
		if (part.functionCall) return [call(id, name)];
		if (part.functionResponse)
			return result(
				id,
				list(parts).flatMap((one) => partsOf(role, one)),
			);
		const { mimeType, data } = fields(part.inlineData);
		// The same field carries sound, video and documents.
		if (part.inlineData)
			return /^(audio|video|text|application)\//.test(string(mimeType)) ? [] : [image(mimeType, data)];
		return "text" in part && !part.thoughtSignature ? [text(role, part.text)] : [];
	}
	return {
		// Pi puts the images of a result between it and the next, for models that take none inside.
		allowsGaps: true,
		parts: list(body.contents).flatMap((message) =>
			list(message.parts).flatMap((one) => partsOf(roleOf(message), one)),
		),
		// Google's SDK takes the tools in `config`, and sends them beside `contents`.
		tools: list(body.tools ?? fields(body.config).tools)
			.flatMap(({ functionDeclarations }) => list(functionDeclarations))
			.map((one) => tool(one.name, one.parametersJsonSchema ?? one.parameters)),
	};
};
