import { AsyncLocalStorage } from "node:async_hooks";
import type { EventEmitter } from "node:events";
import type fs from "node:fs";
import { sep } from "node:path";
import { onNextTurn } from "./later.ts";
import { encodeName } from "./listing.ts";
import { CHANGE } from "./times.ts";
import { type Change, type Link, volume } from "./volume.ts";

type Notify = (event: fs.WatchEventType, name: string | Buffer) => void;

/** The name under which a watcher of `watched` hears of the entry at `steps`, if it does. */
function nameFor(watched: Link, steps: string[], recursive: boolean | undefined): string | undefined {
	if (!watched.steps.every((step, index) => step === steps[index])) return undefined;
	const below = steps.slice(watched.steps.length);
	if (below.length === 0) return watched.name;
	return below.length === 1 || recursive ? below.join(sep) : undefined;
}

/** Calls `notify` on a later turn for each change, until the function that it returns is called. */
export function subscribe(watched: Link, options: fs.WatchOptions, notify: Notify): () => void {
	let isOpen = true;
	const deliver = AsyncLocalStorage.bind<Notify>((event, name) => void (isOpen && notify(event, name)));
	const stop = volume()._core.changes.listen(({ type, steps, oldSteps }: Change) => {
		const event = type === CHANGE.modify || type === CHANGE.attributes ? "change" : "rename";
		for (const changed of oldSteps ? [oldSteps, steps] : [steps]) {
			const name = nameFor(watched, changed, options.recursive);
			if (name !== undefined) onNextTurn(deliver, event, encodeName(name, options));
		}
	});
	return () => {
		isOpen = false;
		stop();
	};
}

/**
 * Makes a real watcher, on a file that never changes, tell of memory instead.
 * So it is Node's own class, and keeps the process alive until it is closed or unreferenced.
 */
export function retarget(watcher: fs.FSWatcher, watched: Link, options: fs.WatchOptions): fs.FSWatcher {
	const emit = (watcher as EventEmitter).emit.bind(watcher);
	const close = watcher.close.bind(watcher);
	const stop = subscribe(watched, options, (event, name) => emit("change", event, name));
	return Object.assign(watcher, {
		emit: (event: string, ...args: unknown[]) => event !== "change" && emit(event, ...args),
		close() {
			stop();
			close();
		},
	});
}
