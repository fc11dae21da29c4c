/** Pi keeps the very objects that an extension hands it, so the extension can rewrite history without meaning to. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { asSaved, findMismatch } from "../../core/values/difference.ts";
import { sameData, snapshot } from "../../core/values/snapshot.ts";

export interface EntryWatcher {
	saved(entry: object): void;
	/** @param toolOwners The path of each tool's extension. */
	check(entries: readonly SessionEntry[], toolOwners: ReadonlyMap<string, string>): void;
}

function toolOf(entry: SessionEntry): string | undefined {
	return entry.type === "message" && entry.message.role === "toolResult" ? entry.message.toolName : undefined;
}

function describeEntry(entry: SessionEntry): string {
	if ("customType" in entry) return `entry "${entry.customType}"`;
	if (entry.type !== "message") return `${entry.type} entry`;
	return toolOf(entry) ? `result of ${toolOf(entry)}` : `${entry.message.role} message`;
}

export function createEntryWatcher(faults: FaultLog): EntryWatcher {
	const copies = new WeakMap<object, { copy: object; extension: string | undefined }>();
	const saved = (entry: object): void =>
		void copies.set(entry, { copy: snapshot(entry), extension: currentExtension() });

	return {
		saved,
		check(entries, toolOwners) {
			let isReported = false;
			for (const entry of entries) {
				const known = copies.get(entry);
				if (known && sameData(known.copy, entry)) continue;
				// An entry that Pi read from a file has no copy yet. Entries often share an object, so only the first is reported.
				saved(entry);
				const difference = known && !isReported && findMismatch(asSaved(known.copy), asSaved(entry));
				if (!difference) continue;
				isReported = true;
				const extension = toolOwners.get(toolOf(entry) ?? "") ?? known.extension;
				faults.report({ code: "entry-changed", entry: describeEntry(entry), ...difference, extension });
			}
		},
	};
}
