/** Whether an entry of the replay says what a recorded one does. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { asSaved, findMismatch, type Mismatch } from "../../core/values/difference.ts";
import { sameData } from "../../core/values/snapshot.ts";
import { show, textOf } from "../../core/values/text.ts";
import { kindOf, messageIn } from "./record.ts";

/** Names an entry. Two that have the same name, at the same point of the session, are counterparts. */
export function describeEntry(entry: SessionEntry): string {
	if ("customType" in entry) return `${entry.type === "custom" ? "entry" : "message"} ${show(entry.customType)}`;
	const result = messageIn(entry, "toolResult");
	if (result) return `result of ${result.toolName} (${result.toolCallId})`;
	return entry.type === "message" ? `${kindOf(entry)} message` : entry.type.replaceAll("_", " ");
}

/** What an extension can change of an entry. Undefined for one that is Pi's own bookkeeping. */
export function substanceOf(entry: SessionEntry): Record<string, unknown> | undefined {
	switch (entry.type) {
		case "custom":
			return { data: entry.data };
		case "custom_message":
			return { text: textOf(entry.content), details: entry.details };
		case "compaction":
		case "branch_summary":
			// Pi adds lists of files to a summary of its own.
			return { text: entry.fromHook ? entry.summary : "(Pi's own summary)" };
		case "context_edit":
			return { data: entry.replacement };
		case "label":
			return { text: entry.label };
		case "session_info":
			return { text: entry.name };
		case "message":
			break;
		default:
			return undefined;
	}
	const { message } = entry;
	if (message.role === "bashExecution") return { text: message.output };
	if (message.role === "user") return { text: textOf(message.content) };
	if (message.role === "custom") return { text: textOf(message.content), details: message.details };
	if (message.role === "assistant") return { text: message.stopReason === "aborted" ? "" : textOf(message.content) };
	if (message.role !== "toolResult") return undefined;
	const details = sameData(message.details, {}) ? undefined : message.details;
	return { text: textOf(message.content), isError: Boolean(message.isError), details };
}

/** Times and random ids differ on every run. */
const UNREPEATABLE = /\d{4}-\d\d-\d\dT[\d:.]+Z|\b1\d{12}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g;
const ENTRY_ID = /\b[\da-f]{8}\b/g;

/** The file has a text as handlers left it. One that adds to it has then added the same once more. */
function isAddedTwice(recorded: unknown, replayed: unknown): boolean {
	if (typeof recorded !== "string" || typeof replayed !== "string" || !recorded) return false;
	for (let start = replayed.indexOf(recorded); start >= 0; start = replayed.indexOf(recorded, start + 1)) {
		const [before, after] = [replayed.slice(0, start), replayed.slice(start + recorded.length)];
		if (recorded.startsWith(before) && recorded.endsWith(after)) return true;
	}
	return false;
}

/** The first place in which two counterparts differ. */
export function findChange(
	recorded: SessionEntry,
	replayed: SessionEntry,
	isEntryId: (id: string) => boolean,
): Mismatch | undefined {
	function masked(value: unknown): unknown {
		if (typeof value !== "string" && typeof value !== "number") return value;
		const text = String(value)
			.replace(UNREPEATABLE, "…")
			.replace(ENTRY_ID, (id) => (isEntryId(id) ? "…" : id));
		return text === String(value) ? value : text;
	}
	const isSame = (was: unknown, now: unknown, path: string): boolean =>
		was === now || masked(was) === masked(now) || (path === "text" && isAddedTwice(masked(was), masked(now)));
	return findMismatch(substanceOf(recorded), asSaved(substanceOf(replayed)), isSame);
}
