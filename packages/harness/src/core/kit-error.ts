import { createScopeSlot } from "@pi-testkit/fs/internal";
import { PiTestError } from "./faults/error.ts";
import { messageOf } from "./values/text.ts";

/** The kit has failed, or doesn't fit the installed Pi. It is no fault: it blames nobody, and no test can allow it. */
export class KitError extends Error {
	override readonly name = "KitError";
	readonly code = "kit-failed";
}

/** How each instance learns of a `KitError`, which Pi or an extension may go on to catch. */
export const kitErrorListeners = createScopeSlot<(error: KitError) => void>("kit-errors");

/**
 * Runs work that involves no code or value of an extension's, although an extension's call may have led to it.
 * What it throws becomes a `KitError`, with which the test's current call rejects.
 */
export function runAsKit<T>(work: () => T): T {
	try {
		return work();
	} catch (cause) {
		if (cause instanceof PiTestError) throw cause;
		const message = `pi-testkit failed, through no fault of an extension: ${messageOf(cause)}\nUpdate pi-testkit.`;
		const error = cause instanceof KitError ? cause : new KitError(message, { cause });
		kitErrorListeners.current()?.(error);
		throw error;
	}
}
