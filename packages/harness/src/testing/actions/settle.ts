import type { Work } from "../../core/index.ts";
import { nextTurn, pause, TIMING } from "../../core/timing.ts";
import type { Wiring } from "../../pi/wiring.ts";

const RUN: Work = { description: "a run", patience: TIMING.realWork };

/**
 * Waits until the background work has ended, or has gone on for too long to be a job.
 * @param isBrief Waits for each piece of work only as long as its own `patience` says.
 */
export async function settle({ world, activity }: Wiring, { isBrief }: { isBrief: boolean }): Promise<void> {
	const waited = new Map<string, number>();
	const isWorthWaiting = ({ description, patience }: Work): boolean =>
		patience !== undefined && (!isBrief || (waited.get(description) ?? 0) < patience);
	const isKnownToBeSlow = ({ description, settlePatience = 0 }: Work): boolean =>
		(waited.get(description) ?? 0) < settlePatience;

	for (let total = 0; total < TIMING.settle; ) {
		await nextTurn();
		const going = [...world.busy(), ...(activity.isBusy() ? [RUN] : [])].filter(isWorthWaiting);
		if (going.length === 0) return;
		for (const key of new Set(going.map(({ description }) => description)))
			waited.set(key, (waited.get(key) ?? 0) + TIMING.poll);
		if (!going.some(isKnownToBeSlow)) total += TIMING.poll;
		await pause();
	}
}
