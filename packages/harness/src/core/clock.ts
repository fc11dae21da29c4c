/**
 * One instance's time. Its timers fire in real time, and sooner when the clock is advanced. On a stopped clock they fire
 * only when it is advanced, so a run doesn't depend on the speed of the machine.
 */
import { createScopeSlot } from "@pi-testkit/fs/internal";
import { afterRealTime, endsBefore, LONGEST_TIMER, TIMING } from "./timing.ts";

export interface TimerOptions {
	/** In milliseconds, as it was given to `setTimeout`. */
	readonly delay: unknown;
	readonly repeats?: boolean;
	/** Whether the test runner's fake timers hold it. Real time then doesn't fire it. */
	readonly isFaked?: boolean;
	/** Whether it keeps the process alive. By default it does. */
	hasRef?(): boolean;
	/** Whether it was cleared in a way that nothing told the clock of. */
	isCleared?(): boolean;
	/** Whether it keeps to real time, such as a timer of Node's that serves the whole process. */
	isExempt?(): boolean;
	fire(): void;
}

/** A timer on the clock. Whoever sets one also sets a native timer, Node's or a fake one, that calls `expire`. */
export interface Timer {
	/** The native timer has expired. That fires this one, unless the clock has taken it over. */
	expire(): void;
	/** Starts its delay again, also after it has fired. */
	restart(): void;
	cancel(): void;
	isPending(): boolean;
}

export interface AdvanceOptions {
	/** Awaited before the first timer and after each. With `false`, time goes no further. */
	between(): Promise<boolean>;
	/** After this many, the rest of the time passes at once and each due timer fires once, as when a laptop wakes. */
	maxTimers?: number;
}

/** How to run an instance on a stopped clock. While a call can't get on without a timer, time jumps to that timer. */
export interface StoppedClock extends Pick<AdvanceOptions, "maxTimers"> {
	/** What `Date.now()` gives at first. */
	at: number;
	/** How many milliseconds may pass within one call before that is a `hang`. By default a minute. */
	maxWait?: number;
	/** For how many real milliseconds a call that time can't help is still waited for before that is a `hang`. */
	patience?: number;
	/**
	 * Called whenever a call is blocked, before time jumps. It may act as the user, and then returns true.
	 * @param waited The milliseconds that have passed within this call.
	 */
	onBlocked?(waited: number): boolean;
}

export interface Clock {
	/** The date at which a stopped clock began, in milliseconds. Undefined for one that runs. */
	readonly stoppedAt: number | undefined;
	/** By how many milliseconds it has been advanced. */
	readonly advanced: number;
	set(options: TimerOptions): Timer;
	/** Calls back after this much of the instance's time, whatever the test has faked. Returns the way to cancel that. */
	after(milliseconds: number, callback: () => void, hasRef?: boolean): () => void;
	/** Waits for `work`, for at most this much of the instance's time. Resolves to whether it ended. */
	endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean>;
	/** How many timers are waiting. */
	pending(): number;
	/** In how many milliseconds the next timer is due. Infinity if there is none. */
	untilNext(): number;
	/** Lets time pass, and fires the timers that come due, in order. Calls take turns. */
	advance(milliseconds: number, options: AdvanceOptions): Promise<void>;
	/** Lets time pass while the process is blocked, so no timer fires. */
	block(milliseconds: number): void;
	/** Calls `listener` whenever it is about to be advanced. */
	onMove(listener: () => void): void;
	/** The test has ended, and nobody will advance its fake timers. Those that are set from now on fire in real time. */
	leave(): void;
	dispose(): void;
}

export const clocks = createScopeSlot<Clock>("clock");

interface PendingTimer extends TimerOptions {
	readonly delay: number;
	/** The value of `advanced` at which it fires. */
	due: number;
	/** Once an advance has changed how long it has left, its native timer is ignored. */
	isTakenOver?: boolean;
	stopRealTimer?(): void;
}

/** Node's rule for the delay of a timer. */
function wholeDelay(given: unknown): number {
	const delay = Number(given);
	return delay >= 1 && delay <= LONGEST_TIMER ? Math.trunc(delay) : 1;
}

export function createClock(stoppedAt?: number): Clock {
	/** In the order in which they were set, which decides between two that are due together. */
	const pending = new Set<PendingTimer>();
	let advanced = 0;
	let onMove = (): void => {};
	let lastAdvance: Promise<unknown> = Promise.resolve();
	let [isAdvancing, hasLeft, isDisposed] = [false, false, false];
	const ignoresRealTime = (): boolean => !isDisposed && (isAdvancing || stoppedAt !== undefined);

	function cancel(entry: PendingTimer): void {
		entry.stopRealTimer?.();
		pending.delete(entry);
	}

	function isPending(entry: PendingTimer): boolean {
		if (entry.isCleared?.()) cancel(entry);
		return pending.has(entry);
	}

	function fireInRealTime(entry: PendingTimer, milliseconds: number): void {
		entry.stopRealTimer?.();
		if (ignoresRealTime()) return;
		const expire = (): unknown => ignoresRealTime() || fire(entry);
		entry.stopRealTimer = afterRealTime(milliseconds, expire, entry.hasRef?.());
	}

	function start(entry: PendingTimer): void {
		cancel(entry);
		pending.add(Object.assign(entry, { due: advanced + entry.delay }));
		if (entry.isTakenOver || (entry.isFaked && hasLeft)) fireInRealTime(entry, entry.delay);
	}

	function fire(entry: PendingTimer): void {
		if (!isPending(entry)) return;
		if (entry.repeats) start(entry);
		else cancel(entry);
		entry.fire();
	}

	/** The timers that an advance moves, soonest first. */
	const queue = (): PendingTimer[] =>
		[...pending].filter((entry) => isPending(entry) && !entry.isExempt?.()).sort((a, b) => a.due - b.due);

	function fireEarly(entry: PendingTimer): void {
		entry.isTakenOver ||= !entry.isFaked;
		fire(entry);
	}

	async function fireUntil(end: number, { between, maxTimers = Infinity }: AdvanceOptions): Promise<void> {
		const goesOn = async (): Promise<boolean> => (await between()) && !isDisposed;
		if (!(await goesOn())) return;
		for (let count = 0; count < maxTimers; count++) {
			const [next] = queue();
			if (!next || next.due > end) break;
			advanced = Math.max(advanced, next.due);
			fireEarly(next);
			if (!(await goesOn())) return;
		}
		advanced = Math.max(advanced, end);
		for (const overdue of queue().filter(({ due }) => due <= end)) {
			fireEarly(overdue);
			if (!(await goesOn())) return;
		}
	}

	function resumeRealTime(): void {
		for (const entry of queue()) {
			entry.isTakenOver ||= !entry.isFaked;
			const atLeast = Math.min(entry.delay, TIMING.afterAdvance);
			if (entry.isTakenOver) fireInRealTime(entry, Math.max(entry.due - advanced, atLeast));
		}
	}

	async function advance(milliseconds: number, options: AdvanceOptions): Promise<void> {
		onMove();
		isAdvancing = true;
		try {
			await fireUntil(advanced + milliseconds, options);
		} finally {
			isAdvancing = false;
			if (!ignoresRealTime()) resumeRealTime();
		}
	}

	function set(options: TimerOptions, isTakenOver = false): Timer {
		const entry: PendingTimer = { ...options, delay: wholeDelay(options.delay), due: 0, isTakenOver };
		start(entry);
		return {
			expire() {
				if (entry.isTakenOver) return;
				if (entry.isFaked || !ignoresRealTime() || entry.isExempt?.()) fire(entry);
				else entry.isTakenOver = true;
			},
			restart: () => start(entry),
			cancel: () => cancel(entry),
			isPending: () => isPending(entry),
		};
	}

	const after: Clock["after"] = (delay, fire, hasRef = true) =>
		set({ delay: Math.min(delay, LONGEST_TIMER), fire, hasRef: () => hasRef }, true).cancel;

	return {
		stoppedAt,
		get advanced() {
			return advanced;
		},
		set: (options) => set(options),
		after,
		endsWithin: (milliseconds, work) => endsBefore((giveUp) => after(milliseconds, giveUp), work),
		pending: () => queue().length,
		untilNext: () => Math.max(0, (queue()[0]?.due ?? Infinity) - advanced),
		advance(milliseconds, options) {
			const done = lastAdvance.then(() => advance(milliseconds, options));
			lastAdvance = Promise.allSettled([done]);
			return done;
		},
		block(milliseconds) {
			onMove();
			advanced += milliseconds;
		},
		onMove(listener) {
			onMove = listener;
		},
		leave() {
			hasLeft = true;
		},
		dispose() {
			isDisposed = true;
			for (const entry of pending) entry.stopRealTimer?.();
		},
	};
}
