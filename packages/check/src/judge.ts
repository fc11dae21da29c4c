import { join } from "node:path";
import { type Bench, examine, inspect, probe } from "./examine.ts";
import { applyRules, inSource, type RuleProblem, toFindings } from "./report/findings.ts";
import { toResult } from "./report/result.ts";
import type { Result } from "./report/schema.ts";
import { createSourceMaps } from "./report/source-maps.ts";
import type { Subject } from "./rules/core/rule.ts";
import type { RuleId } from "./rules/ids.ts";
import { relativePath } from "./system/paths.ts";
import type { Staged } from "./targets/staged.ts";

export interface Case {
	readonly own: Staged;
	/** A public package as `pi install git:…` leaves it. */
	readonly clone: Staged | undefined;
	readonly companions: readonly Staged[];
	readonly ignored: readonly RuleId[];
}

const isAboutInstall = ({ rule }: RuleProblem): boolean => rule === "install-failed" || rule === "git-install-script";

/** What breaks a clone and is not reported of the published package, with its place in the latter's terms. */
function findGitOnly(clone: Subject, published: Subject, ignored: readonly RuleId[]): RuleProblem[] {
	const all = applyRules(clone, []);
	const reported = applyRules(published, []);
	// After a failed install, users meet nothing else.
	const stops = all.filter((finding) => isAboutInstall(finding) && finding.severity === "error");
	const isSerious = (one: RuleProblem): boolean =>
		one.severity === "error" || isAboutInstall(one) || one.rule === "resource-missing";
	const serious = stops.length > 0 ? stops : all.filter(isSerious);
	const fromPublished = (file: string): string =>
		relativePath(published.origin ?? "", join(clone.origin ?? "", file)) || ".";
	return serious
		.filter(({ rule }) => !ignored.includes(rule))
		.map((finding) => ({ ...finding, file: fromPublished(finding.file) }))
		.filter(
			({ rule, file, line }) => !reported.some((one) => one.rule === rule && one.file === file && one.line === line),
		);
}

/** A probe takes seconds, so a clone gets its own only if it lacks a published file or has other extensions. */
function mayRunDifferently(clone: Subject, published: Subject): boolean {
	const cloned = new Set(clone.files);
	const lacksFile = published.files.some((file) => !cloned.has(file) && !file.startsWith("node_modules/"));
	return lacksFile || clone.discovered.extensions.join() !== published.discovered.extensions.join();
}

/** Checks one package against one Pi, by each route that users can install it. */
export async function judge({ own, clone, companions, ignored }: Case, bench: Bench): Promise<Result> {
	// Before the probe of the published package, which uses up the process.
	const cloned = clone && { ...clone, ...(await inspect(clone, bench)), companions: [], observations: [] };
	const subject = await examine(own, companions, bench);
	let gitProblems = cloned ? findGitOnly(cloned, subject, ignored) : [];
	if (cloned && gitProblems.length === 0 && mayRunDifferently(cloned, subject))
		gitProblems = findGitOnly(await probe(cloned, bench), subject, ignored);

	const sourceMaps = createSourceMaps(subject);
	const problems = applyRules({ ...subject, gitProblems }, ignored).map((problem) => inSource(problem, sourceMaps));
	return toResult(subject, toFindings(problems));
}
