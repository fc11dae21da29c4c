import { patch, processWide } from "@pi-testkit/fs/internal";
import type { StoppedClock } from "../../core/clock.ts";
import type { PiTestError } from "../../core/faults/error.ts";
import { afterRealTime, nextTurn, pause, TIMING } from "../../core/timing.ts";
import type { Wiring } from "../../pi/wiring.ts";

/** One of the test's calls. */
export interface Watched {
	/** As the test wrote it. */
	describe(): string;
	isAwaited(): boolean;
	/** Loading may be slow in ways that nothing shows, so it gets more time, also after a fault. */
	readonly isLoading?: true;
}

/** Keeps a call from hanging, which would hide its cause behind the runner's timeout. */
export interface Watchdog {
	/** Settles as `work` does. It rejects sooner if that passes the timeout, can never end, or outlasts a fault for long. */
	limit<T>(work: Promise<T>, call: Watched): Promise<T>;
	/** The calls that are going on. */
	calls(): Watched[];
	/**
	 * The test's time is up. Rejects the calls that it waits for, and returns the first one's fault.
	 * @param milliseconds The test's limit, or `Infinity` if that isn't known.
	 */
	giveUp(milliseconds?: number): PiTestError | undefined;
	/** Whether the work of a call that the watchdog has rejected is still going on. */
	isStuck(): boolean;
	/** Whether its calls have a time limit, and something is pending that may end them, such as an `unref()` timer. */
	isWorthWaiting(): boolean;
}

/** The default of a stopped clock's `maxWait`. */
const MAX_WAIT = 60_000;
/** A timer beyond this is often a time limit. Work that no fake sees, such as hashing, gets a moment to beat it. */
const LONG_WAIT = 1000;

/** The watchdogs that have a call going on. */
const onDuty = processWide("watchdogs", () => new Set<Watchdog>());

/**
 * If Node is about to exit while a call is awaited, that call can never end, and rejects with a `hang`. This patches
 * `emit`, because the test runner's own `beforeExit` listener would come first and cancel the test.
 */
function catchDeadlocks(): void {
	patch(process as object, "emit", "deadlock", (real, args) => {
		if (args[0] !== "beforeExit") return real(...args);
		if ([...onDuty].some((watchdog) => watchdog.isWorthWaiting())) {
			void pause();
			return true;
		}
		if ([...onDuty].map((watchdog) => watchdog.giveUp()).every((fault) => !fault)) return real(...args);
		void nextTurn();
		return true;
	});
}

export function createWatchdog(
	{ core, activity }: Wiring,
	timeout: number | undefined,
	stopped?: StoppedClock,
): Watchdog {
	const { faults, journal, clock, idle } = core;
	const open = new Map<Watched, { onFault(): void; hang(milliseconds?: number): PiTestError }>();
	const stuck = new Set<Promise<unknown>>();
	catchDeadlocks();
	journal.listen(({ kind }) => {
		if (kind === "fault") for (const { onFault } of open.values()) onFault();
	});

	function reportHang(call: Watched, milliseconds: number | undefined): PiTestError {
		const running = activity.callbacks();
		const waits = [...new Set(idle.busy().map(({ description }) => description))];
		const extension = running.at(-1)?.extension;
		return faults.report({ code: "hang", call: call.describe(), milliseconds, running, waits, extension });
	}

	/** On a stopped clock: while the call is blocked, jumps to the next timer. If that doesn't end it, it hangs. */
	async function hurry(call: Watched, options: StoppedClock): Promise<void> {
		const { maxWait = MAX_WAIT, patience = TIMING.stuckCall, onBlocked } = options;
		const began = clock.advanced;
		let [sleptFor, isLong] = [0, false];
		for (await idle.untilBlocked(); open.has(call); await idle.untilBlocked()) {
			const waited = clock.advanced - began;
			const next = clock.untilNext();
			// A newer call comes first, as an abort does before the run that it is to end.
			if (idle.isWaiting() || [...open.keys()].at(-1) !== call || onBlocked?.(waited)) continue;
			const isInReach = waited + next <= maxWait;
			if (isInReach && (isLong || waited + next < LONG_WAIT || sleptFor >= TIMING.unseenWork)) {
				[sleptFor, isLong] = [0, waited + next >= LONG_WAIT];
				await idle.advance(next, () => !open.has(call));
			} else if (isInReach || sleptFor < (call.isLoading ? TIMING.loading : patience)) {
				sleptFor += TIMING.poll;
				await pause();
			} else open.get(call)?.hang(next === Infinity ? undefined : maxWait);
		}
	}

	function limit<T>(work: Promise<T>, call: Watched): Promise<T> {
		const { promise, resolve, reject } = Promise.withResolvers<T>();
		// The timer keeps no process alive, or a call that can never end would look like one that is only slow.
		const cancelTimeout = timeout === undefined ? undefined : afterRealTime(timeout, () => hang(timeout), false);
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
			if (faults.pending.length === 0 || call.isLoading) return;
			cancelGrace ??= afterRealTime(TIMING.stuckCall, () => {
				cancelGrace = undefined;
				// Another call may have rejected with the fault meanwhile.
				if (faults.pending.length > 0) abandon(new Error("The call did not end after a fault. See pi.errors."));
			});
		}

		open.set(call, { onFault, hang });
		onDuty.add(watchdog);
		onFault();
		if (stopped) void hurry(call, stopped);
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
		isWorthWaiting: () => timeout !== undefined && idle.busy().length > 0,
	};
	return watchdog;
}
