import { defineObservedRule } from "../core/observed.ts";

/**
 * The code reads a member that this Pi's event, `ctx` or provider context doesn't have, and gets `undefined`. A test for
 * a feature doesn't count. If the code then throws, it is an error.
 * Fix: use the member that the finding names, or see Pi's CHANGELOG.md.
 */
export const memberMissing = defineObservedRule({
	id: "member-missing",
	severity: "warning",
	fix: "Read a member that this Pi has. Its types list them.",
	// The harness reports a member once, and the line that read it crashes each time.
	explains: (read, other) =>
		read.severity === "error" && other.thrown === "engine" && other.file === read.file && other.line === read.line,
});
