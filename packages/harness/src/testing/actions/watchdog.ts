import { patch, processWide } from "@pi-testkit/fs/internal";
import type { PiTestError } from "../../core/faults/error.ts";
import { afterRealTime, nextTurn, TIMING } from "../../core/timing.ts";
import type { Wiring } from "../../pi/wiring.ts";

/** One of the test's calls. */
export interface Watched {
	/** As the test wrote it. */
	describe(): string;
	isAwaited(): boolean;
	readonly outlastsFaults?: true;
}

/** Keeps a call from hanging, which would hide its cause behind the runner's timeout. */
export interface Watchdog {
	/** `work`, unless it passes the timeout, can never end, or goes on for long after a fault. */
	limit<T>(work: Promise<T>, call: Watched): Promise<T>;
	/** The calls that are going on. */
	calls(): Watched[];
	/**
	 * The test's time is up. Rejects the calls that it waits for, and returns the first one's fault.
	 * @param milliseconds The test's limit, or `Infinity` if that isn't known.
	 */
	giveUp(milliseconds?: number): PiTestError | undefined;
	/** Whether something that was given up on is still going on. */
	isStuck(): boolean;
}

/** The watchdogs that have a call going on. */
const onDuty = processWide("watchdogs", () => new Set<Watchdog>());

/** With nothing left to do, Node is about to exit. A listener would come after the runner's, which cancels the test. */
function catchDeadlocks(): void {
	patch(process as object, "emit", "deadlock", (real, args) => {
		if (args[0] !== "beforeExit") return real(...args);
		if ([...onDuty].map((watchdog) => watchdog.giveUp()).every((fault) => !fault)) return real(...args);
		void nextTurn();
		return true;
	});
}

export function createWatchdog({ core, world, activity }: Wiring, timeout: number | undefined): Watchdog {
	const { faults, journal } = core;
	const open = new Map<Watched, { onFault(): void; hang(milliseconds?: number): PiTestError }>();
	const stuck = new Set<Promise<unknown>>();
	catchDeadlocks();
	journal.listen(({ kind }) => {
		if (kind === "fault") for (const { onFault } of open.values()) onFault();
	});

	function reportHang(call: Watched, milliseconds: number | undefined): PiTestError {
		const running = activity.callbacks();
		const waits = [...new Set(world.busy().map(({ description }) => description))];
		const extension = running.at(-1)?.extension;
		return faults.report({ code: "hang", call: call.describe(), milliseconds, running, waits, extension });
	}

	function limit<T>(work: Promise<T>, call: Watched): Promise<T> {
		const { promise, resolve, reject } = Promise.withResolvers<T>();
		const cancelTimeout = timeout === undefined ? undefined : afterRealTime(timeout, () => hang(timeout));
		let cancelGrace: (() => void) | undefined;

		function close(): void {
			cancelTimeout?.();
			cancelGrace?.();
			open.delete(call);
			if (open.size === 0) onDuty.delete(watchdog);
		}
		function abandon<Reason>(reason: Reason): Reason {
			close();
			stuck.add(work);
			reject(reason);
			return reason;
		}
		const hang = (milliseconds?: number): PiTestError => abandon(reportHang(call, milliseconds));
		function onFault(): void {
			if (faults.pending.length === 0 || call.outlastsFaults) return;
			cancelGrace ??= afterRealTime(TIMING.stuckCall, () => {
				cancelGrace = undefined;
				// Another call may have rejected with the fault meanwhile.
				if (faults.pending.length > 0) abandon(new Error("The call did not end after a fault. See pi.errors."));
			});
		}

		open.set(call, { onFault, hang });
		onDuty.add(watchdog);
		onFault();
		void work.then(resolve, reject).then(() => {
			close();
			stuck.delete(work);
		});
		return promise;
	}

	const watchdog: Watchdog = {
		limit,
		calls: () => [...open.keys()],
		giveUp: (milliseconds) =>
			[...open].flatMap(([call, { hang }]) => (call.isAwaited() ? [hang(milliseconds)] : []))[0],
		isStuck: () => stuck.size > 0,
	};
	return watchdog;
}
