/** Every change to memory is announced here, which moves the times on and tells the watchers. */
import { now, timesOf } from "./stats.ts";
import type { Entry } from "./volume.ts";

/** A rename is a `move-out` under the old name and a `move-in` under the new. `replace` is what it overwrites. */
export type Change = "create" | "delete" | "replace" | "move-out" | "move-in" | "modify" | "attributes";

export type ChangeListener = (change: Change, entry: Entry) => void;

export const changeListeners = new Set<ChangeListener>();

export function announce(change: Change, entry: Entry): void {
	timesOf(entry.node).ctimeMs = now();
	const modified = change === "modify" ? entry : change === "attributes" ? undefined : entry.parent;
	if (modified) {
		const times = timesOf(modified.node);
		times.mtimeMs = times.ctimeMs = now();
	}
	for (const listener of changeListeners) listener(change, entry);
}
