/** Decides by experiment whether a case holds in a world that a user can have, and finds its shortest input. */
import { isRecord, isSame, leavesOf } from "../core/data.ts";
import { type Finding, rankOf } from "../core/finding.ts";
import { type Conditions, type Input, mergeConditions, movesOf, type Step } from "../core/input.ts";
import type { Lack } from "../core/run.ts";
import type { Case } from "./judge.ts";

/** Runs an input, and resolves to the case with the same cause, if that shows. */
export type Replay = (input: Input) => Promise<Case | undefined>;

/** Without the data that the explorer made up, such as a reply of `{}`. A program or server that fails is none. */
function withoutMadeUp({ conditions, steps }: Input): Input {
	const { programs, servers, flags, outputs, responses, modelSays, env, files, ...real } = conditions;
	const isReal = (state: string | undefined): boolean => state === "failing" || state === "slow";
	const switches = Object.entries(flags ?? {}).filter(([, value]) => value === true);
	return {
		conditions: mergeConditions(real, {
			programs: isReal(programs) ? programs : undefined,
			servers: isReal(servers) ? servers : undefined,
			flags: switches.length > 0 ? Object.fromEntries(switches) : undefined,
		}),
		steps: steps.filter(({ type }) => type !== "damageFile"),
	};
}

/** Whether all of the input is something that users have. */
export function isReal(input: Input): boolean {
	const real = withoutMadeUp(input);
	return leavesOf(real).length === leavesOf(input).length;
}

function without<Whole extends object>(whole: Whole, name: string): Whole {
	return Object.fromEntries(Object.entries(whole).filter(([key]) => key !== name)) as Whole;
}

/** Each list with a half, a quarter and at last one of its items left out. */
function* shorterLists<Item>(items: readonly Item[]): Generator<Item[]> {
	for (let size = Math.ceil(items.length / 2); size > 0; size = size === 1 ? 0 : Math.ceil(size / 2))
		for (let from = 0; from < items.length; from += size) yield items.toSpliced(from, size);
}

function* simplerSteps(step: Step): Generator<Step> {
	if (step.type === "prompt" && (step.script?.length ?? 0) > 1)
		for (const one of step.script ?? []) yield { ...step, script: [one] };
	if (step.type === "command" && step.line.includes(" "))
		for (const rest of [/ .*/s, / \S*$/]) yield { ...step, line: step.line.replace(rest, "") };
	if (step.type === "pressInNextScreen") for (const value of shorterLists(step.value)) yield { ...step, value };
	if (step.type === "callTool")
		for (const kept of shorterLists(Object.entries(step.args ?? {}))) yield { ...step, args: Object.fromEntries(kept) };
}

/** The inputs that are a little simpler, the boldest first. */
function* simplerInputs({ conditions, steps }: Input): Generator<Input> {
	const moves = movesOf(steps);
	// Most faults need no step, or only the last.
	for (const kept of [[], moves.slice(-1)]) yield { conditions, steps: kept.flat() };
	for (const name of Object.keys(conditions)) yield { conditions: without(conditions, name), steps };
	for (const kept of shorterLists(moves)) yield { conditions, steps: kept.flat() };
	for (const [name, value] of Object.entries(conditions)) {
		for (const kept of isRecord(value) && name !== "terminal" ? shorterLists(Object.entries(value)) : [])
			if (kept.length > 0) yield { conditions: { ...conditions, [name]: Object.fromEntries(kept) }, steps };
	}
	for (const [index, step] of steps.entries()) {
		if (moves.every((move) => move.at(-1) !== step)) yield { conditions, steps: steps.toSpliced(index, 1) };
		for (const simpler of simplerSteps(step)) yield { conditions, steps: steps.with(index, simpler) };
	}
}

/** The simplest input that was found for which `shows` resolves to something, and that something. */
export async function shrink<Shown extends { readonly input: Input }>(
	given: Shown,
	shows: (input: Input) => Promise<Shown | undefined>,
	attempts: number,
): Promise<Shown> {
	const tried = new Set([JSON.stringify(given.input)]);
	let best = given;
	for (let hasGained = true; hasGained; ) {
		hasGained = false;
		for (const input of simplerInputs(best.input)) {
			if (tried.size > attempts) return best;
			if (tried.size === tried.add(JSON.stringify(input)).size) continue;
			const shown = await shows(input);
			if (!shown) continue;
			[best, hasGained] = [shown, true];
			break;
		}
	}
	return best;
}

/** What the finding goes away with: a program or a server that is there and works. */
async function findLack({ finding, input, lacked }: Case, replay: Replay): Promise<Lack | undefined> {
	const name = lacked.programs.slice(0, 3).join(" or ");
	const controls: [applies: unknown, Conditions, Lack][] = [
		[name, { programs: "working" }, { kind: "program", name }],
		[lacked.programs.includes("git"), { programs: "working", git: true }, { kind: "program", name }],
		[lacked.hasServers, { servers: "working" }, { kind: "server", name: "a server" }],
	];
	for (const [applies, control, lack] of controls) {
		if (!applies) continue;
		const again = await replay({ ...input, conditions: mergeConditions(input.conditions, control) });
		if (!isSame(again?.finding.evidence?.error?.message ?? !again, finding.evidence?.error?.message ?? false))
			return lack;
	}
	return undefined;
}

const atMostWarning = (finding: Finding): Finding =>
	finding.severity === "error" ? { ...finding, severity: "warning" } : finding;

/** Made-up data is a way in, and no evidence: a finding that could follow from it must also show without it. */
async function allowForMadeUp(given: Case, replay: Replay): Promise<Case | undefined> {
	const { finding, input } = given;
	if (!finding.evidence?.fromData || isReal(input)) return replay(input);
	const real = withoutMadeUp(input);
	const shown = await replay(real);
	const { env, flags } = input.conditions;
	const { error, lack } = finding.evidence;
	// The package's own errors, and a library's, may be about the value.
	if (shown || !(env ?? flags) || !(lack || error?.kind === "engine" || error?.kind === "pi")) return shown;
	// A variable may only have switched on the code that has the bug.
	const switchedOn = await replay({ ...real, conditions: mergeConditions(real.conditions, { env, flags }) });
	return switchedOn && { ...switchedOn, finding: atMostWarning(switchedOn.finding) };
}

/** Notes what the package lacked, if that is why the finding shows. Not every user lacks it. */
export async function allowForLack(given: Case, replay: Replay): Promise<Case> {
	const { finding } = given;
	const { evidence } = finding;
	const isFailure = evidence?.fromData && (evidence.error !== undefined || finding.severity === "error");
	const lack = evidence?.lack ?? (isFailure && (await findLack(given, replay)));
	return lack ? { ...given, finding: { ...atMostWarning(finding), evidence: { ...evidence, lack } } } : given;
}

/** A Pi that blocks or dies takes a time limit or a new process to show that again, so it gets one more run. */
export async function confirmFatal(given: Case, replay: Replay): Promise<Case> {
	const { conditions, steps } = withoutMadeUp(given.input);
	const again = await replay({ conditions: without(conditions, "longFile"), steps });
	const evidence = { isFatal: true, lack: { kind: "time", name: "" } } as const;
	return again ?? { ...given, finding: { ...given.finding, evidence } };
}

/** Resolves to the case as it should be reported, or to nothing if it doesn't hold. */
export async function confirm(given: Case, replay: Replay, attempts: number): Promise<Case | undefined> {
	const held = await allowForMadeUp(given, replay);
	if (!held) return undefined;
	async function shows(input: Input): Promise<Case | undefined> {
		const again = await replay(input);
		// Leaving out a condition may take a program away, and the same line then fails for that reason.
		const isAlike = again?.finding.evidence?.error?.name === held?.finding.evidence?.error?.name;
		return again && isAlike && rankOf(again.finding) >= rankOf((held as Case).finding) ? again : undefined;
	}
	// A finding that needed a made-up variable stays a warning after shrinking.
	const isSwitchedOn = held.finding.evidence?.fromData && !isReal(held.input);
	const short = await shrink(held, shows, attempts);
	return allowForLack(
		{
			...short,
			input: attempts > 0 ? short.input : short.whole,
			finding: { ...short.finding, ...(isSwitchedOn && { severity: held.finding.severity }) },
		},
		replay,
	);
}
