/** How long the kit waits for each thing, in milliseconds, and the means to wait in real time. */
import timers from "node:timers";
import { onNextTurn, runOutsideScope } from "@pi-testkit/fs/internal";

export const TIMING = {
	/** The pause between two looks at something that sends no event. */
	poll: 5,
	/** How long `dispose()` waits for a scripted child, whose reply takes a few turns of the event loop. */
	scriptedReply: 20,
	/** How often the terminal's start-up looks whether a dialog is holding it up. */
	startUpDialog: 50,
	/** How long the model holds its answer while a command runs, so that one which polls `isIdle()` sees the run. */
	modelDelay: 60,
	/** A timeout up to this long is waited for and is no leak, unless it goes on to set another. */
	briefTimer: 100,
	/** How long `dispose()` waits for a real program, request or disk. What takes longer counts as a service. */
	realWork: 500,
	/** How long `settle()` waits for all the background work together. */
	settle: 2000,
	/** How long a stopped clock waits for real work, such as git, before it moves on. */
	stoppedClock: 10_000,
	/** How long a stopped clock waits before a long jump, in case of work that no fake sees. */
	unseenWork: 40,
	/** How long extensions may take to load on a stopped clock, while nothing shows that they are getting on. */
	loading: 15_000,
	/** The least that an advance leaves of a timer, so that a test which stops just short of one can look first. */
	afterAdvance: 1000,
	/** How long an aborted run, or the terminal's start-up, gets to end before Pi is quit. */
	windDown: 1000,
	/** How long a key press waits for what it has set off. A tool that waits for the test looks like a slow one. */
	key: 1000,
	/** How long a call may go on after a fault, or a session change at `dispose()`. vitest gives a test 5000. */
	stuckCall: 2000,
	/** How long a real child that has been told to end may take before it is a leak. */
	childExit: 3000,
	/** How long a socket may take to close, or a worker thread to end, once Pi has quit. */
	closing: 1000,
	/** How long a child Pi may take to get to its first prompt. */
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
