import { setTimeout as delay } from "node:timers/promises";
import type { Connection } from "./connections.ts";
import type { Rig } from "./rig.ts";
import type { Witness } from "./witness.ts";

const GRACE_MS = 3000;
const POLL_MS = 20;

/** A timer that is unref'd is no leak, but Pi goes on after a reload, and it may yet fire with a stale ctx. */
function hasTimerDue(rigs: readonly Rig[], waited: number, grace: number): boolean {
	const open = rigs.flatMap(({ world }) => world.handles.pending({ unreferenced: true }));
	const delays = open.map(({ description }) => Number(/(\d+) ms$/.exec(description)?.[1]));
	return delays.some((milliseconds) => milliseconds <= grace && waited < milliseconds + POLL_MS);
}

/** Waits while anything is pending, within one grace period for all modes, and reports what still is. */
export async function findLeaks(
	witness: Witness,
	rigs: readonly Rig[],
	connections: Connection[],
	msLeft: number,
): Promise<void> {
	const pending = () => [
		...rigs.flatMap(({ world, see }) => world.handles.pending().map((handle) => ({ ...handle, see }))),
		...connections.flatMap(({ description, stack, keepsAlive }) => {
			const place = keepsAlive() && witness.placeOf(stack);
			return place ? { description, ...place, extension: undefined, see: rigs[0]?.see } : [];
		}),
	];
	const grace = Math.min(GRACE_MS, msLeft / 2);
	const start = performance.now();
	const waited = (): number => performance.now() - start;
	while (waited() < grace && (pending().length > 0 || hasTimerDue(rigs, waited(), grace))) await delay(POLL_MS);
	for (const { description, file, line, extension, see } of pending()) {
		const message = `It leaves ${description} after session_shutdown, so pi -p does not exit, and each reload adds another.`;
		see?.({ rule: "handle-leaked", message, file, line, extension, trace: description });
	}
	connections.length = 0;
	for (const { pi } of rigs) await pi.dispose();
}
