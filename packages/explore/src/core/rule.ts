/** The contract between the search, which runs inputs, and the rules, which know a bug when they see one. */
import type { Finding, Severity } from "./finding.ts";
import type { Conditions, Input } from "./input.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Outcome, Run, SeenFault } from "./run.ts";

/** What a rule says of something that it sees. The rest of the finding comes from the rule's definition. */
export interface Sighting extends Partial<Omit<Finding, "rule" | "cause" | "explains" | "reproduction">> {
	readonly message: string;
	/** What tells it from others of its rule and extension. By default its line, or else its message. */
	readonly subject?: string;
}

/** One run, up to the step that is being judged. */
export interface Trial {
	readonly conditions: Conditions;
	readonly history: readonly Outcome[];
	/** Whether a flag, a variable or a step has asked the package for something. */
	readonly isAsked: boolean;
	readonly known: Knowledge;
}

/** Two ways that must lead to the same. */
export interface Relation {
	/** The inputs that would show a difference in this package. */
	tries(known: Knowledge): Input[];
	/** The two variants of an input that are compared. Undefined where the relation says nothing. */
	sides(input: Input): readonly [Input, Input] | undefined;
	compare(a: Run, b: Run): Sighting[];
}

/** One way to know a bug without knowing the author's intent. A rule knows no other rule. */
export interface Rule<Id extends string = string> {
	readonly id: Id;
	readonly severity: Severity;
	readonly fix: string;
	/** Judges a fault of the harness's that has this rule's id for its code. The fault gives the message and the line. */
	fault?(fault: SeenFault & { code: Id }, outcome: Outcome, trial: Trial): Partial<Sighting> | undefined;
	/** Judges each step of every run. */
	invariant?(outcome: Outcome, trial: Trial): Sighting[];
	/** Inputs for the invariant that the search would not make by itself. */
	tries?(known: Knowledge): Input[];
	readonly relations?: readonly Relation[];
	/** Takes over a confirmed finding of any rule, where this one names its cause better. */
	adopts?(finding: Finding): Partial<Sighting> | undefined;
	/** Whether `other` is only an effect of this rule's finding. */
	explains?(own: Finding, other: Finding): boolean;
}

/** The doc comment on a definition is the rule's section of docs/rules.md. */
export function defineRule<Id extends string>(rule: Rule<Id>): Rule<Id> {
	return rule;
}
