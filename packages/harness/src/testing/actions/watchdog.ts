import type { Core } from "../../core/index.ts";
import { endsWithin, TIMING } from "../../core/timing.ts";

/** Keeps a call that is bound to reject from hanging, which would hide its fault behind the runner's timeout. */
export interface Watchdog {
	/** `work`, unless it goes on for long after a fault. The guard then rejects with that fault. */
	limit<T>(work: Promise<T>): Promise<T>;
	/** Whether something that was given up on is still going on. */
	isStuck(): boolean;
}

export function createWatchdog({ faults, journal }: Core): Watchdog {
	const watching = new Set<() => unknown>();
	const stuck = new Set<Promise<unknown>>();
	journal.listen(({ kind }) => {
		if (kind === "fault") for (const check of [...watching]) check();
	});

	function limit<T>(work: Promise<T>): Promise<T> {
		const { promise, resolve, reject } = Promise.withResolvers<T>();
		const ended = work.then(resolve, reject).then(() => {
			watching.delete(check);
			stuck.delete(work);
		});
		async function check(): Promise<unknown> {
			if (faults.pending.length === 0) return watching.add(check);
			watching.delete(check);
			if (await endsWithin(TIMING.stuckCall, ended)) return;
			// Another call may have rejected with the fault meanwhile.
			if (faults.pending.length === 0) return watching.add(check);
			stuck.add(work);
			reject(new Error("The call did not end after a fault. See pi.errors."));
		}
		void check();
		return promise;
	}

	return { limit, isStuck: () => stuck.size > 0 };
}
