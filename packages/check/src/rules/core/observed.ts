import type { Oracle } from "../../probe/core/oracle.ts";
import { MODES } from "../../probe/core/scenario.ts";
import type { Observation } from "../../probe/core/types.ts";
import { placeOfObservation } from "./places.ts";
import type { Problem, Rule, Subject } from "./rule.ts";

function word(
	{ message, fix, severity }: Observation,
	usualFix: string,
): Pick<Problem, "message" | "fix" | "severity"> {
	return { message: message.replace(/(?<![.!?…])$/, "."), fix: fix ?? usualFix, severity };
}

export function toProblem(subject: Subject, observation: Observation, fix: string): Problem {
	return {
		...word(observation, fix),
		...placeOfObservation(subject, observation),
		reproduction: observation.reproduction,
		alsoAt: observation.sameState?.map((other) => placeOfObservation(subject, other)),
	};
}

/** What the probe met under this rule, and was not its own doing. */
export function observed({ observations }: Subject, rule: Observation["rule"]): Observation[] {
	return observations.filter((observation) => observation.rule === rule && !observation.withheld);
}

interface ObservedRule<Id extends string> extends Pick<Rule<Id>, "id" | "severity"> {
	/** For a rule that no fault of the harness's stands for. */
	readonly oracle?: Oracle;
	readonly fix: string | ((observation: Observation) => string);
	/** By default the observation's own. */
	message?(observation: Observation): string;
	/** Whether `other` is only an effect of what `observation` saw. */
	explains?(observation: Observation, other: Observation): boolean;
}

/** A rule that passes on what the probe met. */
export function defineObservedRule<Id extends string>(rule: ObservedRule<Id>): Rule<Id> {
	const { id, severity, oracle, fix, message, explains } = rule;
	function describe(observation: Observation): ReturnType<typeof word> {
		const worded = word(observation, typeof fix === "string" ? fix : fix(observation));
		return { ...worded, message: message?.({ ...observation, message: worded.message }) ?? worded.message };
	}
	const check = (subject: Subject): Problem[] =>
		observed(subject, id).map((seen) => {
			const isEffect = (other: Observation): boolean => explains?.(seen, other) ?? false;
			// A problem that explains others is always reported. One that doesn't may itself be an effect.
			const cause = subject.observations.some(isEffect) && { explains: isEffect };
			return { ...toProblem(subject, seen, ""), ...describe(seen), ...cause };
		});
	return { id, severity, oracle, describe, check, explainsObserved: explains };
}

/** Such as `It happened during start-up, in rpc mode.`, after the message. */
export function withCircumstances({ message, step, modes }: Observation): string {
	const where = modes.length === MODES.length ? "" : `, in ${new Intl.ListFormat("en").format(modes)} mode`;
	return `${message} It happened ${step}${where}.`;
}
