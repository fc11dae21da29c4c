/** Every wait of the kit's own, in milliseconds of real time, and the means to wait. */
import timers from "node:timers";
import { runOutsideScope } from "@pi-testkit/fs/internal";

export const TIMING = {
	/** Between two looks at something that sends no event. */
	poll: 5,
	/** For a scripted child to deliver its reply, which takes a few turns of the event loop. */
	scriptedReply: 20,
	/** Between two looks for a dialog that holds the terminal's start-up. */
	startUpDialog: 50,
	/** For a command to end before the model answers, so that one which polls `isIdle()` sees the run it started. */
	modelDelay: 60,
	/** A timeout this short doesn't hold Pi up noticeably, unless it goes on to set another. */
	briefTimer: 100,
	/** For a real program or disk at `dispose()`. What takes longer is taken for a service that runs until Pi quits. */
	realWork: 500,
	/** For all the background work together. */
	settle: 2000,
	/** For an aborted run, or the terminal's start-up, to end before Pi is quit. */
	windDown: 1000,
	/** For what a key has set off. A tool that waits for the test can't be told from a slow one. */
	key: 1000,
	/** For a call that is bound to reject, or is replacing the session at `dispose()`. vitest gives a test 5000. */
	stuckCall: 2000,
	/** For a real child that has been told to end. */
	childExit: 3000,
	/** For a child process to get to its first prompt. */
	subagentStart: 15_000,
	/** The default of `terminal.waitFor`. It is shorter than vitest's, so that the test fails with the screen. */
	screen: 3000,
} as const;

/** The longest that a timer can wait. Node runs one that is set for longer after a millisecond. */
const LONGEST_TIMER = 2 ** 31 - 1;

// Captured at import, so that the kit's own waits go on under a test's fake timers.
const { setImmediate, setTimeout, clearTimeout } = timers;

/** Resolves once every promise that is ready has run. */
export function nextTurn(): Promise<void> {
	return new Promise((resolve) => runOutsideScope(() => setImmediate(resolve)));
}

/** Calls back after this much real time, and returns the way to cancel that. */
export function afterRealTime(milliseconds: number, callback: () => void): () => void {
	const timer = runOutsideScope(() => setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER)));
	return () => clearTimeout(timer);
}

/** Waits for `work`, for at most this much real time. Resolves to whether it ended. */
export async function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
	const late = Promise.withResolvers<boolean>();
	const cancel = afterRealTime(milliseconds, () => late.resolve(false));
	try {
		return await Promise.race([work.then(() => true), late.promise]);
	} finally {
		cancel();
	}
}

/** Waits for one poll. Waits are counted in polls, so that a busy machine doesn't use them up. */
export const pause = (): Promise<unknown> => endsWithin(TIMING.poll, new Promise(() => {}));
