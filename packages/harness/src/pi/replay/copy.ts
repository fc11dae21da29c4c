/** Writes the recorded entries that nothing in the replay has written: those of commands and of other extensions. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { currentExtension } from "../../core/origin/extension.ts";
import { show } from "../../core/values/text.ts";
import { isKitExtension } from "../extensions/loading.ts";
import { describeEntry, substanceOf } from "./compare.ts";
import { kindOf, messageIn } from "./record.ts";
import type { Replaying } from "./replaying.ts";

function write({ session: { sessionManager: manager }, progress }: Replaying, entry: SessionEntry): unknown {
	const target = "targetId" in entry ? progress.counterpartOf(entry.targetId) : undefined;
	switch (entry.type) {
		case "custom":
			return manager.appendCustomEntry(entry.customType, structuredClone(entry.data));
		case "custom_message":
			return manager.appendCustomMessageEntry(entry.customType, entry.content, entry.display, entry.details);
		case "session_info":
			return manager.appendSessionInfo(entry.name ?? "");
		case "label":
			return target && manager.appendLabelChange(target, entry.label);
		case "context_edit":
			return (
				target &&
				manager.getBranch().some(({ id }) => id === target) &&
				manager.appendContextEdit(target, entry.replacement)
			);
		case "message":
			// Pi writes the system prompt of the extensions that are loaded now.
			return kindOf(entry) !== "system" && manager.appendMessage(entry.message as never);
		default:
			return undefined;
	}
}

async function follow({ session, progress }: Replaying, entry: SessionEntry): Promise<void> {
	if (entry.type === "thinking_level_change") session.setThinkingLevel(entry.thinkingLevel as never);
	if (entry.type !== "model_change") return;
	const model = session.modelRuntime.getModel(entry.provider, entry.modelId);
	const { provider, id } = session.model ?? {};
	if (!model) progress.doubt(`The model ${show(entry.modelId)} is unknown, so it wasn't chosen.`);
	else if (model.provider !== provider || model.id !== id) await session.setModel(model);
}

/** @param isInRun No command can have written these, so one that the extension knows is one that it no longer writes. */
export async function copyEntries(replaying: Replaying, entries: SessionEntry[], isInRun: boolean): Promise<void> {
	const { session, record, progress } = replaying;
	for (const entry of entries) {
		progress.copy(entry, () => write(replaying, entry));
		await follow(replaying, entry);
		const [name, line] = [describeEntry(entry), record.lineOf(entry)];
		const isOwn = "customType" in entry && progress.ownTypes.has(entry.customType);
		if (messageIn(entry, "toolResult") || (isOwn && isInRun))
			progress.differ("entry", `The ${name} is no longer written.`, { line, recorded: substanceOf(entry) });
		else if ("customType" in entry)
			progress.doubt(`What wrote the ${name} is unknown: a command, or another extension. It was copied.`, line);
	}
	if (entries.some((entry) => entry.type !== "custom" && kindOf(entry) !== "system")) session.refreshContext();
}

/** Tells extensions of state that was copied in. */
export interface Restorer {
	mayBeState(entry: SessionEntry): boolean;
	restore(copied: readonly SessionEntry[]): Promise<void>;
}

/**
 * Extensions read their state as a session starts, so this reloads them. That loses what they keep in memory, so it
 * isn't done again for a type of entry that none of them has read.
 */
export function createRestorer({ session, progress, late }: Replaying): Restorer {
	const unread = new Set<string>();
	const mayBeState = (entry: SessionEntry): boolean =>
		entry.type === "custom" &&
		!unread.has(entry.customType) &&
		!late.hasAny() &&
		session.resourceLoader
			.getExtensions()
			.extensions.some(({ path, handlers }) => !isKitExtension(path) && handlers.has("session_start"));

	async function restore(copied: readonly SessionEntry[]): Promise<void> {
		const states = copied.filter(mayBeState).flatMap(({ id }) => {
			const entry = session.sessionManager.getEntry(progress.counterpartOf(id) ?? "");
			return entry?.type === "custom" ? [{ entry, data: entry.data }] : [];
		});
		if (states.length === 0 || !progress.at(1)) return;
		for (const { entry, data } of states) {
			function get(): unknown {
				if (currentExtension()) progress.ownTypes.add(entry.customType);
				return data;
			}
			Object.defineProperty(entry, "data", { get });
		}
		progress.isReloading = true;
		await session.extensionRunner.createCommandContext().reload();
		progress.isReloading = false;
		for (const { entry, data } of states) {
			Object.defineProperty(entry, "data", { value: data, writable: true });
			if (!progress.ownTypes.has(entry.customType)) unread.add(entry.customType);
		}
	}

	return { mayBeState, restore };
}
