import { defineObservedRule } from "../core/observed.ts";

/**
 * The package hands Pi a value that Pi's terminal crashes on, such as a result with no `content`. Or it registers a
 * command, flag or shortcut under a name that nobody can trigger.
 * Fix: hand Pi what its types ask for. Type-checking the package finds most of these.
 */
export const valueInvalid = defineObservedRule({
	id: "value-invalid",
	severity: "error",
	fix: "Hand Pi the value that its types ask for.",
});
