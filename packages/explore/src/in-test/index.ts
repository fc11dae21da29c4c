/** The explorer in a test's own process. */
import { inspect } from "node:util";
import type { FakePi } from "@pi-testkit/harness";
import { distinct } from "../core/data.ts";
import { type Finding, mergeFindings, placesOf, type Reproduction } from "../core/finding.ts";
import { checkConditions, type Step } from "../core/input.ts";
import { noticedIn } from "../core/noticed.ts";
import { printStep, toTraceFinding } from "../core/print.ts";
import { defineRule, type Rule } from "../core/rule.ts";
import { createRegistry, moveOf, type Run, type Runner, unusedIn } from "../core/run.ts";
import { RULES } from "../rules/index.ts";
import { runInput, type Subject, withSession } from "../run/index.ts";
import { judgeOnce } from "../search/findings.ts";
import { search } from "../search/index.ts";
import { subjectOf, wordsOf } from "./subject.ts";
import type { Explored, ExploreFinding, ExploreOptions, ExplorerWorld, ReproduceOptions } from "./types.ts";

export type { ExploreFinding, ExploreOptions, ReproduceOptions } from "./types.ts";

const ofCaller = defineRule({
	id: "invariant",
	severity: "error",
	fix: "Keep the invariant true after these steps.",
	invariant: ({ broken }) =>
		broken ? [{ ...broken.place, message: broken.message, subject: broken.place ? undefined : "invariant" }] : [],
});

const rules: readonly Rule[] = [...RULES, ofCaller];

/** With the option `mode`, an input for another mode is not run. */
function runnerOf(subject: Subject): Runner {
	return async (input) => {
		const modes = distinct([subject.options.mode ?? [], input.conditions.mode ?? []].flat());
		if (modes.length > 1) return { input, outcomes: [], registry: createRegistry(), modules: [] };
		return (await runInput(subject, input)).run;
	};
}

async function toExploreFinding(subject: Subject, finding: Finding): Promise<ExploreFinding> {
	const { rule, severity, fix, extension, file = extension, line } = finding;
	const reproduction = finding.reproduction as Reproduction;
	const { journal, saveTrace, mask } = await runInput(subject, reproduction);
	const places = distinct(placesOf(finding).map(({ file, line }) => ({ file, line })));
	const shown = {
		...{ rule, severity, message: mask(finding.message), fix },
		...(file && { file }),
		...(line && { line }),
		...(places.length > 1 && { places }),
		...reproduction,
	};
	const findings = [toTraceFinding(finding, subject.roots[0])];
	return Object.defineProperties(shown, {
		journal: { value: journal },
		saveTrace: { value: (path: string) => saveTrace(path, { findings }) },
	}) as ExploreFinding;
}

/** Notes are left out, so that a test can expect no findings. */
function present(subject: Subject, findings: readonly Finding[]): Promise<ExploreFinding[]> {
	const problems = mergeFindings(findings).filter(({ severity }) => severity !== "note");
	return Promise.all(problems.map((finding) => toExploreFinding(subject, finding)));
}

/**
 * Looks for bugs in extensions with no test written, by the search that `pi-testkit check` makes. It takes seconds, so
 * give the test a longer timeout.
 *
 * @example
 * const { findings } = await explore({ extensions: [myExtension] });
 * expect(findings).toEqual([]);
 */
export async function explore({ seed = 1, runs, invariant, ...options }: ExploreOptions = {}): Promise<Explored> {
	if (!Number.isSafeInteger(seed)) throw new TypeError(`The option seed must be a whole number, not ${inspect(seed)}.`);
	if (runs !== undefined && (!Number.isSafeInteger(runs) || runs < 0))
		throw new TypeError(`The option runs must be a whole number from 0, not ${inspect(runs)}.`);
	if (!options.extensions?.length && !options.packages?.length && !options.files && !options.settings)
		throw new TypeError(
			"There is nothing to explore. Give extensions or packages: explore({ extensions: [myExtension] })",
		);
	const subject = await subjectOf(options, invariant);
	const plan = { rules, seed, explores: true, randomRuns: runs, words: wordsOf(options) };
	const { findings, exercised, coverage } = await search(runnerOf(subject), plan);
	return { findings: await present(subject, findings), exercised, coverage };
}

/** Why a run says nothing about its steps. */
function findObstacle({ input, outcomes }: Run): string | undefined {
	const [start] = outcomes;
	const failure = start?.faults.find(({ code }) => code === "load-failed" || code === "not-found");
	if (!start || failure || start.refusal) return `Pi did not start. ${failure?.message ?? start?.refusal ?? ""}`;
	if (!start.callbacks.some(({ callback }) => callback.kind === "factory"))
		return "Pi loaded no extension. Check the paths in the options, and the pi field of the package.";
	const refused = outcomes.find(({ refusal }) => refusal);
	if (refused) return `Pi refused the step ${moveOf(refused).map(printStep).at(-1)}\n${refused.refusal}`;
	const [unused] = outcomes.flatMap(unusedIn);
	if (unused) return `Nothing opened that would take ${printStep(unused)}`;
	const left = input.steps[outcomes.flatMap(moveOf).length];
	return left && `Pi had ended, or was stuck, before the step ${printStep(left)}`;
}

type Steps = (pi: FakePi, world: ExplorerWorld) => unknown;

async function runSteps(
	{ conditions = {}, invariant, ...options }: ReproduceOptions,
	steps: Steps | undefined,
): Promise<[Subject, Run]> {
	checkConditions(conditions);
	const subject = await subjectOf(options, invariant);
	const hasTerminal = conditions.terminal !== undefined || String(steps).includes("pressInNextScreen");
	const { run } = await withSession(subject, conditions, hasTerminal, async ({ instance, step }) => {
		const perform = (given: Step): Promise<never> => step(given) as Promise<never>;
		const withValue = (type: Step["type"]) => (value?: unknown) =>
			perform({ type, ...(value !== undefined && { value }) } as Step);
		const world: ExplorerWorld = {
			answer: (kind, value) => perform({ type: "answer", kind, value }),
			pressInNextScreen: withValue("pressInNextScreen"),
			interruptNext: withValue("interruptNext"),
			doNextDuringRun: withValue("doNextDuringRun"),
			doNextInOtherPi: withValue("doNextInOtherPi"),
			passSeconds: withValue("passSeconds"),
			damageFile: withValue("damageFile"),
			activateTool: withValue("activateTool"),
			drawRenderers: withValue("drawRenderers"),
			sendMessage: (message, given) => perform({ type: "sendMessage", message, options: given }),
			navigate: (entry) => perform({ type: "navigate", entry }),
			fork: (entry) => perform({ type: "fork", entry }),
		};
		if (instance) await steps?.(instance.through(perform), world);
	});
	return [subject, run];
}

/**
 * Does some steps in the explorer's world, and resolves to what a user or the model would notice of the last one, by
 * the names that `pi-testkit diff` gives. What shutdown adds is under names that end in ` at shutdown`.
 *
 * @example
 * const seen = await observe({ extensions: [todo] }, (pi) => pi.command("/todo"));
 * expect(seen.notification).toBe("Nothing to do.");
 */
export async function observe(
	options: Omit<ReproduceOptions, "invariant">,
	steps?: (pi: FakePi, world: ExplorerWorld) => unknown,
): Promise<Record<string, string>> {
	const [, run] = await runSteps(options, steps);
	const last = run.outcomes.findLastIndex(({ step }) => step.type !== "quit");
	// A step that Pi refuses, or one extension of several that doesn't load, may be the very thing to observe.
	const obstacle = findObstacle({ ...run, input: { conditions: {}, steps: [] }, outcomes: run.outcomes.slice(0, 1) });
	if (obstacle && !run.outcomes[0]?.callbacks.some(({ error }) => !error)) throw new Error(obstacle);
	return Object.assign({}, ...noticedIn(run).slice(last));
}

/**
 * Does some steps in the explorer's world, and resolves to what its rules find. `--write-tests` writes such calls.
 * It rejects if the package doesn't load, or Pi refuses a step.
 */
export async function reproduce(
	options: ReproduceOptions,
	steps?: (pi: FakePi, world: ExplorerWorld) => unknown,
): Promise<ExploreFinding[]> {
	const [subject, run] = await runSteps(options, steps);
	const obstacle = findObstacle(run);
	if (obstacle) throw new Error(obstacle);
	const strings = new Set([...run.modules.flatMap((module) => module.strings), ...wordsOf(options)]);
	const known = { registry: run.registry, strings, uses: [], changes: [], traits: {} };
	return present(subject, await judgeOnce(run, { rules, known, run: runnerOf(subject) }));
}
