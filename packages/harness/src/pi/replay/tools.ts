/** Gives recorded results in place of the tools that aren't under test, and infers how dialogs were answered. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { ToolResultMessage } from "../../core/pi-types.ts";
import { afterRealTime, TIMING } from "../../core/timing.ts";
import { show, textOf } from "../../core/values/text.ts";
import type { OpenDialog } from "../../world/user/answers.ts";
import { patchPi } from "../host/patches.ts";
import type { CallState } from "./progress.ts";
import { queueTypedBefore } from "./prompts.ts";
import { kindOf, messageIn, type SessionRecord } from "./record.ts";
import type { Replaying } from "./replaying.ts";

type Tool = AgentSession["agent"]["state"]["tools"][number];

interface Call {
	readonly state: CallState;
	readonly recorded: ToolResultMessage | undefined;
	/** While `tool_call` handlers run: which of a dialog's options to try, and whether there is another after it. */
	readonly attempt?: { option: number; hasMore: boolean };
}

export interface ReplayedTools {
	/** The tools for the model's next answer. */
	replace(tools: readonly Tool[]): Tool[];
	/** Notes that the call which is running has met something unknown. */
	markUnsure(): void;
}

/** Pi times each call that it runs. */
const mayHaveBeenStopped = (result: ToolResultMessage): boolean => result.isError && !("durationMs" in result);

/** Pi began to time calls at about the release that began to save system messages. */
function timesItsCalls({ entries }: SessionRecord): boolean {
	const all = [...entries.values()];
	const succeeded = all.map((entry) => messageIn(entry, "toolResult")).find((result) => result && !result.isError);
	return succeeded ? "durationMs" in succeeded : all.some((entry) => kindOf(entry) === "system");
}

/** The longest of these that the result quotes. */
function quotedIn(result: ToolResultMessage | undefined, options: readonly string[]): string | undefined {
	const text = `${textOf(result?.content)} ${JSON.stringify(result?.details)}`;
	return options.toSorted((a, b) => b.length - a.length).find((option) => text.includes(option));
}

function inferAnswer({ kind, choices = [] }: OpenDialog, { recorded, attempt }: Call): unknown {
	if (!recorded) return undefined;
	const wasStopped = mayHaveBeenStopped(recorded);
	if (kind === "confirm") return attempt ? !wasStopped : !recorded.isError;
	if (!attempt || wasStopped) return quotedIn(recorded, choices);
	attempt.hasMore ||= attempt.option + 1 < choices.length;
	return choices[attempt.option];
}

export function replayTools(replaying: Replaying): ReplayedTools {
	const { host, session, record, progress, world, untilEnd } = replaying;
	const running = new AsyncLocalStorage<Call>();
	const defaults = new Set(host.pi.createCodingTools(session.sessionManager.getCwd()).map(({ name }) => name));
	const standIns = new Set<string>();
	const isTimed = timesItsCalls(record);

	function callOf(id: string): Call {
		if (!progress.calls.has(id)) progress.calls.set(id, {});
		const results = progress.stage.before.map((entry) => messageIn(entry, "toolResult"));
		return { state: progress.calls.get(id) as CallState, recorded: results.find((one) => one?.toolCallId === id) };
	}

	const giveRecorded: Tool["execute"] = async (id) => {
		const { recorded } = callOf(id);
		if (!recorded) throw new Error("The session file has no result of this call.");
		const { content, details, isError } = structuredClone(recorded);
		return { content, details, isError };
	};

	/** A tool may wait until the user aborts it or types something. So if it lasts, the user does what they did then. */
	function runOwn(tool: Tool): Tool["execute"] {
		return async (id, ...rest) => {
			const call = callOf(id);
			const wasAborted = ["aborted", "error"].includes(messageIn(progress.stage.entry, "assistant")?.stopReason ?? "");
			function interrupt(): void {
				call.state.isUnsure ||= wasAborted;
				void (wasAborted ? session.abort() : queueTypedBefore(replaying, call.recorded?.timestamp ?? 0));
			}
			const cancel = afterRealTime(TIMING.briefTimer, AsyncLocalStorage.bind(interrupt));
			return running.run(call, () => tool.execute(id, ...rest)).finally(cancel);
		};
	}

	untilEnd(
		patchPi(session.agent, "beforeToolCall", "replay", async (real, args) => {
			const call = callOf(args[0].toolCall.id);
			const { state, recorded } = call;
			const wasStopped = recorded !== undefined && mayHaveBeenStopped(recorded);
			// A call that ran was let through, so each option of a guard's dialog is tried until one does that.
			for (let option = 0; ; option++) {
				const attempt = { option, hasMore: false };
				state.isBlocked = true;
				const verdict = await running.run({ ...call, attempt }, () => real(...args));
				if (verdict?.block && attempt.hasMore) continue;
				state.isBlocked = verdict?.block;
				state.isUnblocked = isTimed && wasStopped && !verdict?.block && !standIns.has(args[0].toolCall.name);
				return verdict;
			}
		}),
	);

	untilEnd(
		world.user.answerWith((dialog) => {
			const call = running.getStore();
			const answer = call && inferAnswer(dialog, call);
			// A guard that was answered with a yes, and blocks all the same, has changed.
			if (call && (answer === undefined || !call.attempt)) call.state.isUnsure = true;
			const wasRefused =
				call?.attempt && call.recorded && mayHaveBeenStopped(call.recorded) && dialog.kind === "select";
			if (answer === undefined && !wasRefused)
				progress.doubt(`The answer to ${dialog.kind}(${show(dialog.title)}) is unknown, so it was dismissed.`);
			return answer;
		}),
	);

	return {
		markUnsure: () => void Object.assign(running.getStore()?.state ?? {}, { isUnsure: true }),
		replace(tools) {
			const own = session.getAllTools().filter(({ sourceInfo }) => sourceInfo.source !== "builtin");
			const isOwn = (name: string): boolean => own.some((tool) => tool.name === name);
			const blocks = messageIn(progress.stage.entry, "assistant")?.content ?? [];
			standIns.clear();
			for (const block of blocks) {
				// One of Pi's default tools that isn't active has been switched off, and that is to show.
				if (block.type !== "toolCall" || isOwn(block.name) || defaults.has(block.name)) continue;
				if (!tools.some(({ name }) => name === block.name)) standIns.add(block.name);
			}
			const parameters = { type: "object" } as Tool["parameters"];
			return [
				...tools.map((tool) => ({ ...tool, execute: isOwn(tool.name) ? runOwn(tool) : giveRecorded })),
				...[...standIns].map((name) => ({ name, label: name, description: name, parameters, execute: giveRecorded })),
			];
		},
	};
}
