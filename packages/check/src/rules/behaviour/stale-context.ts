import type { Observation } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { observed, toProblem } from "./observed.ts";

const FIX = "Stop timers and listeners in session_shutdown, and use the ctx that each event brings.";

/** An interval that nobody stops goes stale, and that crash comes before its leak matters. */
function intervalBehind(stale: Observation, leaks: Observation[]): Observation | undefined {
	const distance = ({ line = 0 }: Observation): number => Math.abs(line - (stale.line ?? 0));
	const intervals = leaks.filter(({ file, trace }) => file === stale.file && trace?.includes("interval"));
	return stale.message.includes("a timer") ? intervals.toSorted((a, b) => distance(a) - distance(b))[0] : undefined;
}

/**
 * The code uses a `ctx` or `pi` after a reload, a new session or shutdown, and doesn't catch the error. From a timer,
 * that ends Pi.
 * Fix: stop timers and listeners in `session_shutdown`.
 */
export const staleContext = defineRule({
	id: "stale-context",
	severity: "error",
	check: (subject) =>
		observed(subject, "stale-context").map((stale) => ({
			...toProblem(subject, stale, FIX),
			explains: (seen) => seen === intervalBehind(stale, observed(subject, "handle-leaked")),
		})),
});
