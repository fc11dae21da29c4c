import type { Idle, Work } from "../../core/idle.ts";
import { TIMING } from "../../core/timing.ts";

/** Tells the work that goes on by itself from the work that waits for the test, at a dialog or a step. */
export interface Holds {
	/** Counts `work` as going on, although only keys wait for it. */
	note<T>(work: Promise<T>): Promise<T>;
	/** Until `wait` ends, all that is going on now waits for the test. What starts later doesn't. */
	hold<T>(wait: Promise<T>): Promise<T>;
	/** Whether something is going on that doesn't wait for the test. */
	isBusy(): boolean;
	/**
	 * Waits for what a key has set off. What goes on after `TIMING.key` is held, so that later keys don't wait for it.
	 * @param isDue Whether something is about to start that hasn't been noted yet.
	 */
	afterKey(isDue: () => boolean): Promise<void>;
	/** Ends those holds, after a key that may unblock the work, such as Escape. */
	waitAgain(): void;
}

/** Keeps a value in a set until a promise settles, and returns that promise. */
export function keepUntil<T, Kept>(end: Promise<T>, set: Set<Kept>, kept: Kept): Promise<T> {
	const forget = (): void => void set.delete(kept);
	set.add(kept);
	end.then(forget, forget);
	return end;
}

/** What Pi or an extension is in the middle of. */
export const RUN: Work = { description: "a run", patience: TIMING.realWork, needsTime: true };

/** @param running The work that the test's calls wait for. */
export function createHolds(running: ReadonlySet<Promise<unknown>>, idle: Idle): Holds {
	const noted = new Set<Promise<unknown>>();
	const held = new Set<Promise<unknown>[]>();
	let released = Promise.withResolvers<void>();
	const hold: Holds["hold"] = (wait) => keepUntil(wait, held, [...running, ...noted]);

	function isBusy(): boolean {
		const waiting = [...held].flat();
		return [...running, ...noted].some((work) => !waiting.includes(work));
	}

	return {
		note: (work) => keepUntil(work, noted, work),
		hold,
		isBusy,
		async afterKey(isDue) {
			const hasEnded = await idle.wait(() => (isDue() || isBusy() ? [RUN] : []), { limit: TIMING.key });
			if (!hasEnded) void hold(released.promise);
		},
		waitAgain() {
			released.resolve();
			released = Promise.withResolvers();
		},
	};
}
