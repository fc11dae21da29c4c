import { runInScope } from "@pi-testkit/fs/internal";
import { type FaultLog, faultOf } from "../../core/fault-log.ts";
import type { Core } from "../../core/index.ts";
import { captureOrigin, withStackOf } from "../../core/origin/stack.ts";
import { installIsolation } from "../../world/index.ts";

/** Runs one call of the test's inside the instance, and rejects it with the faults that Pi swallowed meanwhile. */
export type Guard = <T>(work: () => Promise<T>) => Promise<T>;

const MAX_FOLLOWERS = 5;

/** The first fault, with the later ones in its message, since they are often its effects. */
function merge(first: Error, followers: FaultLog["pending"]): Error {
	const lines = [...new Set(followers.map(({ code, message }) => `  ${code}: ${message.split("\n")[0]}`))];
	if (lines.length > 0)
		first.message += `\n\nAfter it (all are in pi.errors):\n${lines.slice(0, MAX_FOLLOWERS).join("\n")}`;
	return first;
}

/** @param onRejection Empties the script, so that its leftovers don't bury the fault at dispose. */
export function createGuard({ scope, faults, secrets }: Core, onRejection: () => void): Guard {
	let open = 0;
	return async function guard(work) {
		const caller = captureOrigin(guard);
		// Since its last call, the test may have faked the timers or replaced `process.env`.
		installIsolation();
		open++;
		const [outcome] = await Promise.allSettled([runInScope(scope, async () => work())]);
		open--;
		const [first, ...followers] = faults.pending.splice(0);
		if (outcome.status === "fulfilled" && !first) return outcome.value;
		// A call that Pi merely refused leaves the script of a run that is still held open.
		if (first || open === 0) onRejection();
		// What happened since may have shown that a part of the message is a secret.
		if (first) first.message = secrets.mask(first.message);
		throw first
			? withStackOf(caller, merge(first, followers), faultOf(first)?.place)
			: (outcome as PromiseRejectedResult).reason;
	};
}
