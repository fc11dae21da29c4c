import { type Inspector, nextTurn } from "@pi-testkit/harness/internal";

/** One trial's time. It runs as usual, and can also skip ahead, so that no scenario has to wait for a timer. */
export interface Clock {
	/** How many milliseconds have been skipped. */
	readonly skipped: number;
	/** In how many milliseconds the next timer is due. Infinity if there is none. */
	untilNext(): number;
	/** Skips ahead, and fires the timers that come due, in order. */
	skip(milliseconds: number): Promise<void>;
	/** Resolves once this much time has been skipped. */
	sleep(milliseconds: number): Promise<void>;
}

/** A timer that keeps setting another would otherwise make an hour take minutes. */
const MAX_TIMERS = 20;

export function createClock({ clock }: Inspector): Clock {
	const between = (): Promise<boolean> => nextTurn().then(() => true);
	return {
		get skipped() {
			return clock.advanced;
		},
		untilNext: clock.untilNext,
		skip: (milliseconds) => clock.advance(milliseconds, { between, maxTimers: MAX_TIMERS }),
		sleep: (milliseconds) => new Promise((resolve) => void clock.after(milliseconds, resolve)),
	};
}
