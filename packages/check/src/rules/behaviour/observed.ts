import { MODES, type Observation } from "../../probe/types.ts";
import type { RuleId } from "../ids.ts";
import type { Problem, Subject } from "../rule.ts";
import { placeOfObservation } from "./places.ts";

export function toProblem(subject: Subject, observation: Observation, fix: string): Problem {
	const { message, severity } = observation;
	return {
		message: message.replace(/(?<![.!?…])$/, "."),
		fix: observation.fix ?? fix,
		severity,
		...placeOfObservation(subject, observation),
	};
}

/** What the probe met under this rule, and was not its own doing. */
export function observed({ observations }: Subject, rule: RuleId): Observation[] {
	return observations.filter((observation) => observation.rule === rule && !observation.withheld);
}

/** The check of a rule that only passes on what the probe met. */
export function reportObserved(rule: RuleId, fix: string): (subject: Subject) => Problem[] {
	return (subject) => observed(subject, rule).map((observation) => toProblem(subject, observation, fix));
}

/** Such as `during start-up, in rpc mode`. */
export function circumstancesOf({ step, modes }: Observation): string {
	return modes.length === MODES.length ? step : `${step}, in ${new Intl.ListFormat("en").format(modes)} mode`;
}
