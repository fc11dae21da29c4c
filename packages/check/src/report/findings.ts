/** From what the rules report to the findings of a result. */
import { hash } from "node:crypto";
import { mergeFindings, type Severity } from "@pi-testkit/explore";
import { placeOfFinding } from "../rules/core/places.ts";
import type { Place, Problem, Subject } from "../rules/core/rule.ts";
import type { RuleId } from "../rules/ids.ts";
import { EXTENDED_RULES, RULES } from "../rules/index.ts";
import { firstOfEach } from "../system/lists.ts";
import { withoutFolder } from "../system/paths.ts";
import type { Finding } from "./schema.ts";
import type { SourceMaps } from "./source-maps.ts";

const MAX_MESSAGE = 600;

/** A problem, with the rule that reported it. */
export interface RuleProblem extends Problem {
	readonly rule: RuleId;
	readonly severity: Severity;
}

function checkAll(subject: Subject): RuleProblem[] {
	return [...RULES, ...EXTENDED_RULES].flatMap(({ id, severity, check }) =>
		(check?.(subject) ?? []).map((problem) => ({ ...problem, rule: id, severity: problem.severity ?? severity })),
	);
}

/** A message may quote an error that names the folder where the package lay for the check. */
function tidy(message: string, { root, origin }: Subject): string {
	const text = root === origin ? message : withoutFolder(message, root);
	return text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE).toWellFormed()}…` : text;
}

/** One problem for each cause. What a run met only as the effect of another problem is left out. */
export function applyRules(subject: Subject, ignored: readonly string[]): RuleProblem[] {
	const observed = subject.observed.map((one) => {
		// An ignored crash doesn't stand for another rule's crash on the same state.
		const cause = ignored.includes(one.rule) ? undefined : one.cause;
		return { ...one, ...placeOfFinding(subject, one), cause } as RuleProblem;
	});
	return mergeFindings([...checkAll(subject), ...observed])
		.filter(({ rule }) => !ignored.includes(rule))
		.map((problem) => ({ ...problem, message: tidy(problem.message, subject) }));
}

export function inSource(problem: RuleProblem, { toSource }: SourceMaps): RuleProblem {
	const { file, line } = toSource(problem);
	return { ...problem, file, line, column: undefined, alsoAt: problem.alsoAt?.map(toSource) };
}

/** It has no number in it, so that it outlasts moved lines, measured times and new versions of Pi. */
export function idOf({ rule, file, cause, message }: RuleProblem): string {
	const words = (cause ?? message).replace(/\b\d[\d.,]*\b/g, "");
	return hash("sha256", JSON.stringify([rule, file, words])).slice(0, 12);
}

function placesOf(problem: RuleProblem): Place[] {
	return [problem, ...(problem.alsoAt ?? [])];
}

/** Sorted by place. Problems that say the same become one finding, which lists their places. */
export function toFindings(problems: readonly RuleProblem[]): Finding[] {
	const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
	const groups = Map.groupBy(sorted, ({ rule, severity, message, fix }) => [rule, severity, message, fix].join("\n"));
	const timesUsed = new Map<string, number>();
	return [...groups.values()].map((group) => {
		const first = group[0] as RuleProblem;
		const { rule, severity, message, fix, file, line, reproduction } = first;
		const distinct = firstOfEach(group.flatMap(placesOf), (place) => `${place.file}:${place.line}`);
		const places = distinct.map((place) => ({ file: place.file, ...(place.line && { line: place.line }) }));
		const id = idOf(first);
		const ordinal = (timesUsed.get(id) ?? 0) + 1;
		timesUsed.set(id, ordinal);
		return {
			id: ordinal > 1 ? `${id}-${ordinal}` : id,
			rule,
			severity,
			message,
			fix,
			file,
			...(line && { line }),
			...(places.length > 1 && { places }),
			...(reproduction as Pick<Finding, "steps" | "conditions" | "code" | "trace"> | undefined),
		};
	});
}
