/** The search: it runs inputs, keeps those that reach something new, and has the rules judge each run. */
import { inTurn } from "../core/data.ts";
import type { Finding } from "../core/finding.ts";
import type { Input } from "../core/input.ts";
import type { Knowledge, Use } from "../core/knowledge.ts";
import type { Rule } from "../core/rule.ts";
import type { Run, Runner } from "../core/run.ts";
import { createChance } from "../core/values.ts";
import { type Coverage, createTally, type Weights } from "./coverage.ts";
import { createExercise, type Exercised } from "./exercised.ts";
import { addCases, confirmAll } from "./findings.ts";
import { type Candidate, createFrontier } from "./frontier.ts";
import { type Case, judgeRelation, judgeRun } from "./judge.ts";
import { mutate } from "./mutate.ts";
import { lifecycles, variations } from "./seeds.ts";
import { workOf, workOfLoad } from "./work.ts";

export interface SearchOptions {
	readonly rules: readonly Rule[];
	readonly seed: number;
	/** `false` runs only what any user does in a session, and none of the package's tools and commands. */
	readonly explores: boolean;
	/** Work beyond the usual, in steps. The search then doesn't end early. */
	readonly extraWork?: number;
	/** The share of the usual work that may be done. 1 by default. */
	readonly effort?: number;
	/** The number of random inputs. By default they go on for as long as they find something. */
	readonly randomRuns?: number;
	/** For commands whose code has no counters. */
	readonly words?: readonly string[];
	/** The search leans towards the code that weighs more. Once the heaviest has all run, it goes on as long again. */
	readonly weights?: Weights;
	/** Told of the share of statements that have run, in steps of ten per cent. */
	onProgress?(percent: number): void;
}

export interface Exploration {
	/** Confirmed, and not yet merged. */
	readonly findings: readonly Finding[];
	readonly coverage: Coverage;
	readonly exercised: Exercised;
	readonly known: Knowledge;
}

/** This many inputs run at once. It is fixed, and each is learnt from in turn, so the cores don't change the result. */
const WINDOW = 4;

const WORK = { least: 400, perRoot: 155, perStatement: 1.5, most: 14_000 };
/** For the rules' own inputs, beside the budget: those for what the leads reached, and for what was reached later. */
const WORK_OF_RULES = { first: 1600, later: 400 };
/** The search ends after this many runs that reach nothing new: more, the more statements have not run. */
const PATIENCE = { least: 3, perStatement: 1 / 8, most: 60 };
/** For one finding. When either is used up, the shortest input so far stands. */
const SHRINKING = { attempts: 24, work: 400 };
/** How much of the budget may be used up when each part ends. Many seeds leave the leads their turn only later. */
const SHARE = { seeds: 0.8, leads: 0.75, random: 1 };

/** By the statements that have not run, so it shrinks as the search succeeds. The last few are the dearest to reach. */
const workFor = (left: number): number =>
	Math.min(Math.max(WORK.least, Math.sqrt(left) * WORK.perRoot + left * WORK.perStatement), WORK.most);

/** Starts something on the Pis, and resolves to the way to learn from it. */
type Job = () => Promise<() => void>;

export async function search(runner: Runner, options: SearchOptions): Promise<Exploration> {
	const { rules, explores, effort = 1, extraWork = 0, randomRuns } = options;
	const tally = createTally(options.weights);
	const frontier = createFrontier(tally, options.words ?? []);
	const { known } = frontier;
	const exercise = createExercise();
	const cases = new Map<unknown, Case[]>();
	const given = new Set<string>();
	const chance = createChance(options.seed);
	let [work, fruitless, percent, isBlocked] = [0, 0, 0, false];
	/** The work that doesn't count against the budget, and where the search ends once it has reached what weighs most. */
	let [free, end] = [Infinity, Infinity];

	const budget = (share: number) => (): number => {
		const { statements, covered } = tally.totals();
		return Math.min(free + (workFor(statements - covered) * effort + extraWork) * share, end);
	};

	/** Many relations have a side in common, such as a session in which nothing was done. */
	const sides = new Map<string, Promise<Run>>();
	function runSide(input: Input): Promise<Run> {
		const key = JSON.stringify(input);
		if (!sides.has(key)) sides.set(key, runner(input));
		return sides.get(key) as Promise<Run>;
	}

	function learn(candidate: Candidate, run: Run): void {
		tally.add(run.modules);
		const hasGained = frontier.learn(candidate, run);
		fruitless = hasGained ? 0 : fruitless + 1;
		work += workOf(run, tally.totals().statements);
		if (free < Infinity && tally.hasArrived()) end = Math.min(end, work * 2 + WORK.least);
		exercise.add(run);
		const shown = judgeRun(rules, run, known);
		addCases(cases, shown);
		isBlocked ||= shown.some(({ finding }) => finding.evidence?.isFatal);
		const { statements, covered } = tally.totals();
		const reached = Math.floor((covered / statements) * 10) * 10;
		if (explores && reached > percent) options.onProgress?.(reached);
		percent = Math.max(percent, reached || 0);
	}

	const toRun =
		(candidate: Candidate): Job =>
		async () => {
			const run = await runner(candidate.input);
			return () => learn(candidate, run);
		};

	/** Does what `next` gives, until it has nothing more or the work has come to its limit. */
	async function drive(next: () => Job | undefined, limit = (): number => Infinity): Promise<void> {
		const going: Promise<() => void>[] = [];
		for (;;) {
			while (going.length < WINDOW && !isBlocked && work < limit()) {
				const started = next()?.();
				if (!started) break;
				// Its failure is thrown when its turn comes.
				started.catch(() => {});
				going.push(started);
			}
			const first = going.shift();
			if (!first) return;
			(await first)();
		}
	}
	const driveAll = (jobs: Job[], limit?: () => number): Promise<void> => drive(() => jobs.shift(), limit);
	const isUntried = (input: unknown): boolean => given.size < given.add(JSON.stringify(input)).size;
	const toRunAll = (inputs: readonly Input[]): Job[] => inputs.filter(isUntried).map((input) => toRun({ input }));

	/** The other worlds, and the rules' own inputs, for these uses. */
	function jobsFor(uses: readonly Use[]): Job[] {
		const some = { ...known, uses };
		const comparisons = rules.flatMap((rule) =>
			(rule.relations ?? []).map((relation, index) =>
				relation
					.tries(some)
					.filter((input) => isUntried([rule.id, index, input]))
					.map(
						(input): Job =>
							async () => {
								const runs: Run[] = [];
								const shown = await judgeRelation(rule, relation, input, async (side) => {
									const at = runs.length++;
									runs[at] = await runSide(side);
									return runs[at];
								});
								return () => {
									for (const run of runs) if (isUntried(run.input)) learn({ input: run.input }, run);
									addCases(cases, shown);
								};
							},
					),
			),
		);
		const ofRules = inTurn([...rules.map((rule) => toRunAll(rule.tries?.(some) ?? [])), ...comparisons]);
		return inTurn([toRunAll(variations(some)), ofRules]);
	}

	/** Code that is reached and not judged finds nothing, so this takes no work from the search, nor the search from it. */
	async function judge(uses: readonly Use[], allowed: number): Promise<void> {
		const began = work;
		const limit = began + allowed * effort;
		await driveAll(jobsFor(uses), () => Math.min(limit, end));
		free += work - began;
	}

	const jobOf = (candidate: Candidate | undefined): Job | undefined => candidate && toRun(candidate);
	const nextLead = (): Job | undefined => jobOf(frontier.take());

	await driveAll(toRunAll([{ conditions: {}, steps: [] }]));
	await driveAll(toRunAll(lifecycles(known.registry)));
	if (explores && known.uses.length > 0) {
		free = work;
		await drive(() => jobOf(frontier.takeSeed()), budget(SHARE.seeds));
		await drive(nextLead, budget(SHARE.leads));
		const tried = known.uses.length;
		await judge([...known.uses], WORK_OF_RULES.first);
		let random = 0;
		fruitless = 0;
		function nextRandom(): Job | undefined {
			const { statements, covered } = tally.totals();
			const patience =
				extraWork > 0
					? Infinity
					: Math.min(PATIENCE.least + (statements - covered) * PATIENCE.perStatement, PATIENCE.most);
			if (Object.values(known.registry).every((kind) => Object.keys(kind).length === 0)) return undefined;
			if (randomRuns === undefined ? fruitless >= patience : random >= randomRuns) return undefined;
			random++;
			return toRun({ input: mutate(known, () => frontier.pickUse(chance), chance) });
		}
		// Leads that keep coming to nothing give way to chance.
		await drive(
			() => (fruitless % 3 === 2 ? (nextRandom() ?? nextLead()) : (nextLead() ?? nextRandom())),
			budget(SHARE.random),
		);
		if (randomRuns !== undefined) await drive(nextRandom);
		await judge(known.uses.slice(tried), WORK_OF_RULES.later);
	}
	const [coverage, exercised] = [tally.report(), exercise.report(known.registry)];
	const attempts = Math.min(SHRINKING.attempts, Math.ceil(SHRINKING.work / workOfLoad(coverage.statements)));
	const findings = await confirmAll(cases, { rules, known, run: runner }, explores ? attempts : 0);
	return { findings, coverage, exercised, known };
}
