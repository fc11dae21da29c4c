import { type Knowledge, stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { endingWith, type Outcome, type Trial } from "../../probe/core/oracle.ts";
import { isDeliberate, phraseOf, type Scenario, type Step } from "../../probe/core/scenario.ts";
import { NEW_SESSION, PROMPT, RELOAD, TOOL_RUN } from "../../probe/core/steps.ts";
import { hasFreeText, withText } from "../../probe/core/uses.ts";
import { beforeOddRound, changesAndQuestions, inRounds, keepsFiles } from "../core/answers.ts";
import { defineObservedRule } from "../core/observed.ts";
import { agentRequests } from "../core/requests.ts";
import { endsInFaultySwitch, oppositeLines } from "../core/switches.ts";

const MAX_USES = 6;
const BACK: Step = { type: "navigate", entry: { userMessage: 1 } };

const OLD_WORD = "from-the-last-session";
const MOVE_FIX = "Restore the state in session_tree as in session_start.";
const NEW_FIX = "Keep state inside the factory, or reset it in session_start.";

type Difference = { message: string; fix: string };

function stateOf({ view, activeTools }: Outcome): Record<string, string | undefined> {
	return { ...view, "list of active tools": activeTools.toSorted().join(", ") };
}

/** The first part of what the user sees for which `differs` holds, given that part in each of the outcomes. */
function partWhere(
	outcomes: readonly (Outcome | undefined)[],
	differs: (...texts: (string | undefined)[]) => boolean,
): string | undefined {
	const states = outcomes.map((outcome) => (outcome ? stateOf(outcome) : {}));
	return states.flatMap(Object.keys).find((part) => differs(...states.map((state) => state[part])));
}

/** The reloads around the move clear what is only in memory, and the second shows that nothing is random. */
function afterMove(trial: Trial): Difference | undefined {
	const steps = endingWith(trial, "reload", "navigate", "reload", "reload");
	const part =
		steps &&
		partWhere(steps, (before, moved, reloaded, again) => before === moved && moved !== reloaded && reloaded === again);
	if (!part) return undefined;
	const message = `After a move in the session tree its ${part} stays as it was, and a reload then shows another.`;
	return { message, fix: MOVE_FIX };
}

/** A widget or header may be a greeting, which is meant to go. */
function afterFirstReload({ history }: Trial): Difference | undefined {
	if (history.length !== 2 || history[1]?.step.type !== "reload" || keepsFiles(history)) return undefined;
	const isLost = (before?: string, now?: string): boolean => before !== undefined && now === undefined;
	const part = partWhere(history, isLost);
	if (!part || !/^(status|footer)/.test(part)) return undefined;
	return { message: `A reload takes its ${part} away.`, fix: "Set it in session_start, whatever the reason." };
}

function afterReload(trial: Trial): Difference | undefined {
	const [changed, reloaded] = trial.history.slice(-2);
	if (reloaded?.step.type !== "reload" || !changed?.savesEntry || !isDeliberate(changed.step)) return undefined;
	const part = partWhere(
		[trial.history[0], trial.history.at(-3), changed, reloaded],
		(fresh, before, set, now) => before !== set && set !== now && now === fresh,
	);
	if (!part) return undefined;
	const message = `It saves an entry when its ${part} changes, and yet a reload puts that back to how Pi started.`;
	return { message, fix: "Restore the state from ctx.sessionManager.getBranch() in session_start." };
}

/** A command may be meant to set something for as long as Pi runs, unless it saves that in the session. */
function isPerSession(history: readonly Outcome[]): boolean {
	return history.every(({ step, savesEntry }) => savesEntry || !/^(command|shortcut)$/.test(step.type));
}

function afterNewSession({ history }: Trial): Difference | undefined {
	const [old, fresh, reloaded] = history.slice(-3);
	if (fresh?.step.type !== "new" || reloaded?.step.type !== "reload" || keepsFiles(history)) return undefined;
	const part =
		isPerSession(history) &&
		partWhere(
			[history[0], old, fresh, reloaded],
			(first, before, now, again) => before === now && now !== first && again === first,
		);
	if (!part) return undefined;
	const message = `A new session still has the ${part} of the last one, until a reload.`;
	return { message, fix: NEW_FIX };
}

function inAnswers({ history }: Trial): Difference | undefined {
	const { step } = history.at(-1) as Outcome;
	const what = step.type === "prompt" ? "the model is sent" : `it answers ${phraseOf(step)}`;
	// The reload before the move has cleared what is only in memory.
	if (beforeOddRound(history, "navigate")?.at(-1)?.step.type === "reload")
		return {
			message: `After a move in the session tree, what ${what} is not what a reload there gives.`,
			fix: MOVE_FIX,
		};
	const earlier = beforeOddRound(history, "new");
	if (!earlier || !isPerSession(earlier)) return undefined;
	return { message: `In a new session, what ${what} still depends on the last one, until a reload.`, fix: NEW_FIX };
}

function afterSwitching({ history }: Trial): Difference | undefined {
	if (!endsInFaultySwitch(history)) return undefined;
	const message = "Switched on and off again, it leaves other tools active than before.";
	return { message, fix: "Remember pi.getActiveTools() when the mode goes on, and put that back." };
}

/** A count that a reload doesn't reset is restored from the session. The second reload shows that it is no clock. */
function afterRecount(trial: Trial): Difference | undefined {
	const steps = endingWith(trial, "prompt", "reload", "reload");
	const wordsOf = (text = ""): string => text.replace(/[\d.,]+/g, "");
	const part =
		steps &&
		!keepsFiles(trial.history) &&
		partWhere(
			[trial.history[0], ...steps],
			(fresh, live, reloaded, again) =>
				live !== reloaded && reloaded === again && reloaded !== fresh && wordsOf(live) === wordsOf(reloaded),
		);
	if (!part) return undefined;
	return {
		message: `A reload changes a number in its ${part}.`,
		fix: "Count the same things live and from the session.",
	};
}

/** State outside the module outlasts a reload too, so it is known by a word that only the last session had. */
function inNextSession({ history }: Trial): Difference | undefined {
	const [fresh, asked] = history.slice(-2);
	if (fresh?.step.type !== "new" || asked?.step.type !== "prompt" || keepsFiles(history)) return undefined;
	const has = (value: unknown): boolean => JSON.stringify(value).includes(OLD_WORD);
	if (!history.some(({ step }) => has(step)) || !has(agentRequests(asked))) return undefined;
	return { message: "In a new session, the model is sent what the package was given in the last one.", fix: NEW_FIX };
}

function planAnswers(known: Knowledge): Scenario[] {
	const { changes, questions } = changesAndQuestions(known);
	const byModel = (steps: Step[]): Step[] => steps.filter(({ type }) => /^(prompt|callTool|activateTool)$/.test(type));
	// Only a package that restores its state can fail to do so after a move.
	const afterMove = [
		RELOAD,
		PROMPT,
		PROMPT,
		TOOL_RUN,
		RELOAD,
		RELOAD,
		...changes,
		RELOAD,
		...inRounds(BACK, questions),
	];
	const marked = changes.flatMap((step): Step[] =>
		step.type === "callTool"
			? [{ ...step, args: JSON.parse(JSON.stringify(step.args).replaceAll(':"sample', `:"${OLD_WORD}`)) }]
			: [],
	);
	const saved = usesThat(known, ({ savesEntry, steps }) => savesEntry && steps.some(hasFreeText), 1).slice(0, MAX_USES);
	const typed = stepsOf(saved).map((step) => withText(step, OLD_WORD));
	const afterNew = [...byModel(changes), ...marked.slice(0, MAX_USES), ...inRounds(NEW_SESSION, byModel(questions))];
	const lists = [...(known.events.has("session_start") ? [afterMove] : []), afterNew];
	if (typed.length > 0) lists.push([...typed, NEW_SESSION, PROMPT]);
	const switches = oppositeLines(known).slice(0, MAX_USES);
	return [
		...lists.map((steps) => ({ conditions: {}, steps })),
		// Without another's tool, a fixed list of Pi's own would pass for the tools that were active.
		...switches.map((steps): Scenario => ({ conditions: { neighbour: true }, steps })),
	];
}

function planViews(known: Knowledge): Scenario[] {
	const uses = usesThat(
		known,
		({ changesState, steps, conditions }) =>
			changesState && steps.some(isDeliberate) && Object.keys(conditions).length === 0,
		1,
	).slice(0, MAX_USES);
	if (uses.length === 0) return [];
	const all = stepsOf(uses);
	return [
		{
			conditions: {},
			steps: [PROMPT, PROMPT, ...uses.flatMap(({ steps }) => [...steps, RELOAD]), BACK, RELOAD, RELOAD],
		},
		{ conditions: {}, steps: [PROMPT, ...all, NEW_SESSION, RELOAD] },
		{
			conditions: { neighbour: true },
			steps: uses.flatMap(({ steps }) => [...steps, ...steps, ...steps, NEW_SESSION]),
		},
	];
}

/**
 * Two ways to one state differ: in a status, widget or footer, the active tools, a tool's or command's answer, or what
 * the model is sent. A move in the session tree doesn't show what a reload shows, a reload forgets what was saved, a new
 * session keeps the last one's state, or a mode that is switched on and off leaves other tools active than before.
 * Fix: build the state from `ctx.sessionManager.getBranch()`, in both `session_start` and `session_tree`.
 */
export const stateDiverges = defineObservedRule({
	id: "state-diverges",
	severity: "warning",
	fix: "Build the state from the session's branch.",
	oracle: {
		plan: (known) => [...planViews(known), ...planAnswers(known)],
		judge(_, trial) {
			if (!trial.pi) return [];
			return [
				afterMove,
				afterFirstReload,
				afterReload,
				afterRecount,
				afterNewSession,
				inNextSession,
				inAnswers,
				afterSwitching,
			].flatMap((compare) => {
				const difference = compare(trial);
				// One remedy, one bug, however many ways it shows in.
				return difference
					? { ...difference, subject: difference.fix, apiCall: { methods: ["on"], name: "session_start" } }
					: [];
			});
		},
	},
});
