/** Keeps a run on its recorded course: the model's answers, steering, retries and compactions. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Requester } from "../../core/faults/fault.ts";
import type { AssistantMessage } from "../../core/pi-types.ts";
import { say } from "../../world/model/steps.ts";
import type { ModelReply } from "../../world/model/types.ts";
import { patchPi } from "../host/patches.ts";
import type { ModelDefinition } from "../models/scripted.ts";
import { copyEntries } from "./copy.ts";
import { sendPrompt } from "./prompts.ts";
import { messageIn } from "./record.ts";
import type { Replaying } from "./replaying.ts";
import type { ReplayedTools } from "./tools.ts";

/** An extension that starts a run after each of these would never stop. */
const MAX_EXTRA_REQUESTS = 10;

function toReply({ content, usage, stopReason, errorMessage }: AssistantMessage): ModelReply {
	const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage ?? {};
	return {
		blocks: content.filter((block) => block.type === "text" || block.type === "toolCall"),
		thinking: content.flatMap((block) => (block.type === "thinking" ? block.thinking : [])).join("\n\n"),
		usage: usage && { input, output, cacheRead, cacheWrite },
		...(stopReason === "error" ? { error: errorMessage ?? "" } : stopReason === "length" && { stopReason }),
	};
}

/** The models of the record, as Pi's catalogue describes them. */
export function modelsIn({ record, session }: Replaying): ModelDefinition[] {
	const models = new Map<string, ModelDefinition>();
	for (const entry of record.entries.values()) {
		const { provider, model: id } =
			entry.type === "model_change" ? { ...entry, model: entry.modelId } : (messageIn(entry, "assistant") ?? {});
		if (!provider || !id || models.has(`${provider}/${id}`)) continue;
		const {
			name,
			reasoning = true,
			input,
			cost,
			contextWindow,
			maxTokens,
		} = session.modelRuntime.getModel(provider, id) ?? {};
		models.set(`${provider}/${id}`, { provider, id, name, reasoning, input, cost, contextWindow, maxTokens });
	}
	return [...models.values()];
}

/** How many tokens make Pi keep what the recorded compaction kept. */
function tokensKept({ host, session, progress }: Replaying, compaction: SessionEntry | undefined): number {
	const first = compaction?.type === "compaction" && progress.counterpartOf(compaction.firstKeptEntryId);
	const { entries } = session.sessionManager.buildSessionProjection();
	const start = entries.findIndex(({ sourceEntry }) => sourceEntry.id === first);
	const kept = entries.slice(start).flatMap(({ messages }) => messages);
	return kept.reduce((sum, message) => sum + host.pi.estimateTokens(message), 0) || 1;
}

/** Returns a function that says whether the replay itself cut the last run short. */
export function steerRuns(replaying: Replaying, tools: ReplayedTools): () => boolean {
	const { session, progress, world, untilEnd } = replaying;
	const { agent, settingsManager } = session;
	const answerAt = (offset: number) => messageIn(progress.at(offset)?.entry, "assistant");
	let extra = { stage: progress.stage, count: 0 };
	let goesOn = false;

	function answerAgent(): ModelReply | undefined {
		const recorded = answerAt(0);
		progress.isExpecting = recorded !== undefined;
		if (recorded && recorded.stopReason !== "aborted") return toReply(recorded);
		void session.abort();
		if (recorded) return say("");
		if (extra.stage !== progress.stage) extra = { stage: progress.stage, count: 0 };
		if (extra.count === 0 && answerAt(-1)?.stopReason === "stop")
			progress.differ("run", "The model is asked again where the run had ended.", { line: progress.at(-1)?.line });
		return extra.count++ < MAX_EXTRA_REQUESTS ? say("") : undefined;
	}

	function answer(requester: Requester): ModelReply | undefined {
		if (requester === "agent") return answerAgent();
		const { entry } = progress.stage;
		if (entry && "summary" in entry && session.isCompacting) return say(entry.summary);
		tools.markUnsure();
		progress.doubt("What the model answered to a request outside the conversation is unknown.");
		return say("Unknown.");
	}

	const undoes = [
		world.model.answerWith(answer),
		patchPi(agent, "prepareRequest", "replay", async (real, args) => {
			if (answerAt(0)) await copyEntries(replaying, progress.takeMissing(), true);
			const prepared = await real(...args);
			const context = prepared?.context ?? args[0].context;
			return { ...prepared, context: { ...context, tools: tools.replace(context.tools ?? []) } };
		}),
		session.subscribe((event) => {
			if (event.type === "turn_start") goesOn = false;
			if (event.type === "tool_execution_end") goesOn ||= !event.result?.terminate;
		}),
		// A prompt between the results of calls and the next answer was typed while Pi worked.
		patchPi(agent, "finishTurn", "replay", async (real, args) => {
			const decision = await real(...args);
			const prompt = messageIn(progress.stage.entry, "user");
			if (prompt && goesOn && !args[1]?.aborted && !agent.hasQueuedMessages()) await sendPrompt(replaying, prompt);
			return decision;
		}),
		patchPi(settingsManager, "getRetrySettings", "replay", (real) => ({
			...real(),
			enabled: answerAt(0) !== undefined,
			maxRetries: Number.MAX_SAFE_INTEGER,
			baseDelayMs: 0,
		})),
		// Pi compacts by itself only where the record has a compaction in the middle of a run.
		patchPi(settingsManager, "getCompactionSettings", "replay", (real, args) => {
			const { entry } = progress.stage;
			if (entry?.type !== "compaction") return { ...real(...args), enabled: false };
			const reserveTokens = session.model?.contextWindow ?? 0;
			return { enabled: answerAt(1) !== undefined, reserveTokens, keepRecentTokens: tokensKept(replaying, entry) };
		}),
	];
	undoes.forEach(untilEnd);
	return () => extra.count > 0 && [progress.stage, progress.at(-1)].includes(extra.stage);
}
