/** The APIs whose requests a script can answer. A format is loaded when it is first asked for. */
import { isPlainObject } from "../../../core/values/snapshot.ts";
import type { ModelReply, WireRequest } from "../types.ts";
import type { Format, Outgoing } from "./format.ts";

interface Api {
	endpoint: RegExp;
	/** The field of the body that holds the conversation. */
	field: string;
	load(): Promise<{ format: Format }>;
}

const APIS: Record<string, Api> = {
	"openai-completions": {
		endpoint: /\/chat\/completions$/,
		field: "messages",
		load: () => import("./openai-completions.ts"),
	},
	"openai-responses": { endpoint: /\/responses$/, field: "input", load: () => import("./openai-responses.ts") },
	"anthropic-messages": { endpoint: /\/messages$/, field: "messages", load: () => import("./anthropic-messages.ts") },
	"google-generative-ai": {
		endpoint: /:streamGenerateContent$/,
		field: "contents",
		load: () => import("./google-generative-ai.ts"),
	},
};

export const SERVED_APIS: readonly string[] = Object.keys(APIS);

export interface Exchange {
	readonly wire: WireRequest;
	respond(message: Outgoing, reply: ModelReply): Promise<Response>;
}

/**
 * Undefined for any other request, such as the refresh of a token. The request itself tells the format. The model's
 * `api` can't, as a provider may wrap one of Pi's clients under a name of its own.
 */
export async function readModelRequest(request: Request): Promise<Exchange | undefined> {
	const { pathname } = new URL(request.url);
	const api = Object.values(APIS).find(({ endpoint }) => endpoint.test(pathname));
	const body = api && (await request.json().catch(() => undefined));
	if (!api || !isPlainObject(body) || !(api.field in body)) return undefined;
	return {
		wire: { url: request.url, headers: Object.fromEntries(request.headers), body },
		async respond(message, reply) {
			const [{ format }, { streamResponse }] = await Promise.all([api.load(), import("./stream.ts")]);
			return streamResponse(format, message, reply);
		},
	};
}
