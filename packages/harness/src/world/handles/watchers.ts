import type { EventEmitter } from "node:events";
import fs from "node:fs";
import { follow, type Intercepted, intercept, trackHandle } from "./registry.ts";

function optionsOf(args: unknown[]): fs.WatchOptions {
	return typeof args[1] === "object" ? (args[1] ?? {}) : {};
}

function watch({ real, args, origin }: Intercepted<unknown>): unknown {
	const { persistent, signal } = optionsOf(args);
	const watcher = real(...args) as fs.FSWatcher;
	const state = follow(watcher, persistent !== false);
	trackHandle(watcher, {
		kind: "watcher",
		description: `a watcher on ${args[0]}`,
		origin,
		isOpen: () => state.open && !signal?.aborted,
		keepsAlive: () => state.referenced,
		free: () => watcher.removeAllListeners().close(),
	});
	return watcher;
}

/** Node has one poller for each file, which stops when its last listener is taken off. */
function watchFile({ real, args, origin }: Intercepted<unknown>): unknown {
	const listener = args.at(-1) as fs.StatsListener;
	const poller = real(...args) as EventEmitter;
	const state = follow(poller, optionsOf(args).persistent !== false);
	trackHandle(state, {
		kind: "watcher",
		description: `a watcher on ${args[0]}`,
		origin,
		isOpen: () => poller.listeners("change").includes(listener),
		keepsAlive: () => state.referenced,
		free: () => fs.unwatchFile(args[0] as fs.PathLike, listener),
	});
	return poller;
}

/** Must come after the workspace's patches on `node:fs`, so that it also sees watchers on files in memory. */
export function trackWatchers(): void {
	intercept(fs, "watch", watch);
	intercept(fs, "watchFile", watchFile);
}
