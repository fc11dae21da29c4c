import { endsWithin } from "@pi-testkit/harness/internal";
import type { Clock } from "./clock.ts";

/** Waits are counted in polls, so that a busy machine doesn't use them up. */
const POLL_MS = 2;
/** Pi counts as idle after this many polls in which nothing happened. */
const IDLE_POLLS = 3;
/** A long timer is often a time limit, which must not fire while real work that nothing shows is still going on. */
const LONG_TIMER = { milliseconds: 1000, polls: 20 };

export interface Wait {
	readonly clock: Clock;
	/** A number that changes whenever Pi gets on. */
	progress(): number;
	/** Whether a thread of the package's is alive, whose work can't be hurried. */
	hasThreads(): boolean;
	/** Lets the user do something while Pi is idle. Returns whether they did. */
	onIdle(): boolean;
	/** How much of the trial's time may be skipped. */
	readonly maxSkip: number;
	/** For how many real milliseconds to go on once nothing more can be done. */
	patience(): number;
}

const isOnDisk = (): boolean => process.getActiveResourcesInfo().some((kind) => /^(FS|Close)Req/.test(kind));

/** Waits for `work`, and hurries it: whenever Pi is idle, the user acts or time skips. Resolves to whether it ended. */
export async function waitFor(work: Promise<unknown>, wait: Wait): Promise<boolean> {
	const { clock } = wait;
	const ended = Promise.allSettled([work]);
	const limit = clock.skipped + wait.maxSkip;
	let [seen, idle, overdue, stride] = [wait.progress(), 0, 0, 10];

	while (!(await endsWithin(POLL_MS, ended))) {
		if (wait.progress() !== seen || isOnDisk()) [seen, idle, overdue] = [wait.progress(), 0, 0];
		if (++idle < IDLE_POLLS) continue;
		if (wait.onIdle()) {
			idle = 0;
			continue;
		}
		if (wait.hasThreads() && idle * POLL_MS < wait.maxSkip) continue;
		const next = clock.untilNext();
		if (clock.skipped + next > limit || clock.skipped >= limit) {
			if (++overdue * POLL_MS > wait.patience()) return false;
		} else if (next < LONG_TIMER.milliseconds || idle >= LONG_TIMER.polls) {
			// Each skip is longer than the last, so that a poll every few milliseconds reaches its end too.
			await clock.skip(Math.max(next, Math.min(stride, limit - clock.skipped)));
			[idle, stride] = [0, stride * 1.5];
		}
	}
	return true;
}
