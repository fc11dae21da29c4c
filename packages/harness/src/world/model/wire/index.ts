/** The APIs whose requests a script can answer. A format is loaded when it is first asked for. */
import { zstdDecompressSync } from "node:zlib";
import { isPlainObject } from "../../../core/values/snapshot.ts";
import {
	type Part,
	type Reader,
	readAnthropic,
	readGoogle,
	readOpenAiCompletions,
	readOpenAiResponses,
	type SentRequest,
} from "../refusals/read.ts";
import type { Provider } from "../refusals/rule.ts";
import type { ModelReply, WireRequest } from "../types.ts";
import { type Format, messageId, type Outgoing } from "./format.ts";

interface Api {
	endpoint: RegExp;
	/** The field of the body that holds the conversation. */
	field: string;
	/** Whose API it is, and so whose rules hold. */
	provider: Provider;
	read: Reader;
	load(): Promise<{ format: Format }>;
}

const RESPONSES: Api = {
	endpoint: /\/responses$/,
	field: "input",
	provider: "OpenAI",
	read: readOpenAiResponses,
	load: () => import("./openai-responses.ts"),
};

export const APIS = {
	"openai-completions": {
		endpoint: /\/chat\/completions$/,
		field: "messages",
		provider: "OpenAI",
		read: readOpenAiCompletions,
		load: () => import("./openai-completions.ts"),
	},
	"openai-responses": RESPONSES,
	"openai-codex-responses": RESPONSES,
	"anthropic-messages": {
		endpoint: /\/messages$/,
		field: "messages",
		provider: "Anthropic",
		read: readAnthropic,
		load: () => import("./anthropic-messages.ts"),
	},
	"google-generative-ai": {
		endpoint: /:streamGenerateContent$/,
		field: "contents",
		provider: "Google",
		read: readGoogle,
		load: () => import("./google-generative-ai.ts"),
	},
} satisfies Record<string, Api>;

export const SERVED_APIS: readonly string[] = Object.keys(APIS);

export interface Exchange {
	readonly api: Api;
	readonly wire: WireRequest;
	readonly sent: SentRequest;
	respond(message: Outgoing, reply: ModelReply): Promise<Response>;
}

/** Reads a request to a model. It gives undefined for any other, such as the refresh of a token. */
export type ReadRequest = (request: Request) => Promise<Exchange | undefined>;

async function bodyOf(request: Request): Promise<unknown> {
	const bytes = Buffer.from(await request.arrayBuffer());
	return JSON.parse(String(request.headers.get("content-encoding") === "zstd" ? zstdDecompressSync(bytes) : bytes));
}

/** The request itself tells the format. The model's `api` can't, as a provider may give one of Pi's clients another name. */
export function createRequestReader(): ReadRequest {
	/** The calls of each reply, by its id. A request that continues one of Anthropic's threads holds only their results. */
	const calls = new Map<unknown, Part[]>();

	return async (request) => {
		const { pathname } = new URL(request.url);
		const api: Api | undefined = Object.values(APIS).find(({ endpoint }) => endpoint.test(pathname));
		const body = api && (await bodyOf(request).catch(() => undefined));
		if (!api || !isPlainObject(body) || !(api.field in body)) return undefined;
		const sent = api.read(body);
		const earlier = calls.get(Object(body.thread).previous_message_id) ?? [];
		return {
			api,
			wire: { url: request.url, headers: Object.fromEntries(request.headers), body },
			sent: { ...sent, parts: [...earlier, ...sent.parts] },
			async respond(message, reply) {
				const made = message.content.filter((block) => block.type === "toolCall");
				calls.set(
					messageId(message),
					made.map(({ id, name }) => ({ role: "assistant", type: "call", id, name })),
				);
				const [{ format }, { streamResponse }] = await Promise.all([api.load(), import("./stream.ts")]);
				return streamResponse(format, message, reply);
			},
		};
	};
}
