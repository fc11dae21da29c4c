import { endsWithin, nextTurn } from "../clock.ts";
import type { Holds } from "../session/holds.ts";

/** Decides how long a key waits for what it set off. */
export interface Patience {
	/** Resolves when all that goes on has ended, waits for the test, or has outlasted the patience. */
	rest(): Promise<void>;
	/** Waits again for what has outlasted it, which now has a reason to move. */
	renew(): void;
}

const POLL_MS = 5;
/** A second, counted in polls so that a busy machine doesn't use it up. */
const MAX_POLLS = 200;

export const pause = (): Promise<unknown> => endsWithin(POLL_MS, new Promise(() => {}));

/**
 * A tool that waits for the test can't be told from a slow one, so the wait for either is bounded, and made once.
 * @param isDue Whether something is about to start that `holds` doesn't know of yet.
 */
export function createPatience(holds: Holds, isDue: () => boolean): Patience {
	let renewed = Promise.withResolvers<void>();
	return {
		async rest() {
			for (let polls = 0; polls < MAX_POLLS; polls++) {
				await nextTurn();
				if (!isDue() && !holds.isBusy()) return;
				// Most work needs only a few turns.
				if (polls > 3) await pause();
			}
			void holds.hold(renewed.promise);
		},
		renew() {
			renewed.resolve();
			renewed = Promise.withResolvers();
		},
	};
}
