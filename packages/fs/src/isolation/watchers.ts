import { EventEmitter, on } from "node:events";
import fs from "node:fs";
import { resolve } from "node:path";
import { systemError } from "../memory/errors.ts";
import { volume } from "../memory/volume.ts";
import { retarget } from "../memory/watch.ts";
import type { AnyFunction } from "./forms.ts";
import { toPath } from "./plan.ts";
import { replace } from "./replace.ts";
import { type Place, redirectHome, route } from "./route.ts";

function placeOf(given: unknown): Place | undefined {
	const path = toPath(given);
	return path === undefined ? undefined : route(path, { follows: true, writes: false });
}

function optionsOf([options]: unknown[]): fs.WatchOptions {
	if (typeof options === "string") return { encoding: options as BufferEncoding };
	return typeof options === "object" ? (options ?? {}) : {};
}

function watchForm(original: AnyFunction): AnyFunction {
	return (given, ...rest) => {
		const place = placeOf(given);
		if (typeof place !== "object") return original(place ?? given, ...rest);
		if (!place.link) throw systemError(place.problem ?? "ENOENT", "watch", place.given);
		const options = optionsOf(rest);
		const listener = rest.find((argument) => typeof argument === "function");
		const watcher = original(process.execPath, { ...options, recursive: false }, listener);
		return retarget(watcher as fs.FSWatcher, place.link, options);
	};
}

function promiseWatchForm(original: AnyFunction, watch: AnyFunction): AnyFunction {
	async function* events(given: unknown, options: fs.WatchOptions) {
		const watcher = watch(given, options) as fs.FSWatcher;
		try {
			for await (const [eventType, filename] of on(watcher, "change", options)) yield { eventType, filename };
		} finally {
			watcher.close();
		}
	}
	return (given, ...rest) => {
		const place = placeOf(given);
		return typeof place === "object" ? events(given, optionsOf(rest)) : original(place ?? given, ...rest);
	};
}

/** What `watchFile` reports for a file that is not there. */
function absentStats(): fs.Stats {
	const zeros = Object.keys(fs.statSync(process.execPath)).map((key) => [key, 0]);
	return Object.assign(Object.create(fs.Stats.prototype), Object.fromEntries(zeros));
}

/** Stands in for Node's poller. It needs no interval, since memory says when it changes. */
function createPoller(path: string, options: fs.WatchOptions, watch: AnyFunction) {
	const look = () => fs.statSync(path, { throwIfNoEntry: false }) ?? absentStats();
	const poller = new EventEmitter();
	let previous = look();
	const watcher = retarget(watch(process.execPath, options) as fs.FSWatcher, volume()._core.root, { recursive: true });
	watcher.on("change", () => {
		const [before, current] = [previous, look()];
		previous = current;
		if (current.ctimeMs !== before.ctimeMs) poller.emit("change", current, before);
	});
	return Object.assign(poller, {
		ref: () => watcher.ref() && poller,
		unref: () => watcher.unref() && poller,
		stop: () => watcher.close(),
	});
}

function patchPolling(watch: AnyFunction): void {
	const pollers = new Map<string, ReturnType<typeof createPoller>>();
	replace(fs, "watchFile", (original) => (given, ...rest) => {
		const place = placeOf(given);
		if (typeof place !== "object") return original(place ?? given, ...rest);
		const path = redirectHome(resolve(place.given));
		const poller = pollers.get(path) ?? createPoller(path, optionsOf(rest), watch);
		pollers.set(path, poller);
		return poller.on("change", rest.at(-1) as AnyFunction);
	});
	replace(fs, "unwatchFile", (original) => (given, listener) => {
		const place = placeOf(given);
		if (typeof place !== "object") return original(place ?? given, listener);
		const path = redirectHome(resolve(place.given));
		const poller = pollers.get(path);
		if (listener) poller?.off("change", listener as AnyFunction);
		else poller?.removeAllListeners("change");
		if (poller?.listenerCount("change") === 0 && pollers.delete(path)) poller.stop();
		return undefined;
	});
}

export function patchWatchers(): void {
	const watch = replace(fs, "watch", watchForm) as AnyFunction;
	replace(fs.promises, "watch", (original) => promiseWatchForm(original, watch));
	patchPolling(watch);
}
