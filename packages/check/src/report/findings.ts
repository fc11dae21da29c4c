/** From what the rules report to the findings of a result. */
import { hash } from "node:crypto";
import { mergeCrashes } from "../probe/core/bad-state.ts";
import type { Observation } from "../probe/core/types.ts";
import { type Place, type Problem, SEVERITIES, type Severity, type Subject } from "../rules/core/rule.ts";
import type { RuleId } from "../rules/ids.ts";
import { RULES } from "../rules/index.ts";
import { firstOfEach } from "../system/lists.ts";
import { withoutFolder } from "../system/paths.ts";
import { INSTALL_SCRIPTS } from "../targets/manifest.ts";
import type { Finding } from "./schema.ts";
import type { SourceMaps } from "./source-maps.ts";

const MAX_MESSAGE = 600;

/** A problem, with the rule that reported it. */
export interface RuleProblem extends Problem {
	readonly rule: RuleId;
	readonly severity: Severity;
}

function checkAll(subject: Subject): RuleProblem[] {
	return RULES.flatMap(({ id, severity, check }) =>
		(check?.(subject) ?? []).map((problem) => ({ ...problem, rule: id, severity: problem.severity ?? severity })),
	);
}

/** Marks a failure that an install script, which the checker never runs, may have prevented. */
function allowForScripts({ unbuilt, buildScript = "" }: Subject, observation: Observation): Observation {
	const { trace = "", withheld } = observation;
	const name =
		unbuilt.find((one) => trace.replaceAll("\\", "/").includes(`node_modules/${one}/`) || trace.includes(`'${one}`)) ??
		(INSTALL_SCRIPTS.includes(buildScript) && /Cannot find module|ENOENT/.test(trace) ? "the package" : undefined);
	return name && !withheld ? { ...observation, withheld: { kind: "script", name } } : observation;
}

/** A message may quote an error that names the folder where the package lay for the check. */
function tidy(message: string, { root, origin }: Subject): string {
	const text = root === origin ? message : withoutFolder(message, root);
	return text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE).toWellFormed()}…` : text;
}

function mergeCauses(problems: readonly RuleProblem[]): RuleProblem[] {
	const rank = ({ severity }: RuleProblem): number => SEVERITIES.indexOf(severity);
	return [...Map.groupBy(problems, (problem) => problem.cause ?? problem).values()].map((group) => {
		const [worst, ...others] = group.toSorted((a, b) => rank(a) - rank(b)) as [RuleProblem, ...RuleProblem[]];
		return { ...worst, alsoAt: [...(worst.alsoAt ?? []), ...others.flatMap(placesOf)] };
	});
}

/** One problem for each cause. What the probe met only as the effect of another problem is left out. */
export function applyRules(given: Subject, ignored: readonly string[]): RuleProblem[] {
	const subject = { ...given, observations: given.observations.map((one) => allowForScripts(given, one)) };
	const first = checkAll(subject);
	const causes = first.filter(({ explains }) => explains);
	const unexplained = subject.observations.filter((seen) => !causes.some(({ explains }) => explains?.(seen)));
	const observations = mergeCrashes(unexplained, ignored);
	const others = observations.length < subject.observations.length ? checkAll({ ...subject, observations }) : first;
	return mergeCauses([...causes, ...others.filter(({ explains }) => !explains)])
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
