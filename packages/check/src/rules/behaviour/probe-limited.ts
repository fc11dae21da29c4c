import type { Withheld } from "../../probe/types.ts";
import type { Rule } from "../rule.ts";
import { toProblem } from "./observed.ts";

function describe({ kind, name }: Withheld): string {
	if (kind === "script") return `The checker did not run the install script of ${name}`;
	if (kind === "write") return `The probe refused a write to ${name}, outside its own folders`;
	return kind === "model"
		? 'The probe\'s model only answered "Done."'
		: "The probe closed a custom dialog that Escape did not";
}

export const probeLimited: Rule = {
	severity: "warning",
	check: (subject) =>
		subject.observations.flatMap((observation) => {
			const { withheld } = observation;
			if (!withheld || withheld.kind === "program") return [];
			const problem = toProblem(subject, observation, "");
			const message = `${describe(withheld)}, and this followed: ${problem.message}`;
			return { ...problem, message, fix: "Try this path in Pi itself. If it works there, ignore probe-limited." };
		}),
};
