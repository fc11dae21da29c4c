import { setTimeout as delay } from "node:timers/promises";
import type { Connection } from "./connections.ts";
import type { Observer } from "./observer.ts";
import type { Session } from "./session.ts";

const GRACE_MS = 3000;
const POLL_MS = 20;

/** A timer that is unref'd is no leak, but Pi goes on after a reload, and it may yet fire with a stale ctx. */
function hasTimerDue(sessions: readonly Session[], waited: number, grace: number): boolean {
	const open = sessions.flatMap(({ inspector }) => inspector.openHandles({ unreferenced: true }));
	const delays = open.map(({ milliseconds }) => Number(milliseconds));
	return delays.some((milliseconds) => milliseconds <= grace && waited < milliseconds + POLL_MS);
}

/** Waits while anything is pending, within one grace period for all modes, and reports what still is. */
export async function findLeaks(
	observer: Observer,
	sessions: readonly Session[],
	connections: Connection[],
	msLeft: number,
): Promise<void> {
	const pending = () => [
		...sessions.flatMap(({ inspector, see }) => inspector.openHandles().map((handle) => ({ ...handle, see }))),
		...connections.flatMap(({ description, stack, keepsAlive }) => {
			const place = keepsAlive() && observer.placeOf(stack);
			return place ? { description, kind: "connection", ...place, extension: undefined, see: sessions[0]?.see } : [];
		}),
	];
	const grace = Math.min(GRACE_MS, msLeft / 2);
	const start = performance.now();
	const waited = (): number => performance.now() - start;
	while (waited() < grace && (pending().length > 0 || hasTimerDue(sessions, waited(), grace))) await delay(POLL_MS);
	for (const { description, kind, file, line, extension, see } of pending()) {
		const message = `It leaves ${description} after session_shutdown, so pi -p does not exit, and each reload adds another.`;
		see?.({ rule: "handle-leaked", message, file, line, extension, handle: kind });
	}
	connections.length = 0;
	for (const { pi } of sessions) await pi.dispose();
}
