import { setTimeout as delay } from "node:timers/promises";
import type { Connection } from "./connections.ts";
import type { Rig } from "./rig.ts";
import type { Witness } from "./witness.ts";

const GRACE_MS = 3000;
const POLL_MS = 20;

/** Waits while anything is pending, within one grace period for all modes, and reports what still is. */
export async function findLeaks(
	witness: Witness,
	rigs: readonly Rig[],
	connections: Connection[],
	msLeft: number,
): Promise<void> {
	const pending = () => [
		...rigs.flatMap(({ world, mode }) => world.handles.pending().map((handle) => ({ ...handle, mode }))),
		...connections.flatMap(({ description, stack, keepsAlive }) => {
			const place = keepsAlive() && witness.placeOf(stack);
			return place ? { description, ...place, extension: undefined, mode: rigs[0]?.mode } : [];
		}),
	];
	const end = performance.now() + Math.min(GRACE_MS, msLeft / 2);
	while (pending().length > 0 && performance.now() < end) await delay(POLL_MS);
	for (const { description, file, line, extension, mode } of pending()) {
		const message = `It leaves ${description} after session_shutdown, so pi -p does not exit, and each reload adds another.`;
		witness.see({ rule: "handle-leaked", message, file, line, extension, mode, trace: description });
	}
	connections.length = 0;
	for (const { pi } of rigs) await pi.dispose();
}
