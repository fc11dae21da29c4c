import type { Callback } from "@pi-testkit/harness/internal";
import type { Conditions, Step } from "./input.ts";
import type { Lack, Place, Thrown } from "./run.ts";

/** From the worst down. A note never fails a check. */
export const SEVERITIES = ["error", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The shortest way that was found to show a finding. */
export interface Reproduction {
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
	/** The steps as a test would write them, one a line. */
	readonly code: readonly string[];
	/** The path of a page that shows them. */
	readonly trace?: string;
}

/** What a run showed of a finding, as data for other rules to go by. */
export interface Evidence {
	/** Set where it could follow from data that makes no sense to the package, as a crash could and a leak could not. */
	readonly fromData?: true;
	/** The error's kind, and the text in which it names the module or tool. */
	readonly failure?: Thrown["failure"];
	/** Of the tool or flag. */
	readonly name?: string;
	readonly text?: string;
	readonly error?: Thrown;
	/** The kind of callback that threw. Without one, the package didn't load. */
	readonly callback?: Callback["kind"];
	/** The call of Pi's API that it is about, by which a line can be found in the source. */
	readonly call?: { readonly method: string; readonly name: string };
	/** The kind of handle that was left open. */
	readonly handle?: string;
	/** Set if it blocked or ended the whole process, after which the search stops. */
	readonly isFatal?: true;
	/** What it goes away with. */
	readonly lack?: Lack;
}

/** One thing that is wrong with a package, from the rule that reports it to the printed line. */
export interface Finding<Id extends string = string> extends Partial<Place> {
	readonly rule: Id;
	readonly severity: Severity;
	readonly message: string;
	readonly fix: string;
	/** Findings with one cause are one, whatever their rules. */
	readonly cause?: string;
	/** Other places where it shows. */
	readonly alsoAt?: readonly Place[];
	/** The extension's path from the package's root. */
	readonly extension?: string;
	/** Only what a run has shown has it, and only that can be the effect of another finding. */
	readonly evidence?: Evidence;
	readonly reproduction?: Reproduction;
	/** Whether `other` is only an effect of this one. */
	explains?(other: Finding): boolean;
}

/** Higher for a worse finding. */
export const rankOf = ({ severity }: Pick<Finding, "severity">): number => -SEVERITIES.indexOf(severity);

export function placesOf({ file, line, column, alsoAt = [] }: Finding): Place[] {
	return [...(file ? [{ file, line, column }] : []), ...alsoAt];
}

/** One finding for each cause: the worst, with the places of the others. What another explains is left out. */
export function mergeFindings<One extends Finding>(findings: readonly One[]): One[] {
	const isEffect = (one: One): boolean =>
		one.evidence !== undefined && findings.some((other) => other !== one && other.explains?.(one));
	const causes = findings.filter((one) => !isEffect(one));
	return [...Map.groupBy(causes, (one) => one.cause ?? one).values()].map((group) => {
		const [worst, ...others] = group.toSorted((a, b) => rankOf(b) - rankOf(a)) as [One, ...One[]];
		return { ...worst, alsoAt: [...(worst.alsoAt ?? []), ...others.flatMap(placesOf)] };
	});
}
