import { endsWithin } from "../clock.ts";
import type { Guard } from "../faults/guard.ts";
import type { Watchdog } from "../faults/watchdog.ts";
import type { Activity } from "../session/activity.ts";
import type { Driver } from "../session/driver.ts";

export interface ActOptions {
	/** Whether this may be called when Pi has quit. */
	afterQuit?: boolean;
	/** Whether this fires session_start by hand. */
	starts?: boolean;
	/** Whether this replaces the session or its extensions, which Pi must not be quit in the middle of. */
	replaces?: boolean;
	/** Runs once Pi has settled, whatever the outcome. Its faults still reject this call. */
	finally?(): void;
}

export interface Calls {
	/** Does something for the test: inside the instance, until Pi has settled, rejecting with any fault. */
	act<T>(work: () => Promise<T>, options?: ActOptions): Promise<T>;
	/** As `act`, without waiting for the runs that `work` starts: for keys, which a run may need more of. */
	touch<T>(work: () => Promise<T>, options?: ActOptions): Promise<T>;
	/** Refuses all later calls. Resolves when Pi can be quit. */
	close(): Promise<void>;
}

export interface CallsOptions {
	guard: Guard;
	watchdog: Watchdog;
	driver: Driver;
	activity: Activity;
	/** Looks for the faults of a test that goes on. */
	before(options: ActOptions): void;
	/** Looks for faults in what a call left behind. */
	after(): void;
}

const REPLACING_GRACE_MS = 2000;

export function createCalls({ guard, watchdog, driver, activity, before, after }: CallsOptions): Calls {
	let closed = false;
	const replacing = new Set<Promise<unknown>>();

	function call<T>(work: () => Promise<T>, options: ActOptions): Promise<T> {
		return guard(async () => {
			if (closed) throw new Error("This fake Pi has been disposed. Create another with createFakePi().");
			if (driver.hasQuit && !options.afterQuit)
				throw new Error("Pi has quit. Start it again with pi.session.restart().");
			before(options);
			const working = work();
			if (options.replaces) {
				replacing.add(working);
				void Promise.allSettled([working]).then(() => replacing.delete(working));
			}
			try {
				return await watchdog.limit(working);
			} finally {
				if (!closed) {
					options.finally?.();
					if (!driver.hasQuit) after();
				}
			}
		});
	}

	return {
		act: (work, options = {}) => call(() => activity.settle(work), options),
		touch: (work, options = {}) => call(work, options),
		async close() {
			closed = true;
			if (replacing.size > 0) await endsWithin(REPLACING_GRACE_MS, Promise.allSettled(replacing));
		},
	};
}
