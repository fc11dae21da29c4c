/** `pi-testkit diff`: what an upgrade of Pi, or a change to a package, does to the package's behaviour. */
import { join } from "node:path";
import { distinct, phraseOf } from "@pi-testkit/explore";
import { explain, exploreVersions, findChanges, replay, type Sides } from "@pi-testkit/explore/compare";
import { type Bench, createBench } from "../bench.ts";
import { inspect } from "../examine.ts";
import { judge } from "../judge.ts";
import { choosePis, type PiChoice, readHostPackages } from "../pi/versions.ts";
import { runnableOf } from "../probe.ts";
import type { Finding } from "../report/schema.ts";
import { createSourceMaps } from "../report/source-maps.ts";
import { lackingPackages } from "../rules/core/imports.ts";
import type { Companion } from "../rules/core/rule.ts";
import { ignoredByManifest, withDefaults } from "../settings.ts";
import { createScratch, type Scratch } from "../system/cleanup.ts";
import { CheckError } from "../system/error.ts";
import { relativePath } from "../system/paths.ts";
import { readText } from "../system/text.ts";
import { lend } from "../targets/loans.ts";
import { findBlocking } from "../targets/obstacle.ts";
import { resolveTarget, type Target } from "../targets/resolve.ts";
import { createStager } from "../targets/stage.ts";
import type { Staged } from "../targets/staged.ts";
import { findUnbuilt, resolveBases } from "./base.ts";
import { readChangelog } from "./changelog.ts";
import { type Presenting, present } from "./present.ts";
import { type Running, startRunning } from "./running.ts";
import type { DiffOptions, DiffReport, DiffResult } from "./types.ts";

export { differs, formatDiff, formatDiffGithub, formatDiffSummary } from "./report.ts";
export type { DiffOptions } from "./types.ts";

type Context = Omit<Presenting, "drafts"> & { readonly bench: Bench };

const START = { conditions: {}, steps: [] };

function refuseUnbuilt({ target }: Staged, file: string, isBase: boolean): never {
	const remedy = isBase
		? "Give --base a published version (npm:name@version), a .tgz, or a checkout that you have built."
		: "Build it first.";
	throw new CheckError(`${target.label} needs a build, which diff doesn't run: it has no ${file}. ${remedy}`);
}

async function open(staged: Staged, bench: Bench, isBase = false): Promise<Companion> {
	const { label } = staged.target;
	const obstacle = findBlocking(staged.obstacles);
	if (obstacle) throw new CheckError(`${label} can't be installed (${obstacle.detail}). Run pi-testkit check on it.`);
	const subject = { ...staged, ...(await inspect(staged, bench)) };
	const unbuilt = findUnbuilt(subject);
	return unbuilt ? refuseUnbuilt(staged, unbuilt, isBase) : subject;
}

/** The file of a dependency's build that a failure to load names. */
function unbuiltIn(failure = ""): string | undefined {
	const [, missing = ""] = /(?:Cannot find module|ENOENT)[^']*'([^']+)'/.exec(failure) ?? [];
	return /node_modules[\\/](.+[\\/](?:dist|build)[\\/].+)/.exec(missing)?.[1];
}

/** Two sides that don't load would be found alike, and a base that lacks a dependency's build would differ in all. */
async function assertComparable(sides: Context["sides"], hasBase: boolean): Promise<void> {
	const starts = await Promise.all(sides.map(async ({ side }) => (await side.see(START))[0]));
	const [before, after] = starts.map((start) => start?.noticed["fault load-failed"]);
	const [old, own] = [unbuiltIn(before), unbuiltIn(after)];
	if (hasBase && old && own) refuseUnbuilt(sides[1].subject, own, false);
	if (hasBase && old && !after) refuseUnbuilt(sides[0].subject, old, true);
	const count = (text = ""): number => text.split("\n").filter(Boolean).length;
	const isEmpty = ({ subject: { discovered } }: Running, failures?: string): boolean =>
		count(failures) >= discovered.extensions.length && (!!failures || Object.values(discovered).flat().length === 0);
	if (!isEmpty(sides[0], before) || !isEmpty(sides[1], after)) return;
	throw new CheckError(
		`Pi loads nothing of ${sides[1].subject.target.label} on either side. Run pi-testkit check on it.`,
	);
}

async function conclude(compared: Sides, context: Context): Promise<DiffResult> {
	const { sides, names, bench } = context;
	const { target, origin } = sides[1].subject;
	bench.onProgress(`Running the same inputs on ${names.before} and ${names.after}`);
	const { inputs, symptoms, fatal } = await replay(compared);
	if (symptoms.length > 0) bench.onProgress("Confirming what differs, and shortening its steps");
	const drafts = bench.scratch.folder("pages");
	const differences = [];
	const { differences: found, isCut } = await explain(compared, symptoms);
	if (fatal && found.length === 0) {
		const remedy = "Run pi-testkit check on it. If that step only takes long, raise --timeout.";
		throw new CheckError(
			`${target.label} blocks or ends Pi ${phraseOf(fatal)}, so not all could be compared. ${remedy}`,
		);
	}
	for (const one of found) differences.push(await present(one, { ...context, drafts }));
	const folder = origin && (relativePath(process.cwd(), origin) || ".");
	return { target: target.label, folder, ...names, differences, inputs, ...((isCut || fatal) && { isCut: true }) };
}

async function compareVersions(old: Staged, own: Staged, bench: Bench): Promise<DiffResult> {
	const subjects = [await open(old, bench, true), await open(own, bench)] as const;
	// What only one side lacks is a difference. What both lack would hide all others.
	const lacking = [...new Set(lackingPackages(subjects[0])).intersection(new Set(lackingPackages(subjects[1])))];
	for (const side of subjects) lend(lacking, { ...side, origin: own.origin }, side.host.folder);
	const [olds, news] = subjects.map(({ root, modules }, at) => {
		const { files } = runnableOf(subjects[at] as Companion);
		const readable = modules.filter(({ file, isTooLarge }) => files.includes(file) && !isTooLarge);
		return new Map(readable.map(({ file }) => [file, readText(join(root, file))]));
	});
	const changes = findChanges(olds ?? new Map(), news ?? new Map());
	const sides = [startRunning(subjects[0], bench, changes[0]), startRunning(subjects[1], bench, changes[1])] as const;
	const [before, after] = [sides[0].side, sides[1].side];
	const names = { before: old.target.label, after: own.target.label };
	try {
		await assertComparable(sides, true);
		await exploreVersions({ before, after }, bench.seed, (side, percent) =>
			bench.onProgress(`Exploring ${side === after ? names.after : names.before}: ${percent}% of its code has run`),
		);
		const result = await conclude({ before, after }, { ...bench, bench, sides, names });
		const statements = [...after.reach(), ...before.reach().filter(({ change }) => change.isRemoval)];
		const { toSource } = createSourceMaps(subjects[1]);
		const unrun = distinct(
			after.reach().filter(({ hasRun }) => !hasRun),
			({ change }) => change,
		);
		const missed = unrun.map(({ file, line }) => toSource({ file, line }));
		const covered = statements.filter(({ hasRun }) => hasRun).length;
		return { ...result, changed: { statements: statements.length, covered, missed } };
	} finally {
		await Promise.all(sides.map((side) => side.stop()));
	}
}

/** Each Pi gets a whole check, for its findings. The searches are alike until the Pis differ, so little is run again. */
async function comparePis(own: Staged, benches: readonly [Bench, Bench]): Promise<DiffResult> {
	const [old, bench] = benches;
	const sides = [startRunning(await open(own, old), old), startRunning(await open(own, bench), bench)] as const;
	async function findingsOn(at: 0 | 1): Promise<Finding[]> {
		const ignored = ignoredByManifest(own.manifest, own.target.label);
		const checking = { ...benches[at], writeTraces: undefined, onRun: sides[at].side.add };
		const { findings } = await judge({ own, ignored, clone: undefined, companions: [], baseline: undefined }, checking);
		// The cost of imports is measured against each Pi's own, so that finding may come or go with no change.
		const steady = findings.filter(({ rule, steps }) => rule !== "start-slow" || steps);
		return steady.filter(({ severity, rule }) => severity !== "note" || rule === "api-mismatch");
	}
	try {
		const [olds, news] = [await findingsOn(0), await findingsOn(1)];
		await assertComparable(sides, false);
		const names = { before: `Pi ${sides[0].subject.host.version}`, after: `Pi ${sides[1].subject.host.version}` };
		const compared: Sides = { before: sides[0].side, after: sides[1].side, bare: [sides[0].bare, sides[1].bare] };
		const result = await conclude(compared, { ...bench, bench, sides, names });
		const isSame = (a: Finding, b: Finding): boolean =>
			a.id === b.id || (a.rule === b.rule && a.file === b.file && a.line !== undefined && a.line === b.line);
		const only = (these: Finding[], those: Finding[]) => these.filter((a) => !those.some((b) => isSame(a, b)));
		const findings = { came: only(news, olds), went: only(olds, news) };
		return { ...result, findings, changelog: readChangelog(sides[0].subject, sides[1].subject) };
	} finally {
		await Promise.all(sides.map((side) => side.stop()));
	}
}

/** One Pi with a base, and otherwise two. A single `--pi` is compared with the installed one. */
async function choose({ pi = [], base, onProgress = () => {} }: DiffOptions, scratch: Scratch): Promise<PiChoice[]> {
	if (pi.length > (base === undefined ? 2 : 1))
		throw new CheckError("Compare either two Pis, with --pi twice, or two versions of the package, with --base.");
	const wanted =
		pi.length === 0 || (pi.length === 1 && base === undefined)
			? [[], ...pi.map((one) => [one])]
			: pi.map((one) => [one]);
	const choices: PiChoice[] = [];
	for (const one of wanted) choices.push(...(await choosePis(one, scratch, onProgress)));
	return choices;
}

/** Rejects with a `CheckError` when it can't compare. */
export async function diffPackage(label: string, { base, ...options }: DiffOptions): Promise<DiffReport> {
	const settings = withDefaults(options);
	const targets = resolveTarget(label);
	const scratch = createScratch();
	let benches: Bench[] = [];
	try {
		const pis = await choose({ ...settings, base }, scratch);
		const [first, second] = pis as [PiChoice, PiChoice?];
		const bases = second ? [] : await resolveBases(targets, base, scratch);
		const hostPackages = (): string[] => pis.flatMap(readHostPackages);
		const { stage } = createStager({ scratch, hostPackages, onProgress: settings.onProgress });
		benches = pis.map((pi) => createBench(pi, scratch, settings));

		async function compare(target: Target, earlier: Target | string | undefined): Promise<DiffResult> {
			const skip = (before: string, after: string, skipped: string): DiffResult => ({
				...{ target: target.label, before, after, skipped },
				...{ differences: [], inputs: 0 },
			});
			const [pi, lack] = [`Pi ${first.version}`, `${earlier} has no package ${target.label}.`];
			if (second?.version === first.version) return skip(pi, pi, `Both sides are ${pi}.`);
			if (typeof earlier === "string" && targets.length === 1)
				throw new CheckError(`${lack} Give --base a version that has it.`);
			if (typeof earlier === "string") return skip(earlier, target.label, lack);
			for (const bench of benches) bench.process();
			if (!earlier) return comparePis(await stage(target), benches as [Bench, Bench]);
			// A folder that is compared with itself is installed twice too.
			const apart = createStager({ scratch, hostPackages, onProgress: settings.onProgress });
			return compareVersions(await apart.stage(earlier), await stage(target), benches[0] as Bench);
		}
		const results: DiffResult[] = [];
		for (const [at, target] of targets.entries()) results.push(await compare(target, bases[at]));
		return { schemaVersion: 1, results };
	} finally {
		await Promise.all(benches.map((bench) => bench.close()));
		scratch.remove();
	}
}
