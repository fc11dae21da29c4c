/** The APIs whose requests a script can answer. A format is loaded when it is first asked for. */
import type { ModelReply } from "../types.ts";
import type { Format, Outgoing } from "./format.ts";

const FORMATS: Record<string, [endpoint: RegExp, load: () => Promise<{ format: Format }>]> = {
	"openai-completions": [/\/chat\/completions$/, () => import("./openai-completions.ts")],
	"openai-responses": [/\/responses$/, () => import("./openai-responses.ts")],
	"anthropic-messages": [/\/messages$/, () => import("./anthropic-messages.ts")],
	"google-generative-ai": [/:streamGenerateContent$/, () => import("./google-generative-ai.ts")],
};

export const SERVED_APIS: readonly string[] = Object.keys(FORMATS);

export type Respond = (message: Outgoing, reply: ModelReply) => Promise<Response>;

/** The endpoint tells the format. The model's `api` can't, as a provider may wrap a client under a name of its own. */
export function responderFor({ method, url }: Request): Respond | undefined {
	const { pathname } = new URL(url);
	const [, load] = Object.values(FORMATS).find(([endpoint]) => endpoint.test(pathname)) ?? [];
	if (method !== "POST" || !load) return undefined;
	return async (message, reply) => {
		const [{ format }, { streamResponse }] = await Promise.all([load(), import("./stream.ts")]);
		return streamResponse(format, message, reply);
	};
}
