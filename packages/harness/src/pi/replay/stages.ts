/** Does what the user or Pi did at each stage, while Pi is idle. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { show } from "../../core/values/text.ts";
import { patchPi } from "../host/patches.ts";
import { compact } from "../session/calls.ts";
import { describeEntry } from "./compare.ts";
import { copyEntries, createRestorer } from "./copy.ts";
import { NUDGE } from "./progress.ts";
import { sendPrompt } from "./prompts.ts";
import { type MessageOf, messageIn, type Stage } from "./record.ts";
import type { Replaying } from "./replaying.ts";

/** A handler of a prompt writes its entries within this many milliseconds before the prompt is saved. */
const HANDLERS_TAKE = 2000;

const START_OVER = new Error("The prompt is sent again once its state is restored.");

export function createStagePlayer(replaying: Replaying, wasCutShort: () => boolean): (stage: Stage) => Promise<void> {
	const { host, session, record, progress } = replaying;
	const { mayBeState, restore } = createRestorer(replaying);

	async function catchUp(entries: SessionEntry[] = progress.takeMissing()): Promise<void> {
		await copyEntries(replaying, entries, false);
		await restore(entries);
	}

	/** What stands right before a prompt is a command's, or its own handlers'. So those get the chance to write it. */
	async function prompt(entry: SessionEntry, message: MessageOf<"user">): Promise<void> {
		const isEarly = ({ timestamp }: SessionEntry): boolean =>
			Date.parse(entry.timestamp) - Date.parse(timestamp) > HANDLERS_TAKE;
		await catchUp(progress.missing().filter((one) => isEarly(one) || !("customType" in one)));
		const { sessionManager, extensionRunner } = session;
		const leaf = sessionManager.getLeafId();
		const release = progress.hold();
		let others: SessionEntry[] = [];
		const undo = patchPi(extensionRunner, "emitBeforeAgentStart", "replay", async (real, args) => {
			const result = await real(...args).finally(undo);
			const written = release();
			const names = written.map(describeEntry);
			others = progress.missing().filter((one) => one.type === "custom" && !names.includes(describeEntry(one)));
			if (others.some(mayBeState)) throw START_OVER;
			await copyEntries(replaying, others, false);
			for (const one of written) progress.see(one);
			return result;
		});
		try {
			await sendPrompt(replaying, message).finally(undo);
			for (const one of release()) progress.see(one);
		} catch (error) {
			if (error !== START_OVER) throw error;
			if (leaf) sessionManager.branch(leaf);
			await catchUp(others);
			await sendPrompt(replaying, message);
		}
	}

	async function answer(): Promise<void> {
		const missing = progress.takeMissing();
		const trigger = missing.findLast((entry) => entry.type === "custom_message");
		await catchUp(missing.filter((entry) => entry !== trigger));
		const before = messageIn(progress.at(-1)?.entry, "assistant");
		if (trigger) progress.doubt(`What sent the message ${show(trigger.customType)} is unknown. It was sent again.`);
		else if (before && before.stopReason !== "error" && !wasCutShort())
			progress.differ("run", "The run now ends before this answer of the model's.");
		await session.sendCustomMessage(trigger ?? { customType: NUDGE, content: "", display: false }, {
			triggerTurn: true,
		});
	}

	async function shell(message: MessageOf<"bashExecution">): Promise<void> {
		const { command, excludeFromContext = false } = message;
		const cwd = session.sessionManager.getCwd();
		const handled = await session.extensionRunner.emitUserBash({ type: "user_bash", command, excludeFromContext, cwd });
		progress.isExpecting = true;
		session.recordBashResult(command, handled?.result ?? message, { excludeFromContext });
	}

	async function move({ moveTo, entry }: Stage): Promise<void> {
		const prompts = [...record.entries.values()].filter((one) => messageIn(one, "user"));
		// Pi goes to the parent of a prompt that is picked in the tree, and to any other entry itself.
		const picked = prompts.find(({ parentId }) => parentId === moveTo) ?? (moveTo ? { id: moveTo } : prompts[0]);
		const target = progress.counterpartOf(picked?.id) ?? progress.counterpartOf(moveTo);
		if (!entry) progress.advance();
		if (!target) return;
		const { cancelled } = await session.extensionRunner
			.createCommandContext()
			.navigateTree(target, { summarize: Boolean(entry) });
		if (cancelled && !entry) progress.differ("run", "The move in the session tree is now cancelled.");
	}

	return async (stage) => {
		const { entry } = stage;
		const user = messageIn(entry, "user");
		if (entry && user) return prompt(entry, user);
		if (messageIn(entry, "assistant")) return answer();
		await catchUp();
		const command = messageIn(entry, "bashExecution");
		if (command) await shell(command);
		else if (stage.moveTo !== undefined) await move(stage);
		else if (entry) await compact(host, session);
	};
}
