import type * as Ai from "@earendil-works/pi-ai";
import { createHistory } from "../../core/values/history.ts";
import { sameData, snapshot } from "../../core/values/snapshot.ts";
import type { ModelRequest, WireRequest } from "../../world/model/types.ts";
import type { Host } from "../host/load.ts";

type RecordRequest = (model: Ai.Model<Ai.Api>, context: Ai.TranscriptContext, wire?: WireRequest) => ModelRequest;

/** Makes the entries of `pi.model.requests`. A long session keeps one copy of all that stays the same. */
export function createRequestRecorder({ ai }: Host): RecordRequest {
	const keepMessages = createHistory();
	const keepSystemMessages = createHistory();
	let last: ModelRequest | undefined;

	return (model, { messages }, wire) => {
		const systemPrompt = ai.getCurrentSystemPrompt(messages);
		const tools = ai.getCurrentTools(messages);
		const systemMessages = messages.flatMap((message, index) => {
			if (message.role !== "system") return [];
			return index === 0 ? ai.getSystemMessageText(message) : ai.renderSystemMessageUpdate(message);
		});
		last = {
			model: `${model.provider}/${model.id}`,
			systemPrompt: systemPrompt === last?.systemPrompt ? last.systemPrompt : systemPrompt,
			systemMessages: [],
			messages: [],
			tools: last && sameData(last.tools, tools) ? last.tools : snapshot(tools),
			...(wire && { wire }),
		};
		keepSystemMessages(last, "systemMessages", systemMessages);
		keepMessages(
			last,
			"messages",
			messages.filter(({ role }) => role !== "system"),
		);
		return last;
	};
}
