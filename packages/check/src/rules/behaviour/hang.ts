import { defineObservedRule } from "./observed.ts";

/**
 * Pi never gets past a step: a loop doesn't end, a promise never settles, or an extension keeps starting runs. The
 * probe ends there. A probe that runs out of time is always this error, even if it had withheld a program.
 * Fix: let the wait end. If the package is only slow, raise `--timeout`.
 */
export const hang = defineObservedRule({
	id: "hang",
	severity: "error",
	fix: "Let every loop end and every promise settle, and start a further run only on a condition. If the package is only slow, raise --timeout.",
});
