import type { Guard } from "../faults/guard.ts";
import type { Activity } from "../session/activity.ts";
import type { Driver } from "../session/driver.ts";

export interface ActOptions {
	/** Whether this may be called when Pi has quit. */
	afterQuit?: boolean;
	/** Whether this fires session_start by hand. */
	starts?: boolean;
	/** Runs once Pi has settled, whatever the outcome. Its faults still reject this call. */
	finally?(): void;
}

export interface Calls {
	/** Does something for the test: inside the instance, until Pi has settled, rejecting with any fault. */
	act<T>(work: () => Promise<T>, options?: ActOptions): Promise<T>;
	/** As `act`, without waiting for the runs that `work` starts: for keys, which a run may need more of. */
	touch<T>(work: () => Promise<T>, options?: ActOptions): Promise<T>;
	/** Refuses all later calls. */
	close(): void;
}

export interface CallsOptions {
	guard: Guard;
	driver: Driver;
	activity: Activity;
	/** Looks for the faults of a test that goes on. */
	before(options: ActOptions): void;
	/** Looks for faults in what a call left behind. */
	after(): void;
}

export function createCalls({ guard, driver, activity, before, after }: CallsOptions): Calls {
	let closed = false;

	function call<T>(work: () => Promise<T>, options: ActOptions): Promise<T> {
		return guard(async () => {
			if (closed) throw new Error("This fake Pi has been disposed. Create another with createFakePi().");
			if (driver.hasQuit && !options.afterQuit)
				throw new Error("Pi has quit. Start it again with pi.session.restart().");
			before(options);
			try {
				return await work();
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
		close() {
			closed = true;
		},
	};
}
