/** Where the runs of one input on two sides differ, and which of those places have one cause. */
import { type Input, targetOf } from "../core/input.ts";
import { differingParts, END, REFUSAL } from "../core/noticed.ts";
import { moveOf } from "../core/run.ts";
import type { Change } from "./changes.ts";
import { type Edit, editOf, gistOf } from "./edits.ts";
import type { Sight } from "./side.ts";

/** One thing that differs after one step. */
export interface Symptom {
	/** It ends with that step. */
	readonly input: Input;
	readonly step: Sight["step"];
	/** The step's position, with 0 for Pi's start. */
	readonly at: number;
	/** Such as `result of todo`. */
	readonly what: string;
	/** As each run had it. */
	readonly before: readonly (string | undefined)[];
	readonly after: readonly (string | undefined)[];
	readonly edit: Edit;
	readonly gist: Edit;
	readonly isRegistration: boolean;
	/** The changed code that ran last, or that part of it which has the same words, and whether it ran in this step. */
	readonly changes: readonly Change[];
	readonly isDirect: boolean;
	/** Whether an earlier step differed too, so that this may only follow from it. Pi's start doesn't count. */
	readonly isLate: boolean;
	readonly isFatal: boolean;
}

/** Several runs of one input. */
type Runs = readonly (readonly Sight[])[];

/** The words that may come or go in a part, for a reason that is not the package's. */
export type Excuse = (what: string) => Edit;

const NONE: Edit = new Set();

/** What two Pis do differently with no package. Words of their own system prompts excuse nothing elsewhere. */
export function excuseOf(pairs: readonly (readonly [before: readonly Sight[], after: readonly Sight[]])[]): Excuse {
	const [ofPrompt, ofOthers] = [new Set<string>(), new Set<string>()];
	for (const [before, after] of pairs) {
		for (const [at, { noticed }] of before.entries()) {
			const other = after[at]?.noticed ?? {};
			const edits = differingParts(noticed, other).map(
				(what) => [what, editOf([noticed[what]], [other[what]])] as const,
			);
			// A file may be written under another name.
			const names = editOf([Object.keys(noticed).join()], [Object.keys(other).join()]);
			for (const [what, edit] of [...edits, ["", names] as const])
				for (const word of edit) (what === "system prompt" ? ofPrompt : ofOthers).add(word);
		}
	}
	return (what) => (what.startsWith("system prompt") ? ofPrompt : ofOthers);
}

const hasWords = (gist: Edit): boolean => [...gist].some((word) => /^.\p{L}/u.test(word));

function registrationOf(step: Sight["step"]): string {
	return step.type === "command" ? `command ${targetOf(step)}` : targetOf(step).replace(/^key/, "shortcut");
}

/** Of a run that blocked or ended its process, nothing is known but the steps that it began. So only that is compared. */
function withOnlyEnds(runs: Runs): Runs {
	const endOf = ({ isFatal, noticed }: Sight): Sight["noticed"] => (isFatal ? { [END]: `${noticed[END]}` } : {});
	return runs.map((run) => run.map((sight) => ({ ...sight, noticed: endOf(sight), registered: [] })));
}

export function symptomsOf({ conditions }: Input, earlier: Runs, later: Runs, excuse?: Excuse): Symptom[] {
	const isCutOff = [earlier[0], later[0]].some((run) => run?.some(({ isFatal }) => isFatal));
	const [olds, news] = isCutOff ? [withOnlyEnds(earlier), withOnlyEnds(later)] : [earlier, later];
	const [[old = []], [now = []]] = [olds, news];
	const symptoms: Symptom[] = [];
	const registered = [new Set<string>(), new Set<string>()] as const;
	/** What has differed in each part so far, and may only be staying so. */
	const carried = new Map<string, Edit>();
	let [latest, isLate]: [readonly Change[], boolean] = [[], false];
	// Where one side has ended early, that is the difference.
	for (let at = 0; at < Math.min(old.length, now.length) && old[at]?.step.type === now[at]?.step.type; at++) {
		const sights = [old[at], now[at]] as [Sight, Sight];
		const { step } = sights[1];
		for (const side of [0, 1] as const) for (const name of sights[side].registered) registered[side].add(name);
		const ran = [...new Set(sights.toReversed().flatMap((sight) => sight.changes))];
		if (ran.length > 0) latest = ran;
		const input = { conditions, steps: now.slice(0, at + 1).flatMap(moveOf) };
		const found = differingParts(sights[0].noticed, sights[1].noticed).flatMap((what): Symptom | [] => {
			const [before = [], after = []] = [olds, news].map((runs) => runs.map((one) => one[at]?.noticed[what]));
			const whole = editOf(before, after);
			const edit = whole.difference(carried.get(what) ?? NONE).difference(excuse?.(what) ?? NONE);
			carried.set(what, whole.union(carried.get(what) ?? NONE));
			if (edit.size === 0) return [];
			const isRegistration = sights.some((sight) => sight.registered.includes(what));
			const [isDirect, isFatal] = [ran.length > 0, sights.some((sight) => sight.isFatal)];
			const gist = gistOf(edit);
			// Two Pis have system prompts of other lengths, and so other counts of tokens.
			if (excuse && sights[1].readsUsage && !hasWords(gist)) return [];
			const named = latest.filter((change) => !change.gist.isDisjointFrom(gist) && hasWords(gist));
			// At start-up all changed code of the top level runs, and says nothing of one registration.
			const changes = named.length > 0 || (isRegistration && latest.length > 1) ? named : latest;
			return { input, step, at, what, before, after, edit, gist, isRegistration, changes, isDirect, isLate, isFatal };
		});
		// Of a tool or a command that only one side has, all else follows.
		const isOneSided = registered[0].has(registrationOf(step)) !== registered[1].has(registrationOf(step));
		// So it does of a step that an earlier difference has made impossible, such as a fork at a message that never came.
		const isImpossible = isLate && found.some(({ what }) => what === REFUSAL);
		if ((isOneSided && found.length > 0) || isImpossible) break;
		const order = Object.keys({ ...sights[1].noticed, ...sights[0].noticed });
		symptoms.push(...found.sort((a, b) => order.indexOf(a.what) - order.indexOf(b.what)));
		isLate ||= at > 0 && found.length > 0;
	}
	return symptoms;
}

/** Whether `other` shows the same words changing as `first` does, or comes from the same changed code. */
export function haveOneCause(first: Symptom, other: Symptom): boolean {
	const isAlike = hasWords(other.gist) || other.what === first.what || other.gist.size === first.gist.size;
	if (isAlike && other.gist.isSubsetOf(hasWords(other.gist) ? first.edit : first.gist)) return true;
	// All that is registered comes of one step, and so would seem to come from the same code.
	if (first.isRegistration || other.isRegistration) return first.what === other.what;
	const isExplained = other.changes.every((change) => first.changes.includes(change));
	return other.changes.length > 0 && isExplained && other.changes.length === first.changes.length;
}
