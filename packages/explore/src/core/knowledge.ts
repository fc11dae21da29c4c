/** What the search has learnt of a package, and the ways to make inputs from that. */
import { distinct, inChunks, inTurn, isSame } from "./data.ts";
import { type Conditions, type Input, isDeliberate, type Move, mergeConditions } from "./input.ts";
import { DRAFT } from "./project.ts";
import type { Outcome, Registry } from "./run.ts";

/** A move that was the first to reach something, with what it takes to get there again. */
export interface Use {
	readonly conditions: Conditions;
	/** The earlier moves that it may depend on. */
	readonly context: readonly Move[];
	/** Empty for Pi's start. */
	readonly move: Move;
	/** Such as `/todo` or `tool todo`. */
	readonly target: string;
	readonly outcome: Outcome;
	readonly before: Outcome | undefined;
}

export interface Knowledge {
	readonly registry: Registry;
	/** The short strings in the package's source. */
	readonly strings: ReadonlySet<string>;
	/** In the order found. */
	readonly uses: readonly Use[];
	/** Those, and the first few other moves of each tool and command that wrote a file or was given made-up words. */
	readonly changes: readonly Use[];
	readonly traits: {
		/** It has looked at the session's entries. */
		readonly readsSession?: boolean;
		/** It has answered one call in two ways in one run. */
		readonly remembers?: boolean;
		/** It has written a file as a session ended. */
		readonly savesAtEnd?: boolean;
	};
}

/** Each step costs more as the session grows, and a short input shrinks sooner. */
const MAX_USES_AN_INPUT = 12;

/** For each tool, command or event, the first few uses that had some effect. */
export function usesThat({ uses }: Knowledge, had: (outcome: Outcome, use: Use) => unknown, perTarget = 2): Use[] {
	const byTarget = Map.groupBy(
		uses.filter((use) => had(use.outcome, use)),
		({ target }) => target,
	);
	return inTurn([...byTarget.values()].map((all) => all.slice(0, perTarget)));
}

/** The use in its world, with these moves in place of its own. */
export function inputOf(use: Use, conditions: Conditions = {}, moves: readonly Move[] = [use.move]): Input {
	return { conditions: mergeConditions(use.conditions, conditions), steps: [...use.context, ...moves].flat() };
}

/** As few inputs as go through all of these uses, each in its own world with `conditions` laid over that. */
export function inputsOf(
	uses: readonly Use[],
	conditions: Conditions = {},
	movesFor = ({ move }: Use): readonly Move[] => [move],
): Input[] {
	const byWorld = Map.groupBy(uses, (use) => JSON.stringify(mergeConditions(use.conditions, conditions)));
	return [...byWorld].flatMap(([world, all]) =>
		inChunks(all, MAX_USES_AN_INPUT).map((chunk) => {
			const moves: Move[] = [];
			for (const use of distinct(chunk, ({ move, context }) => JSON.stringify([move, context])))
				moves.push(...use.context.filter((move) => !moves.some((done) => isSame(done, move))), ...movesFor(use));
			return { conditions: JSON.parse(world), steps: moves.flat() };
		}),
	);
}

/** The files that the package itself changed. */
export const ownWrites = ({ written }: Outcome): string[] => Object.keys(written).filter((path) => path !== DRAFT);

/** Whether it gave the session something to restore state from: an entry, or a tool's `details`. */
export function savesInSession({ saved, results, step }: Outcome): boolean {
	const hasDetails = results.some(({ details, isError }) => !isError && Object.keys(details ?? {}).length > 0);
	return saved.length > 0 || (isDeliberate(step) && hasDetails);
}

/** Whether it changed what the user sees, or the active tools. */
export function changesView({ view, activeTools }: Outcome, before: Outcome | undefined): boolean {
	return before !== undefined && !isSame([view, activeTools], [before.view, before.activeTools]);
}

/** Whether the package does anything by itself. One with no handler acts only when its tools and commands are used. */
export const listens = ({ registry }: Pick<Knowledge, "registry">): boolean => registry.events.length > 0;

/** Whether these are the first uses, which begin with Pi's start, and the package listens to what follows. */
export const hasLifecycle = (known: Knowledge): boolean => listens(known) && known.uses[0]?.move.length === 0;
