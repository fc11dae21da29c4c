import timers from "node:timers";
import { runOutsideScope } from "@pi-testkit/fs/internal";

// Captured at import, so that the kit's own waits go on under a test's fake timers.
const { setImmediate, setTimeout, clearTimeout } = timers;

/** Resolves once every promise that is ready has run. */
export function nextTurn(): Promise<void> {
	return new Promise((resolve) => runOutsideScope(() => setImmediate(resolve)));
}

/** Waits for `work`, for at most this much real time. Resolves to whether it ended. */
export async function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
	const late = Promise.withResolvers<boolean>();
	const timer = runOutsideScope(() => setTimeout(late.resolve, milliseconds, false));
	try {
		return await Promise.race([work.then(() => true), late.promise]);
	} finally {
		clearTimeout(timer);
	}
}
