import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import { processWide, runInScope } from "@pi-testkit/fs/internal";
import { cleanUpEach } from "../../core/clean-up.ts";
import type { LeakedHandle } from "../../core/faults/fault.ts";
import type { Core, Fake, FakeDefinition, Work } from "../../core/index.ts";
import { nextTurn, pause, TIMING } from "../../core/timing.ts";
import { type Creator, createBlame } from "./blame.ts";
import { registries, type TrackedHandle } from "./registry.ts";
import { trackServers } from "./servers.ts";
import { trackTimers } from "./timers.ts";
import { catchUncaught } from "./uncaught.ts";
import { trackWaits } from "./waits.ts";
import { trackWatchers } from "./watchers.ts";

export interface Handles extends Fake {
	/** The timers that are pending and can be fired early, without those that Node keeps for itself. */
	timers(): readonly TrackedHandle[];
}

/** Closed handles are forgotten once there are this many, and twice as many as are open. */
const FIRST_SWEEP = 256;

function install(): void {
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

function create({ scope, faults }: Core, { piFolder }: { piFolder: string }): Handles {
	const tracked = new Map<object, TrackedHandle>();
	let sweepAt = FIRST_SWEEP;
	let freed = false;
	/** Once the test has ended, nobody advances its fake clock. These stop the real timers that stand in for it. */
	let realClock: (() => void)[] | undefined;
	let blame: ((handle: TrackedHandle) => Creator) | undefined;

	function creatorOf(handle: TrackedHandle): Creator {
		blame ??= createBlame(piFolder);
		return blame(handle);
	}

	function leaks(): { handle: TrackedHandle; leak: LeakedHandle }[] {
		return [...tracked.values()].flatMap((handle) => {
			const creator = handle.isOpen() && handle.keepsAlive() ? creatorOf(handle) : "host";
			const { kind, description, milliseconds, extension } = handle;
			return typeof creator === "string"
				? []
				: [{ handle, leak: { kind, description, milliseconds, extension, ...creator } }];
		});
	}

	/** A timer isn't waited for at `dispose()`, since `session_shutdown` may be meant to clear it. */
	function workOf(handle: TrackedHandle): Work[] {
		const { kind, description, onRealClock } = handle;
		if (!handle.isOpen() || (kind !== "child" && kind !== "timer")) return [];
		if (kind === "child") return [{ description, patience: handle.graceMs?.() || TIMING.realWork }];
		if (typeof creatorOf(handle) === "string") return [];
		if (onRealClock) return [{ description: `${description} on a fake clock, which only the test can advance` }];
		return [{ description, patience: handle.graceMs?.() ? 0 : undefined }];
	}

	registries.set(scope, {
		add(key, handle) {
			// Code that was in mid-flight at the end must not hold up the test's process either.
			if (freed) return void (typeof creatorOf(handle) === "object" && handle.free());
			if (tracked.size >= sweepAt) {
				for (const [key, handle] of tracked) if (!handle.isOpen()) tracked.delete(key);
				sweepAt = FIRST_SWEEP + tracked.size * 2;
			}
			tracked.set(key, handle);
			if (realClock && handle.onRealClock) realClock.push(handle.onRealClock());
		},
		uncaught: faults.thrown,
	});

	return {
		timers: () => [...tracked.values()].filter((one) => one.fire && one.isOpen() && creatorOf(one) !== "node"),
		busy: () => [...tracked.values()].flatMap(workOf),
		leave() {
			realClock = [];
		},
		async reportLeftovers() {
			for (const stop of realClock ?? []) stop();
			realClock = undefined;
			await nextTurn();
			for (let waited = 0; leaks().some(({ handle }) => waited < (handle.graceMs?.() ?? 0)); waited += TIMING.poll) {
				await pause();
				await nextTurn();
			}
			for (const { leak } of leaks()) faults.report({ code: "handle-leaked", handle: leak, extension: leak.extension });
		},
		dispose() {
			freed = true;
			// Node's own timers, such as that of `fetch`, serve the whole process.
			const open = [...tracked.values()].filter((handle) => handle.isOpen() && creatorOf(handle) !== "node");
			tracked.clear();
			cleanUpEach(open, (handle) => runInScope(scope, handle.free));
		},
	};
}

/** Follows the timers, watchers, servers and children that an instance creates, and what their callbacks throw. */
export const handles: FakeDefinition<Handles, { piFolder: string }> = { install, create };
