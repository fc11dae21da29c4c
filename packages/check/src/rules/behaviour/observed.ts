import { MODES, type Observation } from "../../probe/types.ts";
import { placeOfObservation } from "../core/places.ts";
import type { Problem, Rule, Subject } from "../core/rule.ts";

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
export function observed({ observations }: Subject, rule: Observation["rule"]): Observation[] {
	return observations.filter((observation) => observation.rule === rule && !observation.withheld);
}

/** A rule that only passes on what the probe met. */
export function defineObservedRule<Id extends Observation["rule"]>(
	rule: Omit<Rule<Id>, "check"> & { fix: string },
): Rule<Id> {
	return { ...rule, check: (subject) => observed(subject, rule.id).map((seen) => toProblem(subject, seen, rule.fix)) };
}

/** Such as `during start-up, in rpc mode`. */
export function circumstancesOf({ step, modes }: Observation): string {
	return modes.length === MODES.length ? step : `${step}, in ${new Intl.ListFormat("en").format(modes)} mode`;
}
