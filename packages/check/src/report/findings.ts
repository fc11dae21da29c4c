import { mergeCrashes } from "../probe/core/bad-state.ts";
import type { Observation } from "../probe/core/types.ts";
import type { Problem, Subject } from "../rules/core/rule.ts";
import { RULES } from "../rules/index.ts";
import { firstOfEach } from "../system/lists.ts";
import { withoutFolder } from "../system/paths.ts";
import { INSTALL_SCRIPTS } from "../targets/manifest.ts";
import type { Finding } from "./schema.ts";

const MAX_MESSAGE = 600;

function checkAll(subject: Subject): (Omit<Problem, "severity"> & Finding)[] {
	return RULES.flatMap(({ id, severity, check }) =>
		check(subject).map((problem) => ({ ...problem, rule: id, severity: problem.severity ?? severity })),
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

/** Findings that say the same become one, which lists their places. */
function mergeRepeats(findings: Finding[]): Finding[] {
	const groups = Map.groupBy(findings, ({ rule, severity, message, fix }) => [rule, severity, message, fix].join("\n"));
	return [...groups.values()].map((group) => {
		const all = group.flatMap((one) => one.places ?? [one]);
		const distinct = firstOfEach(all, ({ file, line }) => `${file}:${line}`);
		const places = distinct.map(({ file, line }) => ({ file, ...(line && { line }) }));
		const { places: _, ...first } = group[0] as Finding;
		return { ...first, ...(places.length > 1 && { places }) };
	});
}

/** One finding for each cause: what the probe met only as the effect of another problem is left out. */
export function applyRules(given: Subject, ignored: readonly string[]): Finding[] {
	const subject = { ...given, observations: given.observations.map((one) => allowForScripts(given, one)) };
	const first = checkAll(subject);
	const causes = first.filter(({ explains }) => explains);
	const unexplained = subject.observations.filter((seen) => !causes.some(({ explains }) => explains?.(seen)));
	const observations = mergeCrashes(unexplained, ignored);
	const others = observations.length < subject.observations.length ? checkAll({ ...subject, observations }) : first;
	const findings = [...causes, ...others.filter(({ explains }) => !explains)]
		.map(({ rule, severity, message, fix, file, line, reproduction, alsoAt }) => ({
			rule,
			severity,
			message: tidy(message, subject),
			fix,
			file,
			...(line && { line }),
			...(alsoAt && { places: [{ file, line }, ...alsoAt] }),
			...(reproduction as Pick<Finding, "steps" | "conditions" | "code" | "trace"> | undefined),
		}))
		.sort((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
	return mergeRepeats(findings);
}
