import type { Inspection } from "../../inspect/index.ts";
import type { Exercised } from "../../probe/core/exercised.ts";
import type { Oracle } from "../../probe/core/oracle.ts";
import type { Inventory, Observation, Reproduction } from "../../probe/core/types.ts";
import type { Staged } from "../../targets/staged.ts";
import type { TypeCheck } from "../../types/index.ts";

/** A package that is loaded beside the one being checked. */
export interface Companion extends Staged, Inspection {}

/** All that is known of the package being checked. */
export interface Subject extends Staged, Inspection {
	readonly companions: readonly Companion[];
	/** How its code fits Pi's types. */
	readonly types?: TypeCheck;
	/** What the probe met. Empty when there was none. */
	readonly observations: readonly Observation[];
	/** What its extensions registered in the probe. */
	readonly inventory?: Inventory;
	/** What the explorer ran of it. */
	readonly exercised?: Exercised;
	/** What was registered with the companions loaded too. */
	readonly together?: Inventory;
	/** For a public package: what fails only when it is installed from git. */
	readonly gitProblems?: readonly Omit<Problem, "explains">[];
}

/** From the worst. A note is true and harmless today, or says what the check could not see. */
export const SEVERITIES = ["error", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** In the files that users get. The report follows their source maps. */
export interface Place {
	readonly file: string;
	readonly line?: number;
	/** From 1. A minified file can't be mapped without it. */
	readonly column?: number;
}

/** A change to a field of package.json. `rename` renames a peer, and its imports in the source too. */
export type Edit =
	| { readonly type: "set"; readonly field: string; readonly name: string; readonly value: string }
	| { readonly type: "add" | "remove"; readonly field: string; readonly name: string }
	| { readonly type: "rename"; readonly name: string; readonly to: string };

/** What a rule reports. */
export interface Problem extends Place {
	readonly message: string;
	readonly fix: string;
	/**
	 * Problems with one cause are one finding, whichever rules report them: the worst stands for the others, and of
	 * equals the first. The finding's id is made from this, or else from the message, with the numbers left out.
	 */
	readonly cause?: string;
	/** For a shape of the fault that is milder or worse than the rule's usual one. */
	readonly severity?: Severity;
	/** What `--fix` does about it. */
	readonly edits?: readonly Edit[];
	readonly reproduction?: Reproduction;
	/** Other places where it shows. */
	readonly alsoAt?: readonly Place[];
	/** Whether something that the probe met is only an effect of this problem. */
	explains?(observation: Observation): boolean;
}

export interface Rule<Id extends string> {
	readonly id: Id;
	readonly severity: Severity;
	/** A rule with none only names and documents problems that are found elsewhere. */
	check?(subject: Subject): Problem[];
	readonly oracle?: Oracle;
	/** For a rule that passes on what the probe met: the same as `check`, where there is no package to read. */
	describe?(observation: Observation): Pick<Problem, "message" | "fix" | "severity">;
	explainsObserved?(observation: Observation, other: Observation): boolean;
}

/** The doc comment on a definition is the rule's section of docs/rules.md, which test/rule-docs.test.ts writes. */
export function defineRule<Id extends string>(rule: Rule<Id>): Rule<Id> {
	return rule;
}
