/** Pi keeps the very objects that an extension hands it, so the extension can rewrite history without meaning to. */
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { sameData, snapshot } from "../../core/values/snapshot.ts";

export interface EntryWatcher {
	saved(entry: object): void;
	/** @param toolOwners The path of each tool's extension. */
	check(entries: readonly SessionEntry[], toolOwners: ReadonlyMap<string, string>): void;
}

interface Difference {
	path: string;
	saved: unknown;
	now: unknown;
}

/** The first place where two pieces of JSON differ. */
function findDifference(saved: unknown, now: unknown, path = ""): Difference | undefined {
	if (!(saved instanceof Object && now instanceof Object)) return saved === now ? undefined : { path, saved, now };
	for (const key of Object.keys({ ...saved, ...now })) {
		const inner = Array.isArray(saved) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
		const found = findDifference(Reflect.get(saved, key), Reflect.get(now, key), inner);
		if (found) return found;
	}
	return undefined;
}

/** What the session file holds of a value. One that can't be saved has a fault of its own. */
function asSaved(value: object): unknown {
	try {
		return JSON.parse(JSON.stringify(value));
	} catch {
		return undefined;
	}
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
				// One that Pi read from a file is new here. One change often reaches many entries, and is one fault.
				saved(entry);
				const difference = known && !isReported && findDifference(asSaved(known.copy), asSaved(entry));
				if (!difference) continue;
				isReported = true;
				const extension = toolOwners.get(toolOf(entry) ?? "") ?? known.extension;
				faults.report({ code: "entry-changed", entry: describeEntry(entry), ...difference, extension });
			}
		},
	};
}
