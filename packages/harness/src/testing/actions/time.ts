import { TIMING } from "../../core/timing.ts";
import { show } from "../../core/values/text.ts";
import { RUN } from "../../pi/session/activity.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Definitions } from "./definition.ts";

/**
 * Waits until the background work has ended, or has gone on for too long to be a job.
 * @param isBrief Waits for each piece of work only as long as its own `patience` says.
 */
export async function settle({ core: { idle }, activity }: Wiring, { isBrief }: { isBrief: boolean }): Promise<void> {
	await idle.wait(() => [...idle.busy(), ...(activity.isBusy() ? [RUN] : [])], { limit: TIMING.settle, isBrief });
}

/** Neither waits for runs as other actions do, since a run may need more time than the test has given it. */
export const TIME_ACTIONS: Definitions<"settle" | "advance"> = {
	settle: {
		call: ["settle"],
		waitsItself: true,
		afterQuit: true,
		run: (_, wiring) => settle(wiring, { isBrief: false }),
	},
	advance: {
		call: ["clock.advance", "milliseconds"],
		waitsItself: true,
		afterQuit: true,
		run({ milliseconds }, { core: { idle, faults } }) {
			const hasFault = (): boolean => faults.pending.length > 0;
			if (Number.isFinite(milliseconds) && milliseconds >= 0) return idle.advance(milliseconds, hasFault);
			throw new TypeError(`clock.advance() takes a number of milliseconds from 0, not ${show(milliseconds)}.`);
		},
	},
};
