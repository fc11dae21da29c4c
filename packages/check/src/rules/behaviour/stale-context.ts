import type { Observation } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { circumstancesOf, observed, toProblem } from "./observed.ts";

function fixFor({ callback }: Observation): string {
	if (callback === "timer") return "Stop the timer in session_shutdown, and use the ctx that each event brings.";
	if (callback === "promise")
		return "Await the promise in its handler, or set a flag in session_shutdown and check it after each await.";
	if (callback === "command")
		return "After ctx.reload(), return. After ctx.newSession() or ctx.fork(), go on in withSession.";
	if (callback === "handler") return "Use the ctx that this event brings, and keep none from an earlier session.";
	return "Remove the listener in session_shutdown, and use the ctx that each event brings.";
}

/** An interval that nobody stops goes stale, and that crash comes before its leak matters. */
function intervalBehind(stale: Observation, leaks: Observation[]): Observation | undefined {
	const distance = ({ line = 0 }: Observation): number => Math.abs(line - (stale.line ?? 0));
	const intervals = leaks.filter(({ file, handle }) => file === stale.file && handle === "timer");
	return stale.callback === "timer" ? intervals.toSorted((a, b) => distance(a) - distance(b))[0] : undefined;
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
			...toProblem(subject, stale, fixFor(stale)),
			message: `${stale.message} It happened ${circumstancesOf(stale)}.`,
			explains: (seen) => seen === intervalBehind(stale, observed(subject, "handle-leaked")),
		})),
});
