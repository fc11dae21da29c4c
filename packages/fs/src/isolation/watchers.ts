import { EventEmitter, on } from "node:events";
import fs from "node:fs";
import { type AnyFunction, patch } from "../core/patch.ts";
import { normalPath } from "../core/platform.ts";
import { asSystemError, fail } from "../memory/errors.ts";
import { rootEntry } from "../memory/volume.ts";
import { inodeEvents, redirectWatcher, treeEvents } from "../memory/watch.ts";
import type { Form } from "./forms.ts";
import { toPath } from "./plan.ts";
import { type Place, redirectHome, route } from "./route.ts";

function placeOf(given: unknown): Place | undefined {
	const path = toPath(given);
	return path === undefined ? undefined : route(path, { follows: true, writes: false });
}

function optionsOf([options]: unknown[]): fs.WatchOptions {
	if (typeof options === "string") return { encoding: options as BufferEncoding };
	return typeof options === "object" ? (options ?? {}) : {};
}

/** Elsewhere, Node makes a recursive watcher of many plain ones, which it gets from the patched `node:fs`. */
const SYSTEM_WATCHES_TREES = process.platform === "darwin" || process.platform === "win32";

const watchForm: Form = (real, [given, ...rest]) => {
	const place = placeOf(given);
	if (typeof place !== "object") return real(place ?? given, ...rest);
	const options = optionsOf(rest);
	if (options.recursive && !SYSTEM_WATCHES_TREES) return real(given, ...rest);
	const listener = rest.find((argument) => typeof argument === "function");
	const start = (file: string) => real(file, { ...options, recursive: false }, listener) as fs.FSWatcher;
	if (place.link) {
		const events = options.recursive ? treeEvents(place.link) : inodeEvents(place.link, place.given);
		return redirectWatcher(start(process.execPath), events, options);
	}
	try {
		// Whether a missing path is an error depends on the options and on Node's version.
		return place.problem ? fail(place.problem) : start(`${process.execPath}.missing`);
	} catch (error) {
		throw asSystemError(error, "watch", [place.given]);
	}
};

function promiseWatchForm(watch: AnyFunction): Form {
	async function* events(given: unknown, options: fs.WatchOptions) {
		const watcher = watch(given, options) as fs.FSWatcher;
		try {
			for await (const [eventType, filename] of on(watcher, "change", options)) yield { eventType, filename };
		} finally {
			watcher.close();
		}
	}
	return (real, [given, ...rest]) => {
		const place = placeOf(given);
		return typeof place === "object" ? events(given, optionsOf(rest)) : real(place ?? given, ...rest);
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
	const watcher = redirectWatcher(watch(process.execPath, options) as fs.FSWatcher, treeEvents(rootEntry()), {});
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
	patch(fs as object, "watchFile", "workspace", (real, [given, ...rest]) => {
		const place = placeOf(given);
		if (typeof place !== "object") return real(place ?? given, ...rest);
		const path = redirectHome(normalPath(place.given));
		const poller = pollers.get(path) ?? createPoller(path, optionsOf(rest), watch);
		pollers.set(path, poller);
		return poller.on("change", rest.at(-1) as AnyFunction);
	});
	patch(fs as object, "unwatchFile", "workspace", (real, [given, listener]) => {
		const place = placeOf(given);
		if (typeof place !== "object") return real(place ?? given, listener);
		const path = redirectHome(normalPath(place.given));
		const poller = pollers.get(path);
		if (listener) poller?.off("change", listener as AnyFunction);
		else poller?.removeAllListeners("change");
		if (poller?.listenerCount("change") === 0 && pollers.delete(path)) poller.stop();
		return undefined;
	});
}

export function patchWatchers(): void {
	patch(fs as object, "watch", "workspace", watchForm);
	const watch = fs.watch as AnyFunction;
	patch(fs.promises as object, "watch", "workspace", promiseWatchForm(watch));
	patchPolling(watch);
}
