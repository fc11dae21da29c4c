/** Tells the work that goes on by itself from the work that waits for the test, at a dialog or a step. */
export interface Holds {
	/** Counts `work` as going on, although only keys wait for it. */
	note<T>(work: Promise<T>): Promise<T>;
	/** Until `wait` ends, all that is going on now waits for the test. What starts later doesn't. */
	hold<T>(wait: Promise<T>): Promise<T>;
	/** Whether something is going on that doesn't wait for the test. */
	isBusy(): boolean;
}

/** Keeps a value in a set until a promise settles, and returns that promise. */
export function keepUntil<T, Kept>(end: Promise<T>, set: Set<Kept>, kept: Kept): Promise<T> {
	const forget = (): void => void set.delete(kept);
	set.add(kept);
	end.then(forget, forget);
	return end;
}

/** @param running The work that the test's calls wait for. */
export function createHolds(running: ReadonlySet<Promise<unknown>>): Holds {
	const noted = new Set<Promise<unknown>>();
	const held = new Set<Promise<unknown>[]>();

	return {
		note: (work) => keepUntil(work, noted, work),
		hold: (wait) => keepUntil(wait, held, [...running, ...noted]),
		isBusy() {
			const waiting = [...held].flat();
			return [...running, ...noted].some((work) => !waiting.includes(work));
		},
	};
}
