/** The explorer in a test's own process. */
import { inspect } from "node:util";
import type { FakePi } from "@pi-testkit/harness";
import { mergeCrashes } from "../probe/core/bad-state.ts";
import type { Step } from "../probe/core/scenario.ts";
import type { Observation } from "../probe/core/types.ts";
import { runExplorer, type Shown } from "../probe/engine.ts";
import { saveTraceOf, toReproduction } from "../probe/print.ts";
import { startTrial } from "../probe/trial/index.ts";
import { checkConditions } from "../probe/trial/world.ts";
import { RULES } from "../rules/index.ts";
import { subjectOf } from "./subject.ts";
import type { Explored, ExploreFinding, ExploreOptions, ExplorerWorld, ReproduceOptions } from "./types.ts";

export type { ExploreFinding, ExploreOptions, ReproduceOptions } from "./types.ts";

function placeOf({ extension, file = extension, line }: Observation): Pick<ExploreFinding, "file" | "line"> {
	return { ...(file && { file }), ...(line && { line }) };
}

function toFinding(shown: Shown): ExploreFinding {
	const { observation, scenario, recording } = shown;
	const { withheld, message, sameState = [] } = observation;
	const id = withheld ? (withheld.kind === "program" ? "program-missing" : "probe-limited") : observation.rule;
	const rule = RULES.find((one) => one.id === id);
	const described = rule?.describe?.(observation) ?? { message, fix: "Keep the invariant true after these steps." };
	const severity = described.severity ?? rule?.severity ?? "error";
	const finding = {
		rule: rule?.id ?? "invariant",
		...described,
		severity,
		...placeOf(observation),
		...(sameState.length > 0 && { places: [observation, ...sameState].map(placeOf) }),
		...toReproduction(scenario),
	};
	return Object.defineProperties(finding, {
		journal: { value: recording.journal },
		saveTrace: { value: (path: string) => saveTraceOf(shown, path) },
	}) as ExploreFinding;
}

function toFindings(all: readonly Shown[]): ExploreFinding[] {
	const isEffect = ({ observation: other }: Shown): boolean =>
		all.some(({ observation }) =>
			RULES.find(({ id }) => id === observation.rule)?.explainsObserved?.(observation, other),
		);
	const causes = new Map(all.filter((one) => !isEffect(one)).map((one) => [one.observation.key, one]));
	const merged = mergeCrashes([...causes.values()].map(({ observation }) => observation));
	return merged.map((observation) => toFinding({ ...(causes.get(observation.key) as Shown), observation }));
}

/**
 * Looks for bugs in extensions with no test written. It uses all that they register, in each mode and in a world that
 * goes wrong, and then runs random sequences. It takes seconds, so give the test a longer timeout.
 *
 * @example
 * const { findings } = await explore({ extensions: [myExtension], seed: 1, runs: 50 });
 * expect(findings).toEqual([]);
 */
export async function explore({ seed = 1, runs = 20, invariant, ...options }: ExploreOptions = {}): Promise<Explored> {
	if (!Number.isSafeInteger(seed)) throw new TypeError(`The option seed must be a whole number, not ${inspect(seed)}.`);
	if (!Number.isSafeInteger(runs) || runs < 0)
		throw new TypeError(`The option runs must be a whole number from 0, not ${inspect(runs)}.`);
	if (!options.extensions?.length && !options.packages?.length && !options.files && !options.settings)
		throw new TypeError(
			"There is nothing to explore. Give extensions or packages: explore({ extensions: [myExtension] })",
		);
	const { findings, exercised } = await runExplorer(await subjectOf(options, invariant), { seed, runs });
	return { findings: toFindings(findings), exercised };
}

/**
 * Does some steps in the explorer's world, and resolves to what its rules find. `--write-tests` writes such calls.
 * A step that Pi refuses resolves to undefined, as the explorer goes on after one.
 */
export async function reproduce(
	{ conditions = {}, invariant, ...options }: ReproduceOptions,
	steps?: (pi: FakePi, world: ExplorerWorld) => unknown,
): Promise<ExploreFinding[]> {
	checkConditions(conditions);
	const trial = await startTrial(await subjectOf(options, invariant), conditions);
	const done: Step[] = [];
	async function perform(step: Step): Promise<never> {
		done.push(step);
		return (await trial.step(step)).value as never;
	}
	const withValue = (type: Step["type"]) => (value?: unknown) =>
		perform({ type, ...(value !== undefined && { value }) } as Step);
	const world: ExplorerWorld = {
		answer: (kind, value) => perform({ type: "answer", kind, value }),
		pressInNextScreen: withValue("pressInNextScreen"),
		interruptNext: withValue("interruptNext"),
		doNextInOtherPi: withValue("doNextInOtherPi"),
		passSeconds: withValue("passSeconds"),
		damageFile: withValue("damageFile"),
		activateTool: withValue("activateTool"),
		drawRenderers: withValue("drawRenderers"),
		sendMessage: (message, given) => perform({ type: "sendMessage", message, options: given }),
		navigate: (entry) => perform({ type: "navigate", entry }),
		fork: (entry) => perform({ type: "fork", entry }),
	};

	const [outcome] = await Promise.allSettled([
		(async () => trial.instance && steps?.(trial.instance.through(perform), world))(),
	]);
	const { found, recording } = await trial.end();
	if (outcome.status === "rejected") throw outcome.reason;
	return toFindings(
		[...found.values()].map(({ observation, steps: count }) => ({
			observation: { ...observation, withheld: undefined },
			scenario: { conditions, steps: done.slice(0, count) },
			recording,
		})),
	);
}
