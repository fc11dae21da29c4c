/** Compares two versions of a package, or one package on two Pis, by running the same inputs on both. */
import { distinct, inChunks, leavesOf } from "../core/data.ts";
import { type Input, targetOf } from "../core/input.ts";
import type { Knowledge } from "../core/knowledge.ts";
import { TOOL_RUN } from "../core/project.ts";
import type { Rule } from "../core/rule.ts";
import { RULES } from "../rules/index.ts";
import { isReal, shrink } from "../search/confirm.ts";
import { type SearchOptions, search } from "../search/index.ts";
import { variations } from "../search/seeds.ts";
import type { Change } from "./changes.ts";
import { seeBoth } from "./names.ts";
import type { Side, Sight } from "./side.ts";
import { excuseOf, haveOneCause, type Symptom, symptomsOf } from "./symptoms.ts";

export { REFUSAL } from "../core/noticed.ts";
export { type Changed, findChanges } from "./changes.ts";
export { wordsIn } from "./edits.ts";
export { createSide, type Side } from "./side.ts";
export type { Symptom } from "./symptoms.ts";

/** All that differs for one cause. */
export interface Difference {
	/** What differs after the last of the shortest steps, the most telling first. */
	readonly symptoms: readonly [Symptom, ...Symptom[]];
	/** Where else it shows. */
	readonly others: Symptom[];
}

export interface Sides {
	readonly before: Side;
	readonly after: Side;
	/** For two Pis: each with no package. */
	readonly bare?: readonly [Side, Side];
}

const MAX = {
	/** Inputs that take changed code through other worlds. */
	tries: 30,
	/** Inputs that are run on the other side only because they ran changed code. */
	throughChanges: 120,
	/** For fewer inputs than this, a second process isn't worth its start. */
	inOneProcess: 60,
	/** Differences whose steps are shortened, and the inputs tried for each. */
	shrunk: 10,
	attempts: 8,
	/** Symptoms that are looked into. */
	examined: 60,
};
/** Most of the earlier version has been reached by the later one's inputs. */
const EARLIER_EFFORT = 0.4;
/** How often each side runs before a difference is believed. */
const REPEATS = 3;
/** So that every run of a bare Pi has a request and each built-in tool. */
const USUAL: Input = { conditions: {}, steps: [TOOL_RUN] };

/** The other worlds, and the rules' own inputs, for the uses that ran changed code. Each world comes once before any twice. */
function triesThrough({ changed }: Side, known: Knowledge): Input[] {
	const isChanged = ([file, indexes]: [string, readonly number[]]): boolean =>
		indexes.some((index) => changed?.counters.get(file)?.has(index));
	const some = { ...known, uses: known.uses.filter(({ outcome }) => Object.entries(outcome.hits).some(isChanged)) };
	if (some.uses.length === 0) return [];
	const makers = (RULES as readonly Rule[]).flatMap((rule) => [rule, ...(rule.relations ?? [])]);
	const all = [...variations(some), ...makers.flatMap(({ tries }) => tries?.(some) ?? [])];
	return distinct([...distinct(all, ({ conditions }) => JSON.stringify(conditions)), ...all]);
}

/** Searches one side, leaning towards its changed code. */
async function exploreSide(side: Side, options: Pick<SearchOptions, "seed" | "effort" | "onProgress">): Promise<void> {
	// Of the findings, only one that blocks the process matters here: the search stops at it.
	const rules = (RULES as readonly Rule[]).map(
		({ id, severity, fix, invariant }): Rule => ({
			...{ id, severity, fix },
			invariant: (outcome, trial) =>
				(outcome.stuck && invariant?.(outcome, trial).filter(({ evidence }) => evidence?.isFatal)) || [],
		}),
	);
	const { known, findings } = await search(side.run, {
		...options,
		rules,
		weights: side.changed?.weights,
		explores: true,
	});
	const tries = findings.length > 0 ? [] : triesThrough(side, known);
	for (const inputs of inChunks(tries.slice(0, Math.ceil(MAX.tries * (options.effort ?? 1))), 2))
		await Promise.all(inputs.map(side.run));
}

/**
 * Those that reached something new, those that both sides have run, and some that ran changed code in a new way.
 * @param covered What other inputs are compared for.
 */
function inputsToCompare(own: Side, other: Side, covered?: ReadonlySet<string>): Input[] {
	const shared = new Set(other.inputs().map(({ input }) => JSON.stringify(input)));
	const ways = new Set<string>();
	let left = MAX.throughChanges;
	const chosen = own.inputs().filter(({ input, sights, firsts }) => {
		const isNew = firsts.some((key) => !covered?.has(key));
		const before = ways.size;
		for (const { step, changes, noticed } of sights.filter(({ changes }) => changes.length > 0))
			ways.add(JSON.stringify([targetOf(step), changes, input.conditions, lengthsOf(noticed)]));
		return isNew || shared.has(JSON.stringify(input)) || (ways.size > before && left-- > 0);
	});
	return chosen.map(({ input }) => input);
}

/** Roughly what a step showed. What the model is sent grows with each step, and so says nothing. */
const lengthsOf = (noticed: object): unknown[] =>
	Object.entries(noticed).map(([name, text]) => (name.startsWith("conversation") ? 0 : [name, text.length]));

export interface Replayed {
	readonly inputs: number;
	readonly symptoms: Symptom[];
	/** A step that blocked or ended a process, after which no more was tried. */
	readonly fatal?: Sight["step"];
}

/** Runs on the other side what one side has found, and resolves to what differs. */
export async function replay({ before, after, bare }: Sides): Promise<Replayed> {
	const symptoms: Symptom[] = [];
	// Two Pis run the same code, so the earlier one's search adds only what the later one's didn't reach.
	const all = distinct([...inputsToCompare(after, before), ...inputsToCompare(before, after, bare && after.reached)]);
	let count = 0;
	for (const inputs of inChunks(all, all.length > MAX.inOneProcess ? 2 : 1)) {
		count += inputs.length;
		const runs = await Promise.all(inputs.map((input) => Promise.all([before.see(input), after.see(input)])));
		for (const input of inputs) symptoms.push(...symptomsOf(input, ...(await seeBoth(before, after, input))));
		const fatal = runs.flat(2).find(({ isFatal }) => isFatal)?.step;
		if (fatal) return { inputs: count, symptoms, fatal };
	}
	return { inputs: count, symptoms };
}

/** Explores the later version, and the earlier one too if it has code, or looks for input, that this leaves untried. */
export async function exploreVersions(
	{ before, after }: Sides,
	seed: number,
	onProgress: (side: Side, percent: number) => void,
): Promise<void> {
	const explore = (side: Side, effort: number) =>
		exploreSide(side, { seed, effort, onProgress: (percent) => onProgress(side, percent) });
	await explore(after, 1);
	await replay({ before, after });
	const reach = before.reach();
	const hasMore = reach.length > 0 && !before.leads.isSubsetOf(after.leads);
	// Such as a handler that was added to Pi, and never called. Code that is wholly out of reach would stay so.
	const removed = reach.filter(({ change }) => change.isRemoval);
	if (hasMore || new Set(removed.map(({ hasRun }) => hasRun)).size > 1) await explore(before, EARLIER_EFFORT);
}

/** Lower for one that comes straight from changed code, in a plain world, after few steps. */
function rankOf({ input, changes, isDirect, isLate }: Symptom): number[] {
	const distance = isDirect ? 0 : changes.length > 0 ? 1 : 2;
	const conditions = leavesOf(input.conditions).length;
	return [Number(isLate), distance, Number(!isReal(input)), conditions * 2 + input.steps.length];
}

function byRank(a: Symptom, b: Symptom): number {
	const other = rankOf(b);
	return rankOf(a).reduce((order, rank, at) => order || rank - Number(other[at]), 0);
}

/** Finds the symptoms that hold when they are run again, and makes one difference of those with one cause. */
export async function explain(
	{ before, after, bare }: Sides,
	found: readonly Symptom[],
): Promise<{ differences: Difference[]; isCut: boolean }> {
	async function symptomsIn(input: Input, repeats: number): Promise<Symptom[]> {
		const [olds, news] = await seeBoth(before, after, input, repeats);
		const symptoms = symptomsOf(input, olds, news);
		return bare && symptoms.length > 0 ? symptomsOf(input, olds, news, await excuseFor(input, USUAL)) : symptoms;
	}
	async function excuseFor(...inputs: Input[]) {
		const [old, now] = bare as readonly [Side, Side];
		return excuseOf(await Promise.all(inputs.map((input) => Promise.all([old.see(input), now.see(input)]))));
	}
	const differences: Difference[] = [];
	const isLike = (a: Symptom, b: Symptom): boolean => a.what === b.what && targetOf(a.step) === targetOf(b.step);
	async function again(symptom: Symptom, input: Input, repeats = 1): Promise<Symptom | undefined> {
		const alike = (await symptomsIn(input, repeats)).filter((one) => isLike(one, symptom));
		// Steps that show only a change which has been reported are not the shortest for this one.
		const isReported = (change: Change): boolean =>
			differences.some(({ symptoms }) => symptoms[0].changes.includes(change));
		const own = symptom.changes.filter((change) => !isReported(change));
		const shared = (one: Symptom): number => one.gist.intersection(symptom.gist).size;
		const keeps = (one: Symptom): boolean =>
			shared(one) > 0 && (own.length === 0 || own.some((change) => one.changes.includes(change)));
		return alike.filter((one) => repeats > 1 || keeps(one)).sort((a, b) => shared(b) - shared(a))[0];
	}

	/** The words of each part that have proved to vary by themselves, or to be Pi's. */
	const idle = new Map<string, Set<string>>();
	const timesIdle = new Map<string, number>();
	const usual = bare && (await excuseFor(USUAL));
	const causeOf = (symptom: Symptom): Difference | undefined =>
		differences.find(({ symptoms }) => symptoms.some((first) => haveOneCause(first, symptom)));
	const fold = (symptom: Symptom, into = causeOf(symptom)): unknown => into?.others.push(symptom);
	let examined = 0;

	for (const symptom of found.toSorted(byRank)) {
		const { what, edit, step } = symptom;
		// An id has other words each time, but as many.
		const place = JSON.stringify([targetOf(step), what, symptom.changes, edit.size]);
		const isIdle = edit.difference(usual?.(what) ?? new Set()).isSubsetOf(idle.get(what) ?? new Set());
		if (isIdle || fold(symptom) || (timesIdle.get(place) ?? 0) >= REPEATS) continue;
		if (differences.length > 0 && examined++ >= MAX.examined) continue;
		let held = symptom.isFatal ? symptom : await again(symptom, symptom.input, 2);
		if (held && !held.isFatal) {
			const first = held;
			const attempts = differences.length < MAX.shrunk ? MAX.attempts : 0;
			const { input } = await shrink(first, (shorter) => again(first, shorter), attempts);
			held = (await again(first, input, REPEATS)) ?? (await again(first, first.input, REPEATS));
		}
		if (!held) {
			idle.set(what, edit.union(idle.get(what) ?? new Set()));
			timesIdle.set(place, (timesIdle.get(place) ?? 0) + 1);
			continue;
		}
		const shown = held;
		const all = shown.isFatal ? [shown] : await symptomsIn(shown.input, REPEATS);
		// If even its shortest steps differ earlier, and it runs no changed code of its own, it follows from that.
		const earlier = all.filter(({ at }) => at > 0 && at < shown.at);
		const isOwn = shown.changes.some((change) => !earlier.some(({ changes }) => changes.includes(change)));
		if (fold(shown) || (!isOwn && fold(shown, earlier.map(causeOf).findLast(Boolean)))) continue;
		const belongs = (one: Symptom): boolean =>
			one.at === shown.at && !causeOf(one) && (shown.at > 0 || haveOneCause(shown, one));
		const [first = shown, ...rest] = all.filter(belongs);
		differences.push({ symptoms: [first, ...rest], others: [] });
	}
	differences.sort((a, b) => byRank(a.symptoms[0], b.symptoms[0]));
	return { differences, isCut: examined > MAX.examined };
}
