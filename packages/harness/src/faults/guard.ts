import { runInScope, type Scope } from "@pi-testkit/fs/internal";
import { installEnvironment } from "../environment/index.ts";
import { installLeakTracking } from "../leaks/index.ts";
import { framesOf, kitFolders, slashed } from "../leaks/origin.ts";
import type { PiTestError } from "./error.ts";
import type { FaultLog } from "./log.ts";

/** Runs one call of the test's inside the instance, and rejects it with the faults that Pi swallowed meanwhile. */
export type Guard = <T>(work: () => Promise<T>) => Promise<T>;

const MAX_FOLLOWERS = 5;

function framesOutsideKit({ stack = "" }: Error): string[] {
	const folders = kitFolders();
	return stack.split("\n").filter((line) => {
		const [frame] = framesOf({ stack: line });
		return frame && !folders.some((folder) => slashed(frame.file).startsWith(folder));
	});
}

/** The first fault, with the later ones in its message, since they are often its effects. */
function merge([first, ...followers]: [PiTestError, ...PiTestError[]], caller: Error): PiTestError {
	const lines = [...new Set(followers.map(({ code, message }) => `  ${code}: ${message.split("\n")[0]}`))];
	if (lines.length > 0)
		first.message += `\n\nAfter it (all are in pi.errors):\n${lines.slice(0, MAX_FOLLOWERS).join("\n")}`;
	// A fault is made deep inside Pi, where no frame is the test's.
	first.stack = [`${first.name}: ${first.message}`, ...framesOutsideKit(caller)].join("\n");
	return first;
}

/** @param onRejection Empties the script, so that its leftovers don't bury the fault at dispose. */
export function createGuard(scope: Scope, faults: FaultLog, onRejection: () => void): Guard {
	let open = 0;
	return async function guard(work) {
		const caller = new Error();
		Error.captureStackTrace(caller, guard);
		// Since its last call, the test may have faked the timers or replaced `process.env`.
		installLeakTracking();
		installEnvironment();
		open++;
		const [outcome] = await Promise.allSettled([runInScope(scope, async () => work())]);
		open--;
		const [first, ...followers] = faults.takePending();
		if (outcome.status === "fulfilled" && !first) return outcome.value;
		// A call that Pi merely refused leaves the script of a run that is still held open.
		if (first || open === 0) onRejection();
		throw first ? merge([first, ...followers], caller) : (outcome as PromiseRejectedResult).reason;
	};
}
