import type { Observation } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { observed, toProblem } from "./observed.ts";

const FIX = "Start it in session_start and stop it in session_shutdown, or unref() it.";

/** A server that is never closed still has its port when the extension starts the next. */
function isBlockedBy(leak: Observation, { extension, failure }: Observation): boolean {
	return leak.handle === "server" && extension === leak.extension && failure?.kind === "port-taken";
}

/**
 * A timer, watcher, server, socket or worker is still alive three seconds after shutdown. `pi -p` doesn't exit, and
 * each reload adds another.
 * Fix: stop it in `session_shutdown`, or `unref()` it.
 */
export const handleLeaked = defineRule({
	id: "handle-leaked",
	severity: "error",
	check: (subject) =>
		observed(subject, "handle-leaked").map((leak) => {
			const problem = toProblem(subject, leak, FIX);
			const effects = subject.observations.filter((seen) => isBlockedBy(leak, seen));
			if (effects.length === 0) return problem;
			const message =
				"It never closes this server, so its port is still taken after a reload, and pi -p does not exit.";
			return {
				...problem,
				message,
				fix: "Close it in session_shutdown.",
				explains: (seen) => seen === leak || effects.includes(seen),
			};
		}),
});
