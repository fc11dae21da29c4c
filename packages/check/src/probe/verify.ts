/** Decides by experiment whether something that a trial showed is the package's fault, or the explorer's own doing. */
import type { Outcome } from "./core/oracle.ts";
import type { Conditions, Scenario } from "./core/scenario.ts";
import type { Observation, Withheld } from "./core/types.ts";

/** Runs a scenario on a fresh Pi, and resolves to the observation with this key, if it shows. */
export type Replay = (scenario: Scenario, key: string) => Promise<Observation | undefined>;

export interface Claim {
	readonly observation: Observation;
	readonly scenario: Scenario;
}

/** A missing program or server may cause these, long after it was asked for. */
const DOUBTED = {
	programs: new Set([
		"load-failed",
		"handler-error",
		"handle-leaked",
		"stale-context",
		"renderer-failed",
		"console-output",
		"tool-error",
	]),
	servers: new Set(["load-failed", "handler-error", "tool-error"]),
};

/** The conditions that no user has: a program that prints `{}`, a variable that is `1`. Failure is not among them. */
function withoutMadeUp({ programs, servers, env: _, files: __, flags, ...real }: Conditions): Conditions {
	const isSwitch = flags && Object.values(flags).every((value) => value === true);
	return {
		...real,
		...(programs === "failing" && { programs }),
		...(servers === "failing" && { servers }),
		...(isSwitch && { flags }),
	};
}

/** Whether it could follow from data that makes no sense to the package. A line that is too wide could not. */
function dependsOnData({ rule, thrown, handle }: Observation): boolean {
	return thrown !== undefined || handle === "child" || rule === "hang" || rule === "drawn-undefined";
}

async function allowForMadeUp({ observation, scenario }: Claim, replay: Replay): Promise<Claim | undefined> {
	const { conditions } = scenario;
	const real = { ...scenario, conditions: withoutMadeUp(conditions) };
	const isMadeUp = Object.keys(real.conditions).length < Object.keys(conditions).length;
	if (!isMadeUp || !dependsOnData(observation)) return { observation, scenario };
	const again = await replay(real, observation.key);
	if (again) return { observation: again, scenario: real };
	// A setting may only have switched on the code that has the bug.
	const isBehindSetting =
		(observation.thrown === "engine" || observation.rule === "renderer-failed") &&
		!conditions.programs &&
		!conditions.servers &&
		!conditions.files;
	return isBehindSetting ? { observation: { ...observation, severity: "warning" }, scenario } : undefined;
}

/** What, if it is there and works, makes the observation go away. */
async function findWithheld(
	{ observation, scenario }: Claim,
	history: readonly Outcome[],
	replay: Replay,
): Promise<Withheld | undefined> {
	const programs = [...new Set(history.flatMap((outcome) => outcome.programs))].slice(0, 3).join(" or ");
	const controls: [applies: unknown, Conditions, Withheld][] = [
		[programs && DOUBTED.programs.has(observation.rule), { programs: "working" }, { kind: "program", name: programs }],
		[programs && observation.thrown === "other", { programs: "endless" }, { kind: "program", name: programs }],
		[
			history.some(({ hosts }) => hosts.length > 0) && DOUBTED.servers.has(observation.rule),
			{ servers: "working" },
			{ kind: "network", name: "a server" },
		],
	];
	for (const [applies, control, withheld] of controls) {
		const conditions = { ...scenario.conditions, ...control };
		if (applies && !(await replay({ ...scenario, conditions }, observation.key))) return withheld;
	}
	return undefined;
}

/**
 * Resolves to the claim as it should be reported, or to nothing if it doesn't hold.
 * @param isLifecycle Only there is it worth a warning that the probe may have been the cause.
 */
export async function verify(
	given: Claim,
	history: readonly Outcome[],
	replay: Replay,
	isLifecycle: boolean,
): Promise<Claim | undefined> {
	const claim = await allowForMadeUp(given, replay);
	if (!claim) return undefined;
	const { observation, scenario } = claim;
	const withheld = observation.withheld ?? (await findWithheld(claim, history, replay));
	if (!withheld) return claim;
	const isFailure = withheld.kind === "program" || withheld.kind === "network";
	if (!isFailure && !isLifecycle) return undefined;
	// A program or server that fails is no limit of the probe's: every user meets one some day.
	const isReal =
		isFailure &&
		(observation.rule === "tool-error" ||
			scenario.conditions[withheld.kind === "program" ? "programs" : "servers"] === "failing");
	return {
		scenario,
		observation: isReal ? { ...observation, withheld: undefined, severity: "warning" } : { ...observation, withheld },
	};
}
