import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Adds the models of Acme, a made-up service that speaks OpenAI's chat protocol. Put your own service in its place. */
export default function acme(pi: ExtensionAPI): void {
	pi.registerProvider("acme", {
		name: "Acme",
		baseUrl: "https://api.acme.test/v1",
		// Pi reads this variable, unless the user has saved a key with /login.
		apiKey: "$ACME_API_KEY",
		api: "openai-completions",
		models: [
			{
				id: "acme-chat",
				name: "Acme Chat",
				reasoning: false,
				input: ["text"],
				// Dollars for a million tokens.
				cost: { input: 1, output: 4, cacheRead: 0, cacheWrite: 0 },
				contextWindow: 128_000,
				maxTokens: 8_192,
				// Where the service departs from the protocol.
				compat: { maxTokensField: "max_tokens" },
			},
		],
	});

	// When a conversation is too long, Pi compacts it and tries again, but only if it knows the error's wording.
	pi.on("message_end", ({ message }) => {
		if (message.role !== "assistant" || message.provider !== "acme") return;
		if (!message.errorMessage?.includes("ACME_INPUT_LIMIT")) return;
		return { message: { ...message, errorMessage: `context_length_exceeded: ${message.errorMessage}` } };
	});
}
