/** The scripted model of the `pi` command. It shares no code with the kit's. */
import { once } from "node:events";
import * as ai from "@earendil-works/pi-ai";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Reply, Scenario } from "../../scenario.ts";
import { openJournal } from "./journal.ts";

export interface Script {
	models: NonNullable<Scenario["models"]>;
	replies: Reply[];
}

const journal = openJournal();
const [{ models, replies }] = journal.read<Script>("script") as [Script];

/** Calls are numbered through the whole script. */
function toMessage(reply: Exclude<Reply, "hang">, earlier: Reply[]): ai.AssistantMessage {
	let calls = earlier.flatMap((one) => (one === "hang" ? [] : one.blocks)).filter(({ type }) => type !== "text").length;
	const content = reply.blocks.map((block) =>
		block.type === "text"
			? ai.fauxText(block.text)
			: ai.fauxToolCall(block.name, block.arguments as ai.JsonObject, { id: `call_${++calls}` }),
	);
	if (reply.error) return ai.fauxAssistantMessage(content, { stopReason: "error", errorMessage: reply.error });
	const stopReason = content.every(({ type }) => type === "text") ? "stop" : "toolUse";
	return ai.fauxAssistantMessage(content, { stopReason });
}

const respond: ai.FauxResponseFactory = async ({ messages }, options, _state, model) => {
	// A request that was aborted beforehand reaches no model.
	if (options?.signal?.aborted) return ai.fauxAssistantMessage([]);
	const position = journal.read("request").length;
	journal.write("request", {
		model: `${model.provider}/${model.id}`,
		systemPrompt: ai.getCurrentSystemPrompt(messages),
		systemMessages: messages
			.filter((message) => message.role === "system")
			.map((message) => (message === messages[0] ? ai.getSystemMessageText : ai.renderSystemMessageUpdate)(message)),
		messages: messages.filter(({ role }) => role !== "system"),
		tools: ai.getCurrentTools(messages),
	});
	const reply = replies[position];
	if (!reply) throw new Error("The scenario has no reply left.");
	if (reply !== "hang") return toMessage(reply, replies.slice(0, position));
	await once(options?.signal as AbortSignal, "abort");
	return ai.fauxAssistantMessage([]);
};

function createProvider(): ai.Provider {
	const faux = ai.fauxProvider({ api: "scripted", provider: "scripted", models, tokenSize: { min: 4, max: 4 } });
	faux.setResponses(Array(100).fill(respond));
	return faux.provider;
}

/** Like a real provider, it keeps its prompt cache when Pi reloads its extensions. */
const kept = globalThis as { scriptedProvider?: ai.Provider };

export default function provider(pi: ExtensionAPI): void {
	kept.scriptedProvider ??= createProvider();
	pi.registerProvider(kept.scriptedProvider);
}
