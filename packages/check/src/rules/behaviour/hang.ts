import { defineObservedRule } from "./observed.ts";

/**
 * Pi never gets past a step: a loop doesn't end, a promise never settles, or an extension keeps starting runs. The
 * probe ends there.
 * Fix: let the wait end. If the package is only slow, raise `--timeout`.
 */
export const hang = defineObservedRule({
	id: "hang",
	severity: "error",
	fix: "Let every loop end and every promise settle, and start a further run only on a condition. If the package is only slow, raise --timeout.",
});
