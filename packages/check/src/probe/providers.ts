import type { Host } from "@pi-testkit/harness/internal";
import { messageOf } from "../system/error.ts";
import { isRecord } from "../targets/manifest.ts";
import type { Declaration, Provider } from "./core/types.ts";

type Ai = Host["ai"];
export type Tool = NonNullable<Parameters<Ai["complete"]>[1]["tools"]>[number];

/** Each provider's id in Pi's catalogue, and Pi's code for its API. */
const PROVIDERS = {
	Anthropic: { id: "anthropic", api: "anthropicMessagesApi" },
	OpenAI: { id: "openai", api: "openAIResponsesApi" },
	Google: { id: "google", api: "googleGenerativeAIApi" },
} as const satisfies Record<Provider, { id: string; api: keyof Ai }>;

/** The schema of the first tool in a request's body, in the format of any of the providers. */
function firstSchemaIn(body: unknown): unknown {
	if (Array.isArray(body)) return firstSchemaIn(body[0]);
	if (!isRecord(body)) return undefined;
	const schema = body.input_schema ?? body.parameters ?? body.parametersJsonSchema;
	return schema ?? firstSchemaIn(body.tools ?? body.functionDeclarations ?? body.config);
}

async function declare(ai: Ai, provider: Provider, tool: Tool): Promise<Declaration> {
	const { id, api } = PROVIDERS[provider];
	const models = ai.getModels(id);
	// Providers add features such as strict tools to their flagship models first.
	const model = models.reduce((best, one) => (one.cost.input > best.cost.input ? one : best));
	let schema: unknown;
	function onPayload(body: unknown): never {
		schema = JSON.parse(JSON.stringify(firstSchemaIn(body) ?? {}));
		throw new Error("The checker only reads the request, and never sends it.");
	}
	try {
		const context = ai.normalizeContext({ messages: [{ role: "user", content: "Hi", timestamp: 0 }], tools: [tool] });
		const stream = ai[api]().stream(model, context, { apiKey: "unused", maxRetries: 0, onPayload });
		const { errorMessage } = await stream.result();
		return schema ? { provider, schema } : { provider, failure: errorMessage };
	} catch (error) {
		return { provider, failure: messageOf(error) };
	}
}

/** Has Pi's own code build a request with this tool for each provider, and stops each before it is sent. */
export function declareToProviders({ ai }: Host, tool: Tool): Promise<Declaration[]> {
	return Promise.all((Object.keys(PROVIDERS) as Provider[]).map((provider) => declare(ai, provider, tool)));
}
