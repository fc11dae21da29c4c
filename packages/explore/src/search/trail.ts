/** Of the earlier moves of one run, the few that bring about the state which a later move meets. */
import { isSame } from "../core/data.ts";
import { isDeliberate, type Move, targetOf } from "../core/input.ts";
import { ownWrites } from "../core/knowledge.ts";
import { WIDE_TEXT } from "../core/project.ts";
import { isOwnCall, moveOf, type Outcome } from "../core/run.ts";

export interface Trail {
	/** Whether the step has left other entries, files, tools or things on the screen than there were. */
	changes(outcome: Outcome): boolean;
	/** The moves that it takes to meet this step's state again. */
	contextOf(outcome: Outcome, before: Outcome | undefined): Move[];
	/** Later moves may depend on this one. */
	keep(outcome: Outcome): void;
}

interface Kept {
	readonly move: Move;
	readonly target: string;
	readonly counters: ReadonlySet<string>;
}

/** Each input that is made from a use repeats its context. */
const MAX = { moves: 6, ofTarget: 3 };
/** These leave the session as they found it, or begin another. */
const STATELESS = /^(start|quit|completions|drawRenderers)$/;

function partsOf(outcome: Outcome): [name: string, value: unknown][] {
	return [
		...outcome.saved.map(({ type, data }): [string, unknown] => [`entry ${type}`, data]),
		...ownWrites(outcome).map((path): [string, unknown] => [`file ${path}`, outcome.written[path]]),
		["view", [outcome.view, outcome.activeTools]],
	];
}

export function createTrail(): Trail {
	const state = new Map<string, string>();
	let kept: Kept[] = [];

	return {
		changes(outcome) {
			// A handler that only counts, or notes the time, changes nothing that a later move would take another way for.
			const plain = (text = ""): string => (isOwnCall(outcome) ? text : text.replace(/\d+/g, ""));
			const changed = partsOf(outcome).filter(([name, value]) => {
				const [before, text] = [state.get(name), JSON.stringify(value) ?? ""];
				state.set(name, text);
				return before === undefined || plain(before) !== plain(text);
			});
			return changed.length > 0;
		},
		contextOf({ step, readsSession }, before) {
			const moves = kept.map(({ move }) => move);
			// A run or a reload shows what the move before it has set in memory, and a command may look at the last run.
			const follows = before && (!isDeliberate(step) || (readsSession && before.step.type === "prompt"));
			const previous = follows && !STATELESS.test(before.step.type) ? moveOf(before) : [];
			return previous.length === 0 || isSame(moves.at(-1), previous) ? moves : [...moves, previous];
		},
		keep(outcome) {
			if (STATELESS.test(outcome.step.type)) return;
			const counters = Object.entries(outcome.hits).flatMap(([file, all]) => all.map((index) => `${file} ${index}`));
			const own: Kept = { move: moveOf(outcome), target: targetOf(outcome.step), counters: new Set(counters) };
			const alike = kept.filter(({ target }) => target === own.target);
			// An earlier move that ran all of the same code stands for this one.
			const isTwin = (other: Kept): boolean =>
				isSame(other.move, own.move) || (counters.length > 0 && own.counters.isSubsetOf(other.counters));
			const twin = alike.find(isTwin);
			if (!twin && alike.length > 0 && JSON.stringify(own.move).includes(WIDE_TEXT)) return;
			const dropped = twin ?? (alike.length >= MAX.ofTarget ? alike[1] : undefined);
			kept = [...kept.filter((one) => one !== dropped), twin ?? own];
			if (kept.length > MAX.moves) kept.splice(2, 1);
		},
	};
}
