import { type Coverage, type Exercised, type Finding, RULES, type Severity } from "@pi-testkit/explore";
import type { Inspection } from "../../inspect/index.ts";
import type { ImportCosts, Inventory } from "../../running/types.ts";
import type { Staged } from "../../targets/staged.ts";
import type { TypeCheck } from "../../types/index.ts";

/** A package that is loaded beside the one being checked. */
export interface Companion extends Staged, Inspection {}

/** All that is known of the package being checked. */
export interface Subject extends Staged, Inspection {
	readonly companions: readonly Companion[];
	/** How its code fits Pi's types. */
	readonly types?: TypeCheck;
	/** What running it has shown. Empty if it was not run. */
	readonly observed: readonly Finding[];
	/** What its extensions registered. */
	readonly inventory?: Inventory;
	readonly importCosts?: ImportCosts;
	/** What the explorer ran of it. */
	readonly exercised?: Exercised;
	readonly coverage?: Coverage;
	/** What was registered with the companions loaded too. */
	readonly together?: Inventory;
	/** For a public package: what fails only when it is installed from git. */
	readonly gitProblems?: readonly Omit<Problem, "explains">[];
}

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

/**
 * What a rule reports: a finding that has a file, and takes its rule and usual severity from the definition. Its id is
 * made from its `cause`, or else from the message, with the numbers left out.
 */
export interface Problem extends Omit<Finding, "rule" | "severity" | "file"> {
	readonly file: string;
	/** For a shape of the fault that is milder or worse than the rule's usual one. */
	readonly severity?: Severity;
	/** What `--fix` does about it. */
	readonly edits?: readonly Edit[];
}

export interface Rule<Id extends string> {
	readonly id: Id;
	readonly severity: Severity;
	/** A rule with none only names and documents problems that are found elsewhere. */
	check?(subject: Subject): Problem[];
}

/** The doc comment on a definition is the rule's section of docs/rules.md, which test/rule-docs.test.ts writes. */
export function defineRule<Id extends string>(rule: Rule<Id>): Rule<Id> {
	return rule;
}

type ExplorerRule = (typeof RULES)[number];

/** Finds more under one of the explorer's rules. */
export function extendRule<Id extends ExplorerRule["id"]>(
	id: Id,
	check: (subject: Subject, rule: Pick<ExplorerRule, "id" | "fix">) => Problem[],
): Rule<Id> {
	const rule = RULES.find((one) => one.id === id) as ExplorerRule;
	return { id, severity: rule.severity, check: (subject) => check(subject, rule) };
}
