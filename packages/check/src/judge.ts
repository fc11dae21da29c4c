import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Baseline } from "./adopt/baseline.ts";
import { applyComments, findUnknownIgnores } from "./adopt/comments.ts";
import { makeEdits } from "./adopt/fix.ts";
import type { Bench } from "./bench.ts";
import { examine, inspect } from "./examine.ts";
import type { Module } from "./inspect/graph.ts";
import { probe } from "./probe.ts";
import { applyRules, inSource, type RuleProblem, toFindings } from "./report/findings.ts";
import { toResult } from "./report/result.ts";
import type { Result } from "./report/schema.ts";
import { createSourceMaps, type SourceMaps } from "./report/source-maps.ts";
import type { Subject } from "./rules/core/rule.ts";
import { RULE_IDS, type RuleId } from "./rules/ids.ts";
import { STATIC_RULES } from "./rules/index.ts";
import { relativePath } from "./system/paths.ts";
import type { Staged } from "./targets/staged.ts";
import type { TypeCheck } from "./types/index.ts";

export interface Case {
	readonly own: Staged;
	/** A public package as `pi install git:…` leaves it. */
	readonly clone: Staged | undefined;
	readonly companions: readonly Staged[];
	readonly ignored: readonly string[];
	readonly baseline: Baseline | undefined;
}

const isAboutInstall = ({ rule }: RuleProblem): boolean => rule === "install-failed" || rule === "git-install-script";

/** What breaks a clone and is not reported of the published package, with its place in the latter's terms. */
function findGitOnly(clone: Subject, published: Subject, ignored: readonly string[]): RuleProblem[] {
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

function sourceFilesOf(modules: readonly Module[], sourceMaps: SourceMaps): string[] {
	return modules.flatMap(({ file }) => {
		const sources = sourceMaps.sourcesOf(file);
		return sources.length > 0 ? sources : file;
	});
}

/** Checks the author's source where there is one, since a build has lost the types. */
async function checkTypesOf(subject: Subject): Promise<TypeCheck | undefined> {
	const { root, origin: folder = root, host } = subject;
	const modules = subject.modules.filter(({ syntaxError }) => !syntaxError);
	const sourceMaps = createSourceMaps(subject);
	const files = sourceFilesOf(modules, sourceMaps).filter(
		(file) => /\.[cm]?[jt]s$/.test(file) && existsSync(join(folder, file)),
	);
	if (files.length === 0) return undefined;
	const entries = modules.filter(({ isEntry }) => isEntry).map(({ file }) => sourceMaps.toSource({ file }).file);
	const { checkTypes } = await import("./types/index.ts");
	return checkTypes(host, { folder, files, entries });
}

/** Whether a rule would have found all that it can. An unknown one counts, so that a misspelt name is noticed. */
function checkedRules(ignored: readonly string[], isExplored: boolean): (rule: string) => boolean {
	const isStatic = (rule: string): boolean => STATIC_RULES.some(({ id }) => id === rule);
	return (rule) => !ignored.includes(rule) && (isExplored || isStatic(rule) || !RULE_IDS.includes(rule as RuleId));
}

/** The problems that the author is to see, at their places in the source. */
function findProblems(subject: Subject, ignored: readonly string[], isChecked: (rule: string) => boolean) {
	const { root, origin = root, resources } = subject;
	const sourceMaps = createSourceMaps(subject);
	const sources = sourceFilesOf(subject.modules, sourceMaps);
	const files = [...sources, ...[...resources.skills, ...resources.prompts].map(({ file }) => file)];
	const problems = applyRules(subject, ignored).map((problem) => inSource(problem, sourceMaps));
	const left = applyComments(problems, { folder: origin, files, isChecked });
	return { sources, problems: [...left, ...findUnknownIgnores(subject.manifest, ignored)] };
}

/** Mends what can be mended without running the package, and resolves to what it changed. */
export async function fix(own: Staged, ignored: readonly string[], bench: Bench): Promise<Result["fixed"]> {
	// The folder that publishConfig.directory names is a build's output.
	if (own.manifest && own.origin !== own.target.location) return [];
	const subject = await examine(own, [], bench);
	const { sources, problems } = findProblems(subject, ignored, () => false);
	const edits = problems.flatMap((problem) => problem.edits ?? []);
	return makeEdits(subject, edits, sources, bench.scratch);
}

/** Checks one package against one Pi, by each route that users can install it. */
export async function judge({ own, clone, companions, ignored, baseline }: Case, bench: Bench): Promise<Result> {
	// Before the probe of the published package, which uses up the process.
	const cloned = clone && { ...clone, ...(await inspect(clone, bench)), companions: [], observed: [] };
	const examined = await examine(own, companions, bench);
	const [subject, types] = await Promise.all([probe(examined, bench), checkTypesOf(examined)]);
	let gitProblems = cloned ? findGitOnly(cloned, subject, ignored) : [];
	if (cloned && gitProblems.length === 0 && mayRunDifferently(cloned, subject))
		gitProblems = findGitOnly(await probe(cloned, bench), subject, ignored);

	const isChecked = checkedRules(ignored, !bench.static && bench.explore !== 0);
	const { problems } = findProblems({ ...subject, types, gitProblems }, ignored, isChecked);
	if (!baseline) return toResult(subject, toFindings(problems));
	const { left, ...counts } = baseline.apply(own, problems, isChecked);
	return { ...toResult(subject, toFindings(left)), baseline: counts };
}
