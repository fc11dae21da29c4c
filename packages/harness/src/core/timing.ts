/** How long the kit waits for each thing, in milliseconds, and the means to wait in real time. */
import timers from "node:timers";
import { onNextTurn, runOutsideScope } from "@pi-testkit/fs/internal";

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
	/** For real work, such as git, before a stopped clock moves on without it. */
	stoppedClock: 10_000,
	/** For work that no fake sees, before a stopped clock makes a long jump. */
	unseenWork: 40,
	/** For extensions to load on a stopped clock, when nothing shows that they are getting on. */
	loading: 15_000,
	/** What an advance leaves a timer at least, so that a test which stops just short of one can look before it fires. */
	afterAdvance: 1000,
	/** For an aborted run, or the terminal's start-up, to end before Pi is quit. */
	windDown: 1000,
	/** For what a key has set off. A tool that waits for the test can't be told from a slow one. */
	key: 1000,
	/** For a call that is bound to reject, or is replacing the session at `dispose()`. vitest gives a test 5000. */
	stuckCall: 2000,
	/** For a real child that has been told to end. */
	childExit: 3000,
	/** For a socket to close, or a worker thread to end, once Pi has quit. */
	closing: 1000,
	/** For a child process to get to its first prompt. */
	subagentStart: 15_000,
	/** The default of `terminal.waitFor`. It is shorter than vitest's, so that the test fails with the screen. */
	screen: 3000,
} as const;

/** The longest that a timer can wait. Node runs one that is set for longer after a millisecond. */
export const LONGEST_TIMER = 2 ** 31 - 1;

// Captured at import, so that the kit's own waits go on under a test's fake timers.
const { setTimeout, clearTimeout } = timers;

/** Resolves once every promise that is ready has run. Until then, the current instance counts as busy. */
export function nextTurn(): Promise<void> {
	return new Promise((resolve) => onNextTurn(resolve));
}

/** Calls back after this much real time, and returns the way to cancel that. */
export function afterRealTime(milliseconds: number, callback: () => void, hasRef = true): () => void {
	const timer = runOutsideScope(() => setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER)));
	if (!hasRef) timer.unref();
	return () => clearTimeout(timer);
}

/** Resolves to whether `work` ends before a timer fires. `setTimer` returns the way to cancel that timer. */
export async function endsBefore(
	setTimer: (giveUp: () => void) => () => void,
	work: Promise<unknown>,
): Promise<boolean> {
	const late = Promise.withResolvers<boolean>();
	const cancel = setTimer(() => late.resolve(false));
	try {
		return await Promise.race([work.then(() => true), late.promise]);
	} finally {
		cancel();
	}
}

/** Waits for `work`, for at most this much real time. Resolves to whether it ended. */
export function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
	return endsBefore((giveUp) => afterRealTime(milliseconds, giveUp), work);
}

/** Waits for one poll. Waits are counted in polls, so that a busy machine doesn't use them up. */
export const pause = (): Promise<unknown> => endsWithin(TIMING.poll, new Promise(() => {}));
