import { defineRule } from "../core/rule.ts";
import { toProblem } from "./observed.ts";

/**
 * Something failed because the probe withheld a program. Users who lack that program hit the same. It covers a failure
 * during the event that started the program, and a later one that goes away when programs succeed.
 * Fix: check the exit code, or listen for the child's `error` event.
 */
export const programMissing = defineRule({
	id: "program-missing",
	severity: "warning",
	check: (subject) =>
		subject.observations.flatMap((observation) => {
			if (observation.withheld?.kind !== "program") return [];
			const { name } = observation.withheld;
			const problem = toProblem(subject, observation, "");
			return {
				...problem,
				message: `The probe withheld the program ${name}, as on a machine without it, and this followed: ${problem.message}`,
				fix: `Allow for ${name} being missing: check the exit code, or listen for the child's "error" event.`,
			};
		}),
});
