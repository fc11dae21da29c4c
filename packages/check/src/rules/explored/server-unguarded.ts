import type { Fault } from "@pi-testkit/harness/internal";
import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";
import { withheldIn } from "../../probe/trial/causes.ts";
import { defineObservedRule } from "../core/observed.ts";

/** An error in one of these ends Pi. */
const FATAL = /^(timer|promise|callback)$/;

function effectOf(fault: Fault | undefined, { calls }: Outcome): string | undefined {
	// Pi keeps no more than the message of such an error, so it is known by what the factory asked for.
	if (fault?.code === "load-failed") {
		const factory = calls.find(
			({ extension, callback }) => extension === fault.extension && callback.kind === "factory",
		);
		return factory?.withheld?.kind === "network" ? "Pi refuses to start" : undefined;
	}
	if (fault?.code !== "handler-error" || fault.problem !== "threw" || !FATAL.test(fault.callback.kind))
		return undefined;
	return withheldIn(fault.cause, false)?.kind === "network" ? "Pi crashes" : undefined;
}

/**
 * The package calls a server in its factory, a timer or a loose promise, and doesn't catch a failure to connect. Or it
 * doesn't listen for a request's `error` event. A user who is offline can't start Pi, or loses the session.
 * Fix: catch the error, or add `request.on("error", …)`.
 */
export const serverUnguarded = defineObservedRule({
	id: "server-unguarded",
	severity: "warning",
	fix: 'Catch the error, or listen for the request\'s "error" event, and go on without the server.',
	explains: ({ extension }, other) =>
		other.extension === extension &&
		other.withheld?.kind === "network" &&
		(other.rule === "load-failed" || FATAL.test(other.callback ?? "")),
	oracle: {
		judge: (outcome, { faultOf, placeOf }) =>
			entriesOf(outcome, "fault").flatMap(({ error }) => {
				const fault = faultOf(error);
				const effect = effectOf(fault, outcome);
				if (!effect) return [];
				const message = `When its server can't be reached, ${effect}: nothing catches the error.`;
				return { ...placeOf(Object(fault?.cause).stack), extension: fault?.extension, subject: effect, message };
			}),
	},
});
