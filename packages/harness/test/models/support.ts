import { locatePi } from "../../src/internal.ts";

/** Its client takes a 429 for the end of a subscription's quota, and Pi doesn't retry that. */
export const CODEX = "openai-codex-responses";
export const APIS = ["openai-completions", "openai-responses", CODEX, "anthropic-messages", "google-generative-ai"];
export const COST = { input: 1, output: 2, cacheRead: 0.5, cacheWrite: 1 };
export const QUICK_RETRY = { retry: { baseDelayMs: 1 } };
export const NO_RETRY = { retry: { enabled: false } };

/** An extension that registers `acme/m`. */
export const acme =
	(config = {}) =>
	(pi) =>
		pi.registerProvider("acme", {
			baseUrl: "https://acme.test/v1",
			api: "openai-completions",
			models: [
				{ id: "m", name: "M", reasoning: true, input: ["text"], cost: COST, contextWindow: 1e6, maxTokens: 1000 },
			],
			...config,
		});

export const replies = (pi) =>
	pi.session.entries.flatMap(({ message }) => (message?.role === "assistant" ? [message] : []));

export const eventsOf = (pi, type: string) => pi.eventLog.filter((event) => event.type === type);

export const isBefore = (version: string) => locatePi().version.localeCompare(version, "en", { numeric: true }) < 0;
