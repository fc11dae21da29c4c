import timers from "node:timers";

// Taken now, because a disk answers while timers are faked.
export const { setImmediate: onNextTurn } = timers;

/** Does `work` on a later turn of the event loop, as a disk would: a missing `await` shows in memory too. */
export function later<T>(work: () => T | Promise<T>): Promise<T> {
	return new Promise((resolve) => onNextTurn(resolve)).then(work);
}
