import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import { processWide, runInScope } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition, Work } from "../../core/index.ts";
import { cleanUpEach } from "../../core/index.ts";
import type { Frame } from "../../core/origin/stack.ts";
import { TIMING } from "../../core/timing.ts";
import { type Creator, createBlame } from "./blame.ts";
import { trackConnections } from "./connections.ts";
import { registries, type TrackedHandle } from "./registry.ts";
import { trackServers } from "./servers.ts";
import { trackTimers } from "./timers.ts";
import { catchUncaught } from "./uncaught.ts";
import { trackWaits } from "./waits.ts";
import { trackWatchers } from "./watchers.ts";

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
		trackConnections();
		syncBuiltinESMExports();
	});
}

function create({ scope, faults, idle }: Core, { piFolder }: { piFolder: string }): Fake {
	const tracked = new Map<object, TrackedHandle>();
	let sweepAt = FIRST_SWEEP;
	let freed = false;
	let blame: ((handle: TrackedHandle) => Creator) | undefined;

	function creatorOf(handle: TrackedHandle): Creator {
		blame ??= createBlame(piFolder);
		return blame(handle);
	}

	function leaks(): { handle: TrackedHandle; place: Frame }[] {
		return [...tracked.values()].flatMap((handle) => {
			const creator = handle.isOpen() && handle.keepsAlive() ? creatorOf(handle) : "host";
			return typeof creator === "string" ? [] : [{ handle, place: creator }];
		});
	}

	/** `settle()` waits for a brief timer. `dispose()` doesn't before Pi quits, as `session_shutdown` may clear it. */
	function workOf(handle: TrackedHandle): Work[] {
		const { kind, description, isFaked } = handle;
		if (handle.isOpen() && handle.isWorking?.()) return [{ description, patience: TIMING.realWork }];
		if (!handle.isOpen() || (kind !== "child" && kind !== "timer")) return [];
		const needsTime = handle.needsTime?.();
		if (kind === "child") return [{ description, needsTime, patience: handle.graceMs?.() || TIMING.realWork }];
		if (typeof creatorOf(handle) === "string") return [];
		if (isFaked) return [{ description: `${description} on a fake clock, which only the test can advance` }];
		return [{ description, needsTime, patience: handle.graceMs?.() ? 0 : undefined }];
	}

	registries.set(scope, {
		add(key, handle) {
			// Code that was still running at `dispose()` may open a handle later, which must not keep the process alive.
			if (freed) return void (typeof creatorOf(handle) === "object" && handle.free());
			if (tracked.size >= sweepAt) {
				for (const [key, handle] of tracked) if (!handle.isOpen()) tracked.delete(key);
				sweepAt = FIRST_SWEEP + tracked.size * 2;
			}
			tracked.set(key, handle);
		},
		uncaught: faults.thrown,
	});

	return {
		busy: () => [...tracked.values()].flatMap(workOf),
		async reportLeftovers() {
			// By kind, so that a timeout which keeps setting another gets no more time than one.
			const ending = (): Work[] =>
				leaks().map(({ handle }) => ({ description: handle.kind, patience: handle.graceMs?.() }));
			await idle.wait(ending, { limit: TIMING.childExit, isBrief: true });
			for (const { handle, place } of leaks()) {
				const { kind, description, milliseconds, extension } = handle;
				faults.report({
					code: "handle-leaked",
					handle: { kind, description, milliseconds, extension },
					place,
					extension,
				});
			}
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

/** Follows the timers, watchers, sockets, workers and children that an instance creates, and what their callbacks throw. */
export const handles: FakeDefinition<Fake, { piFolder: string }> = { install, create };
