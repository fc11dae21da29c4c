import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import { processWide, runInScope, type Scope } from "@pi-testkit/fs/internal";
import { endsWithin, nextTurn } from "../clock.ts";
import type { ExtensionErrors } from "../extensions/errors.ts";
import { currentExtension, nameOf } from "../extensions/names.ts";
import type { ReportFault } from "../faults/error.ts";
import type { Host } from "../host/load.ts";
import { type Creator, createBlame } from "./blame.ts";
import { type HandleKind, registries, type TrackedHandle } from "./registry.ts";
import { trackServers } from "./servers.ts";
import { trackTimers } from "./timers.ts";
import { catchUncaught } from "./uncaught.ts";
import { trackWaits } from "./waits.ts";
import { trackWatchers } from "./watchers.ts";

/** Something of an extension's that would keep Pi from exiting. */
export interface LeakedHandle {
	readonly kind: HandleKind;
	/** Such as `an interval of 500 ms`. */
	readonly description: string;
	/** Where it was created. */
	readonly file: string;
	readonly line: number;
	/** The path of the extension, where the kit can tell. */
	readonly extension: string | undefined;
}

export interface HandleTracker {
	/** What would keep Pi from exiting now. With `unreferenced`, also what is open and would not. */
	pending(options?: { unreferenced: boolean }): readonly LeakedHandle[];
	/** Reports each leak, then frees all that the instance still has open. */
	reportAndFree(): Promise<void>;
}

export interface TrackHandlesOptions {
	report: ReportFault;
	host: Host;
	/** Takes what an extension throws where nothing catches it. */
	errors: Pick<ExtensionErrors, "thrown">;
}

const REMEDIES: Record<HandleKind, string> = {
	timer: "Clear it in a session_shutdown handler, or unref() it.",
	watcher: "Close it in a session_shutdown handler, or unref() it.",
	server: "Close it in a session_shutdown handler, or unref() it.",
	child: 'Kill it in a session_shutdown handler, or start it with stdio: "ignore" and unref() it.',
};

const POLL_MS = 5;
const FIRST_SWEEP = 256;

/** Call it after the workspace's patches, and again whenever a test may have faked the timers. It is cheap. */
export function installLeakTracking(): void {
	trackTimers(globalThis);
	trackTimers(timers);
	catchUncaught();
	processWide("leak-tracking", () => {
		trackWaits();
		trackWatchers();
		trackServers();
		syncBuiltinESMExports();
	});
}

/** Follows the timers, watchers, servers and children that code in `scope` creates. */
export function trackHandles(scope: Scope, { report, host, errors }: TrackHandlesOptions): HandleTracker {
	const handles = new Map<object, TrackedHandle>();
	let sweepAt = FIRST_SWEEP;
	let freed = false;
	let blame: ((handle: TrackedHandle) => Creator) | undefined;

	function creatorOf(handle: TrackedHandle): Creator {
		blame ??= createBlame(host);
		return blame(handle);
	}

	function leaks(unreferenced = false): { handle: TrackedHandle; leak: LeakedHandle }[] {
		return [...handles.values()].flatMap((handle) => {
			const creator = handle.isOpen() && (unreferenced || handle.keepsAlive()) ? creatorOf(handle) : "host";
			const { kind, description, extension } = handle;
			return typeof creator === "string" ? [] : [{ handle, leak: { kind, description, extension, ...creator } }];
		});
	}

	installLeakTracking();
	registries.set(scope, {
		add(key, handle) {
			// Code that was in mid-flight at the end must not hold up the test's process either.
			if (freed) return void (typeof creatorOf(handle) === "object" && handle.free());
			if (handles.size >= sweepAt) {
				for (const [key, handle] of handles) if (!handle.isOpen()) handles.delete(key);
				sweepAt = FIRST_SWEEP + handles.size * 2;
			}
			handles.set(key, handle);
		},
		uncaught: (where, error) => errors.thrown(currentExtension() ?? "<inline:An extension>", where, error),
	});

	return {
		pending: (options) => leaks(options?.unreferenced).map(({ leak }) => leak),
		async reportAndFree() {
			await nextTurn();
			// Counted in polls, because a test may have faked the clock.
			for (let waited = 0; leaks().some(({ handle }) => waited < (handle.graceMs?.() ?? 0)); waited += POLL_MS) {
				await endsWithin(POLL_MS, new Promise(() => {}));
				await nextTurn();
			}
			for (const { kind, description, file, line, extension } of leaks().map(({ leak }) => leak)) {
				const what = `${nameOf(extension ?? file)} left ${description}, which would keep Pi from exiting.`;
				report("handle-leaked", `${what}\nCreated at ${file}:${line}\n${REMEDIES[kind]}`, { extension });
			}
			freed = true;
			// Node's own timers, such as that of `fetch`, serve the whole process.
			const open = [...handles.values()].filter((handle) => handle.isOpen() && creatorOf(handle) !== "node");
			handles.clear();
			for (const handle of open) runInScope(scope, handle.free);
		},
	};
}
