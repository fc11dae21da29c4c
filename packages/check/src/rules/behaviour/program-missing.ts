import type { Observation } from "../../probe/core/types.ts";
import { toProblem } from "../core/observed.ts";
import { defineRule } from "../core/rule.ts";

function describe({ withheld, message }: Observation) {
	return {
		message: `The probe withheld the program ${withheld?.name}, as on a machine without it, and this followed: ${message.replace(/(?<![.!?…])$/, ".")}`,
		fix: `Allow for ${withheld?.name} being missing: check the exit code, or listen for the child's "error" event.`,
		severity: undefined,
	};
}

/**
 * Something failed because the probe withheld a program. Users who lack that program hit the same. It covers a failure
 * in the handler that started the program, and a later one that goes away when programs succeed.
 * Fix: check the exit code, or listen for the child's `error` event.
 */
export const programMissing = defineRule({
	id: "program-missing",
	severity: "warning",
	describe,
	check: (subject) =>
		subject.observations
			.filter(({ withheld }) => withheld?.kind === "program")
			.map((observation) => ({ ...toProblem(subject, observation, ""), ...describe(observation) })),
});
