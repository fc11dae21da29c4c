/** Two ways to one state must end in the same state. */
import { distinct, mapStrings } from "../core/data.ts";
import { type Input, isDeliberate, type Move, type Step, targetOf } from "../core/input.ts";
import {
	changesView,
	hasLifecycle,
	inputOf,
	type Knowledge,
	ownWrites,
	savesInSession,
	type Use,
	usesThat,
} from "../core/knowledge.ts";
import { answersOf, differingParts, excerpts, type Noticed, stateOf } from "../core/noticed.ts";
import { A_MINUTE, NEIGHBOUR, NEW_SESSION, PROMPT, RELOAD, TOOL_RUN } from "../core/project.ts";
import { defineRule, type Relation, type Sighting } from "../core/rule.ts";
import { handlerOf, isOwnCall, type Outcome, type Run } from "../core/run.ts";

const MAX = { changes: 4, questions: 4 };
const BACK: Step = { type: "navigate", entry: { userMessage: 1 } };
const RESTORE = "pi-testkit add branch-state does that.";

const isQuiet = (outcome: Outcome): boolean =>
	isOwnCall(outcome) && ownWrites(outcome).length + outcome.http.length + outcome.screens.length === 0;

/** The uses that may leave state behind. */
function changesIn(known: Knowledge): Use[] {
	const leavesState = (outcome: Outcome, { before, conditions }: Use): unknown =>
		!conditions.mode &&
		isQuiet(outcome) &&
		(known.traits.remembers ||
			outcome.saved.length > 0 ||
			changesView(outcome, before) ||
			(known.traits.readsSession && savesInSession(outcome)));
	// State that is both saved and shown has the most ways to go wrong.
	const rankOf = ({ outcome, before }: Use): number =>
		(outcome.saved.length > 0 ? 2 : 0) + Number(changesView(outcome, before));
	const byRank = (uses: readonly Use[]): Use[] => uses.toSorted((a, b) => rankOf(b) - rankOf(a));
	return byRank(usesThat({ ...known, uses: byRank(known.changes) }, leavesState, 3)).slice(0, MAX.changes);
}

/** The moves that may show state which is not on the screen. */
function questionsIn(known: Knowledge, use: Use | undefined): Move[] {
	const asks = (outcome: Outcome, { before }: Use): boolean =>
		isQuiet(outcome) && outcome.saved.length === 0 && !changesView(outcome, before) && !outcome.modifiers.length;
	const all = usesThat(known, asks, 2).toSorted(
		(a, b) => Number(b.target === use?.target) - Number(a.target === use?.target),
	);
	return [[PROMPT], ...distinct(all.map(({ move }) => move)).slice(0, MAX.questions)];
}

/** For each use that leaves state, and for Pi's own tools: that, then `step`, then the questions. */
function triesAround(step: Step, lead: Step[] = []): Relation["tries"] {
	return (known) => {
		const after = (use?: Use): Step[] => [step, ...questionsIn(known, use).flat()];
		const ofUses = changesIn(known).map((use) => {
			const { conditions, steps } = inputOf(use);
			return { conditions, steps: [...lead, ...steps, ...after(use)] };
		});
		return [...(hasLifecycle(known) ? [{ conditions: {}, steps: [...lead, TOOL_RUN, ...after()] }] : []), ...ofUses];
	};
}

/** Two inputs that differ around the first step of one type. */
function around(type: Step["type"], sides: (before: Step[], step: Step) => [Step[], Step[]]): Relation["sides"] {
	return ({ conditions, steps }) => {
		const at = steps.findIndex((step) => step.type === type);
		const step = steps[at];
		const toInput = (head: Step[]): Input => ({ conditions, steps: [...head, ...steps.slice(at + 1)] });
		return step && (sides(steps.slice(0, at), step).map(toInput) as [Input, Input]);
	};
}

interface Divergence {
	readonly part: string;
	readonly texts: [string, string];
	readonly outcome: Outcome;
}

/** The two sides make other random ids, such as `3f9a1c`. */
const withoutIds = (noticed: Noticed): Noticed =>
	mapStrings(noticed, (text) => text.replace(/\b(?=[\w-]*\d)[\w-]{6,}\b/g, "<id>"));

/** The first difference in the last `count` steps, or in the state just before them. */
function diverge(a: Run, b: Run, count: number): Divergence | undefined {
	// The last outcome is Pi's end.
	const [ours, theirs] = [a, b].map(({ outcomes }) => outcomes.slice(-count - 2, -1)) as [Outcome[], Outcome[]];
	for (const [index, outcome] of ours.entries()) {
		const noticed = (one: Outcome): Noticed => withoutIds({ ...stateOf(one), ...(index > 0 && answersOf(one)) });
		const [left, right] = [noticed(outcome), noticed(theirs[index] as Outcome)];
		const [part] = differingParts(left, right);
		if (part) return { part, texts: excerpts(left[part], right[part]), outcome };
	}
	return undefined;
}

/** The outcomes before the first step of a type, and the number of those after it. */
function split({ outcomes }: Run, type: Step["type"]): { before: Outcome[]; count: number } {
	const at = outcomes.findIndex(({ step }) => step.type === type);
	return { before: outcomes.slice(0, at), count: outcomes.length - at - 2 };
}

function sightingOf(run: Run, { part, outcome }: Divergence, message: string, fix: string, subject = fix): Sighting[] {
	const key = /"(.*)"/.exec(part)?.[1];
	const calls = run.outcomes.flatMap(({ ui }) => ui);
	const set = part.includes("tools")
		? run.outcomes.findLast(({ calledAt }) => calledAt.tools)?.calledAt.tools
		: calls.findLast(({ method, args }) => (key ? args[0] === key : method.toLowerCase() === `set${part}`))?.place;
	const asked = outcome.callbacks.find(({ callback }) => callback.kind !== "handler");
	const place = set ?? asked?.first ?? handlerOf(run.outcomes[0] as Outcome, "session_start")?.first;
	// One remedy, one bug, however many ways it shows in.
	const { extension } = asked ?? handlerOf(run.outcomes[0] as Outcome, "session_start") ?? {};
	return [{ ...place, extension, message, fix, subject }];
}

/** A reload before the move clears what is only in memory, and one after it shows what the branch holds. */
const afterMove: Relation = {
	tries(known) {
		// Pi itself restores the active tools at a move. All else comes back only if the package reads the session.
		const mayRestore = known.traits.readsSession || known.uses.some(({ outcome }) => outcome.calledAt.tools);
		return mayRestore ? triesAround(BACK, [PROMPT, PROMPT])(known) : [];
	},
	sides: around("navigate", (before, move) => [
		[...before, RELOAD, move],
		[...before, RELOAD, move, RELOAD],
	]),
	compare(moved, reloaded) {
		const found = diverge(moved, reloaded, split(moved, "navigate").count);
		if (!found) return [];
		const message = `After a move in the session tree its ${found.part} is ${found.texts[0]}, and after a reload there it is ${found.texts[1]}.`;
		const fix = found.part.includes("tools")
			? "At a move, Pi switches tools back on. In session_tree, set the active tools as session_start does."
			: `In session_tree, restore what the branch holds, and clear what it doesn't. ${RESTORE}`;
		return sightingOf(moved, found, message, fix, "session_tree");
	},
};

const afterNewSession: Relation = {
	tries: triesAround(NEW_SESSION),
	sides: around("new", (before, fresh) => [[...before, fresh], [fresh]]),
	compare(used, fresh) {
		const { before, count } = split(used, "new");
		// A file is meant to outlast a session. So may what a command has set, unless it saves that in the session.
		const isLasting = (one: Outcome): boolean =>
			ownWrites(one).length + one.programs.filter(({ isOwn }) => isOwn).length > 0 ||
			(/^(command|shortcut)$/.test(one.step.type) && one.saved.length === 0);
		const found = !used.outcomes.slice(0, before.length + 1).some(isLasting) && diverge(used, fresh, count);
		if (!found) return [];
		const message = `A new session still depends on the last one: its ${found.part} is ${found.texts[0]}, and otherwise ${found.texts[1]}.`;
		return sightingOf(used, found, message, `Keep state inside the factory, or reset it in session_start. ${RESTORE}`);
	},
};

/** A restart reads the session from its file, where a Map, a Set or a Date is no longer one. */
const afterRestart: Relation = {
	tries: (known) =>
		triesAround({ type: "restart" }, [PROMPT])({
			...known,
			uses: known.uses.filter(({ outcome }) => outcome.isUnsavable),
		}),
	sides: around("restart", (before, restart) => [
		[...before, restart],
		[...before, RELOAD],
	]),
	compare(restarted, reloaded) {
		const { before, count } = split(restarted, "restart");
		const found = before.some(({ isUnsavable }) => isUnsavable) && diverge(restarted, reloaded, count);
		if (!found) return [];
		const message = `After a restart its ${found.part} is ${found.texts[0]}, and after a reload ${found.texts[1]}: what it saves in the session is not all JSON.`;
		return sightingOf(restarted, found, message, "Save only plain objects, arrays, strings, numbers and booleans.");
	},
};

const withoutNumbers = (text = ""): string => text.replace(/[\d.,]+/g, "");

/** The minute lets a message pass that is shown only for a moment. */
const afterReload: Relation = {
	tries: (known) => [
		...(hasLifecycle(known) ? [[RELOAD], [TOOL_RUN, RELOAD]].map((steps) => ({ conditions: {}, steps })) : []),
		...changesIn(known)
			.filter(({ outcome, before }) => outcome.saved.length > 0 && changesView(outcome, before))
			.map((use) => inputOf(use, {}, [use.move, [RELOAD]])),
	],
	sides({ conditions, steps }) {
		const at = steps.findLastIndex(({ type }) => type === "reload");
		const until = (before: Step[]): Input => ({ conditions, steps: [...before, A_MINUTE, RELOAD] });
		return at < 0 ? undefined : [until(steps.slice(0, at)), until([])];
	},
	compare(used, fresh) {
		const [live, reloaded] = used.outcomes.slice(-3, -1) as [Outcome, Outcome];
		const [last, empty] = [used.outcomes.at(-4) as Outcome, fresh.outcomes.at(-2) as Outcome];
		const [before, after, usual] = [live, reloaded, empty].map(stateOf) as [Noticed, Noticed, Noticed];
		// Only a package whose start goes another way after these steps restores anything from them.
		const restores = JSON.stringify(reloaded.hits) !== JSON.stringify(empty.hits);
		const isWrong = (part: string): boolean => {
			// A widget or header may be a greeting, which is meant to go.
			if (last.step.type === "start") return /^(status|footer)/.test(part) && after[part] === undefined;
			if (after[part] !== usual[part]) return withoutNumbers(before[part]) === withoutNumbers(after[part]);
			return restores && last.saved.length > 0 && isDeliberate(last.step);
		};
		const part = differingParts(before, after).find(isWrong);
		if (!part || used.outcomes.some((one) => ownWrites(one).length > 0)) return [];
		const texts = excerpts(before[part], after[part]);
		const message = `A reload changes its ${part} from ${texts[0]} to ${texts[1]}.`;
		const fix = `In session_start, whatever its reason, build the same state from ctx.sessionManager.getBranch(). ${RESTORE}`;
		return sightingOf(used, { part, texts, outcome: reloaded }, message, fix);
	},
};

/**
 * Two ways to one state differ: in a status, widget or footer, the active tools, a tool's or command's answer, or what
 * the model is sent. A move in the session tree doesn't show what a reload there shows, a reload or a restart changes
 * what was saved, a new session depends on the last one, or a mode that is switched on and off leaves another
 * extension's tool off.
 * Fix: build the state from `ctx.sessionManager.getBranch()`, in both `session_start` and `session_tree`. The helper
 * [`branch-state`](sdk.md) does that.
 */
export const stateDiverges = defineRule({
	id: "state-diverges",
	severity: "warning",
	fix: "Remember pi.getActiveTools() when the mode goes on, and put that back.",
	relations: [afterMove, afterNewSession, afterReload, afterRestart],
	tries(known) {
		const switches = usesThat(known, ({ calledAt, step }) => calledAt.tools && isDeliberate(step), 4);
		return [...Map.groupBy(switches, ({ target }) => target).values()].map((uses) =>
			inputOf(
				uses[0] as Use,
				{ neighbour: true },
				[...uses, ...uses].map(({ move }) => move),
			),
		);
	},
	// Pi's own tools are back, so the mode is off, and the other extension's tool is not.
	invariant({ step, activeTools, calledAt }, { history: [start, ...later] }) {
		const before = later.at(-2)?.activeTools ?? [];
		const missing = (active: readonly string[]): string =>
			`${start?.activeTools.filter((one) => !active.includes(one))}`;
		if (
			!calledAt.tools ||
			later.length < 2 ||
			missing(activeTools) !== NEIGHBOUR.tool ||
			missing(before) === NEIGHBOUR.tool
		)
			return [];
		const message = `After ${targetOf(step)} has switched its mode off again, the tools of other extensions stay off.`;
		return missing(before) ? [{ ...calledAt.tools, message }] : [];
	},
});
