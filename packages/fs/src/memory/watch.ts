import { AsyncLocalStorage } from "node:async_hooks";
import type fs from "node:fs";
import { basename, sep } from "node:path";
import { takeOverWatcher } from "../core/node-private.ts";
import { type ChangeListener, changeListeners } from "./changes.ts";
import { onNextTurn } from "./later.ts";
import { encodeName } from "./listing.ts";
import type { Entry } from "./volume.ts";

type WatchEvent = [type: fs.WatchEventType, name: string];

/** The events that one watcher gets for a change. */
export type EventSource = (...change: Parameters<ChangeListener>) => WatchEvent[];

/**
 * As Linux's inotify: the watch is on the inode. It follows a file that is renamed, and never hears of the file that
 * takes its name, as after an editor's atomic save.
 */
export function inodeEvents({ node }: Entry, path: string): EventSource {
	const ownName = basename(path);
	return (change, entry) => {
		const isEdit = (change === "modify" || change === "attributes") && !entry.node.isDirectory();
		const type = isEdit ? "change" : "rename";
		if (entry.node !== node) return entry.parent?.node === node && change !== "replace" ? [[type, entry.name]] : [];
		if (change === "move-in") return [];
		if (change !== "create" && change !== "delete" && change !== "replace") return [[type, ownName]];
		// A file's count of names has changed. With the last name, the inode goes, and then the watch.
		const types: fs.WatchEventType[] = node.isDirectory() ? [] : ["change"];
		if (node.nlink === 0) types.push("rename", "rename");
		return types.map((each) => [each, ownName]);
	};
}

/** All that happens beneath a folder, as a recursive watcher reports it on macOS and Windows. */
export function treeEvents({ steps: top }: Entry): EventSource {
	return (change, { steps, name }) => {
		if (!top.every((step, index) => step === steps[index])) return [];
		const type = change === "modify" || change === "attributes" ? "change" : "rename";
		return [[type, steps.slice(top.length).join(sep) || name]];
	};
}

/**
 * Makes a real watcher, on a file that never changes, report on memory instead.
 * So it is of Node's own class, and keeps the process alive until it is closed or unreferenced.
 */
export function redirectWatcher(watcher: fs.FSWatcher, source: EventSource, options: fs.WatchOptions): fs.FSWatcher {
	const { isOpen, report } = takeOverWatcher(watcher);
	let newest: string | undefined;
	const deliver = AsyncLocalStorage.bind(([type, name]: WatchEvent) => {
		newest = undefined;
		if (isOpen()) report(type, encodeName(name, options));
	});
	const listener: ChangeListener = (change, entry) => {
		if (!isOpen()) return void changeListeners.delete(listener);
		const events = source(change, entry);
		const key = `${change} ${events}`;
		// The system merges an event into the one before, if that is the same and has not been read yet.
		if (events.length === 0 || key === newest) return;
		newest = key;
		for (const event of events) onNextTurn(deliver, event);
	};
	changeListeners.add(listener);
	return watcher;
}
