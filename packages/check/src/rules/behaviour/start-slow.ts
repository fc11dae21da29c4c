import { defineObservedRule } from "./observed.ts";

/**
 * Loading the package and its `session_start` handlers hold Pi up for two seconds or more. Users wait that long at
 * every start. The time that Pi takes to compile the package once doesn't count.
 * Fix: start slow work without awaiting it, or do it when a tool or command first needs it.
 */
export const startSlow = defineObservedRule({
	id: "start-slow",
	severity: "warning",
	fix: "Start slow work without awaiting it, or do it when a tool or command first needs it.",
});
