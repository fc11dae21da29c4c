import type { Observation } from "../../probe/core/types.ts";
import { defineObservedRule, withCircumstances } from "../core/observed.ts";

const NEARBY_LINES = 60;

function fixFor({ callback }: Observation): string {
	if (callback === "timer") return "Stop the timer in session_shutdown, and use the ctx that each event brings.";
	if (callback === "promise")
		return "Await the promise in its handler, or set a flag in session_shutdown and check it after each await.";
	if (callback === "command")
		return "After ctx.reload(), return. After ctx.newSession() or ctx.fork(), go on in withSession.";
	if (callback === "handler") return "Use the ctx that this event brings, and keep none from an earlier session.";
	return "Remove the listener in session_shutdown, and use the ctx that each event brings.";
}

/**
 * The code uses a `ctx` or `pi` after a reload, a new session or shutdown, and doesn't catch the error. From a timer,
 * that ends Pi.
 * Fix: stop timers and listeners in `session_shutdown`.
 */
export const staleContext = defineObservedRule({
	id: "stale-context",
	severity: "error",
	fix: fixFor,
	// Pi's terminal UI may exit before the code gets that far, so quitting alone may not show it.
	message: (seen) =>
		`${withCircumstances(seen)}${seen.stepType === "quit" ? " /new and /reload end a session too." : ""}`,
	// A timer that nobody stops goes stale, and that crash comes before its leak matters.
	explains: (stale, other) =>
		stale.callback === "timer" &&
		other.handle === "timer" &&
		other.file === stale.file &&
		Math.abs(Number(other.line) - Number(stale.line)) <= NEARBY_LINES,
});
