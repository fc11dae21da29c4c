import { nextTurn, pause, TIMING } from "../../core/timing.ts";
import type { Holds } from "../session/holds.ts";

/** Decides how long a key press waits for what it set off. */
interface IdleWaiter {
	/** Resolves when all that goes on has ended or waits for the test, or after `TIMING.key`. */
	untilIdle(): Promise<void>;
	/** A key press may unblock work that is no longer waited for, so this makes later keys wait for it again. */
	waitAgain(): void;
}

/** @param isDue Whether something is about to start that `holds` doesn't know of yet. */
export function createIdleWaiter(holds: Holds, isDue: () => boolean): IdleWaiter {
	let renewed = Promise.withResolvers<void>();
	return {
		async untilIdle() {
			for (let polls = 0; polls < TIMING.key / TIMING.poll; polls++) {
				await nextTurn();
				if (!isDue() && !holds.isBusy()) return;
				// Most work needs only a few turns.
				if (polls > 3) await pause();
			}
			// What is still going on counts as waiting for the test, so that the next key doesn't wait for it too.
			void holds.hold(renewed.promise);
		},
		waitAgain() {
			renewed.resolve();
			renewed = Promise.withResolvers();
		},
	};
}
