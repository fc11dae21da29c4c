/** The explorer: it runs scenarios, learns from them, and makes sure of what they show. */
import type { Exercised, Registered } from "./core/exercised.ts";
import type { Knowledge } from "./core/knowledge.ts";
import type { Scenario } from "./core/scenario.ts";
import { type Observation, rankOf } from "./core/types.ts";
import { STAGES, type Stage } from "./plan/index.ts";
import { learnFrom, learnRegistrations } from "./plan/learn.ts";
import { planLifecycle } from "./plan/lifecycle.ts";
import { planRandom } from "./plan/random.ts";
import { toReproduction } from "./print.ts";
import { shrink } from "./shrink.ts";
import { type Recording, runTrial, type TrialResult } from "./trial/index.ts";
import type { Subject } from "./trial/subject.ts";
import { type Claim, type Replay, verify } from "./verify.ts";

export interface EngineOptions {
	readonly seed: number;
	/** The number of random sequences. */
	readonly runs: number;
	/** From this time on, by `Date.now()`, no further scenario of the explorer's begins. */
	readonly deadline?: number;
	/** Told of an observation at once, and again whenever more is known of it. */
	onObserved?(observation: Observation): void;
	onStage?(message: string): void;
	/** The scenarios that run none of the package's tools and commands are over. */
	onLifecycleDone?(): void;
}

/** A claim that holds, with the shortest trial that showed it. */
export interface Shown extends Claim {
	readonly recording: Recording;
}

export interface Exploration {
	readonly findings: readonly Shown[];
	readonly exercised: Exercised;
	/** The stages that the deadline cut short. */
	readonly skipped: readonly string[];
}

interface Case extends Shown {
	readonly isConfirmed: boolean;
}

/** A scenario goes on in a new Pi after a step that ended or blocked it, at most this often. */
const MAX_RESUMES = 8;
/** Something that didn't hold is looked into again this often, as other conditions may be real ones. */
const MAX_DOUBTS = 3;

function summarize(known: Knowledge, runs: number, steps: number): Exercised {
	const having = (isReached: boolean): Registered => {
		const pick = (kind: string, names: Iterable<string>): string[] =>
			[...names].filter((name) => known.reached.has(`${kind} ${name}`) === isReached);
		return {
			tools: pick("tool", known.tools.keys()),
			commands: pick("command", known.commands.keys()),
			shortcuts: pick("shortcut", known.shortcuts),
			events: pick("handler", known.events),
		};
	};
	const reached = having(true);
	return {
		runs,
		steps,
		...reached,
		unreached: having(false),
		alwaysFailed: reached.tools.filter((name) => !known.succeeded.has(name)),
	};
}

export async function runExplorer(given: Subject, options: EngineOptions): Promise<Exploration> {
	const { seed, runs, deadline = Infinity, onObserved, onStage } = options;
	const { known, isExploring, oracles, locator } = given;
	const subject: Subject = {
		...given,
		async afterStep(pi, outcome) {
			learnRegistrations(known, pi, locator.isOwn);
			await given.afterStep?.(pi, outcome);
		},
	};
	const cases = new Map<string, Case>();
	const doubts = new Map<string, number>();
	const replays = new Map<string, TrialResult | undefined>();
	const counts = { runs: 0, steps: 0 };
	const skipped = new Set<string>();
	const isLate = (): boolean => Date.now() > deadline;

	/** Several findings often need the same trial, so one that shows any is kept. */
	async function rerun(scenario: Scenario): Promise<TrialResult | undefined> {
		const key = JSON.stringify(scenario);
		if (replays.has(key)) return replays.get(key);
		const result = await runTrial(given, scenario);
		replays.set(key, result.found.size > 0 ? result : undefined);
		return result;
	}
	const replay: Replay = async (scenario, key) => (await rerun(scenario))?.found.get(key)?.observation;

	function keep(kept: Case): void {
		cases.set(kept.observation.key, kept);
		onObserved?.(kept.observation);
	}

	async function examine(
		scenario: Scenario,
		{ found, history, recording }: TrialResult,
		isLifecycle: boolean,
	): Promise<void> {
		for (const [key, { observation, steps }] of found) {
			const earlier = cases.get(key);
			const modes = [...new Set([...(earlier?.observation.modes ?? []), ...observation.modes])];
			if (earlier) keep({ ...earlier, observation: { ...earlier.observation, modes } });
			const isNews =
				!earlier ||
				rankOf(observation) > rankOf(earlier.observation) ||
				(earlier.observation.withheld && Object.values(scenario.conditions).includes("failing"));
			if (!isNews || (doubts.get(key) ?? 0) >= MAX_DOUBTS) continue;
			doubts.set(key, (doubts.get(key) ?? 0) + 1);
			const isConfirmed = isExploring && (await replay(scenario, key)) !== undefined;
			// What happens only once in a process, such as a warning at the first start, can't be shown again.
			const claim =
				(isConfirmed || isLifecycle) && (await verify({ observation, scenario }, history, replay, isLifecycle));
			if (!claim || (earlier && rankOf(claim.observation) <= rankOf(earlier.observation))) continue;
			const cut = { ...claim.scenario, steps: scenario.steps.slice(0, steps) };
			keep({ observation: { ...claim.observation, modes }, scenario: cut, recording, isConfirmed });
		}
	}

	async function run(scenario: Scenario, isLifecycle = false, resumes = 0): Promise<void> {
		const { conditions, steps } = scenario;
		if (given.options.mode && conditions.mode) return;
		// The package may block or end the process before this trial is over.
		const onFound = ({ observation }: { observation: Observation }): void => {
			if (isLifecycle && !cases.has(observation.key)) onObserved?.(observation);
		};
		const result = await runTrial(subject, scenario, onFound);
		counts.runs++;
		counts.steps += result.stepsDone;
		learnFrom(known, result.history, conditions);
		await examine(scenario, result, isLifecycle);
		const isCutOff = result.stepsDone > 0 && result.stepsDone < steps.length;
		if (isCutOff && !isLifecycle && resumes < MAX_RESUMES && !isLate())
			await run({ conditions, steps: steps.slice(result.stepsDone) }, false, resumes + 1);
	}

	async function runStage(name: string, scenarios: readonly Scenario[]): Promise<void> {
		if (scenarios.length > 0 && !isLate()) onStage?.(name);
		for (const scenario of scenarios) {
			if (isLate()) skipped.add(name);
			else await run(scenario);
		}
	}

	async function shorten({ observation, scenario: long, recording }: Case): Promise<void> {
		const { key, modes, withheld, severity } = observation;
		const rank = rankOf((await replay(long, key)) ?? observation);
		async function shows(scenario: Scenario): Promise<boolean> {
			const again = isLate() ? undefined : await replay(scenario, key);
			return again !== undefined && rankOf(again) >= rank;
		}
		const scenario = await shrink(long, shows);
		const last = replays.get(JSON.stringify(scenario));
		const shown = { ...(last?.found.get(key)?.observation ?? observation), modes, withheld, severity };
		keep({
			observation: { ...shown, reproduction: toReproduction(scenario) },
			scenario,
			recording: last?.recording ?? recording,
			isConfirmed: true,
		});
	}

	const isBlocked = (): boolean => [...cases.values()].some(({ observation }) => observation.rule === "hang");
	await run({ conditions: {}, steps: [] }, true);
	for (const scenario of planLifecycle(known)) if (!isBlocked()) await run(scenario, true);
	options.onLifecycleDone?.();
	if (isExploring && !isBlocked()) {
		const checks = [...oracles].flatMap(([rule, { plan }]): Stage[] => (plan ? [[`for ${rule}`, plan]] : []));
		for (const [name, plan] of [...STAGES, ...checks]) await runStage(name, plan(known));
		if (runs > 0) await runStage(`${runs} random sequences`, await planRandom(known, seed, runs));
	}
	const confirmed = [...cases.values()].filter(({ isConfirmed }) => isConfirmed);
	if (confirmed.length > 0) onStage?.("the shortest steps to each finding");
	for (const one of confirmed) await shorten(one);
	return {
		findings: [...cases.values()],
		exercised: summarize(known, counts.runs, counts.steps),
		skipped: [...skipped],
	};
}
