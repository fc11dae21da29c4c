/**
 * State that is not on the screen shows in what a package answers. To compare two ways to one state, the same questions
 * are asked in three rounds: after the step, after the step and a reload, and once more to show that nothing is random.
 */
import { type Knowledge, stepsOf, type Use, usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";
import { isDeliberate, type Step } from "../../probe/core/scenario.ts";
import { DRAFT, PROMPT, RELOAD, TOOL_RUN } from "../../probe/core/steps.ts";
import { agentRequests } from "./requests.ts";

const MAX = { changes: 8, questions: 4 };

/** Uses that may leave state behind, and then those that may show it. */
export function changesAndQuestions(known: Knowledge): { changes: Step[]; questions: Step[] } {
	const plain = (count: number, limit: number, isWanted: (use: Use) => boolean): Step[] =>
		stepsOf(
			usesThat(
				known,
				(use) => use.steps.some(isDeliberate) && Object.keys(use.conditions).length === 0 && isWanted(use),
				count,
			).slice(0, limit),
		);
	const isQuiet = (use: Use): boolean => use.writes.length === 0 && !use.startsPrograms && !use.callsServers;
	const questions = [PROMPT, ...plain(1, MAX.questions, (use) => isQuiet(use) && !use.savesEntry)];
	// Asked beforehand, a question that sets something for good has the same answer in each round.
	const changes = plain(MAX.changes, MAX.changes, (use) => isQuiet(use) && (use.savesEntry || use.hasDetails));
	return { changes: [TOOL_RUN, ...questions, ...changes], questions };
}

export function inRounds(step: Step, questions: readonly Step[]): Step[] {
	return [[step], [step, RELOAD], [step, RELOAD]].flatMap((way) => [...way, ...questions]);
}

/** State that the package keeps in a file is meant to outlast a session, and a move in it. */
export function keepsFiles(history: readonly Outcome[]): boolean {
	return history.some(({ written }) => [...written.keys()].some((path) => path !== DRAFT));
}

function answerOf(outcome: Outcome): string {
	const [request] = agentRequests(outcome);
	return JSON.stringify([
		request?.systemPrompt,
		request?.messages.map(({ role, content }) => (role === "user" ? content : role)),
		outcome.results.map(({ text }) => text),
		entriesOf(outcome, "ui").flatMap(({ call }) => (call.method === "notify" ? call.args[0] : [])),
	]);
}

/** If the history ends in three rounds of `type` whose first got another answer: the outcomes before those rounds. */
export function beforeOddRound(history: readonly Outcome[], type: Step["type"]): Outcome[] | undefined {
	const starts = history.flatMap(({ step }, index) => (step.type === type ? index : [])).slice(-3);
	if (starts.length < 3 || keepsFiles(history)) return undefined;
	const [first = 0, second = 0, third = 0] = starts;
	if ([second, third].some((index) => history[index + 1]?.step.type !== "reload")) return undefined;
	const count = history.length - third - 2;
	const rounds = [first + 1, second + 2, third + 2].map((from) => history.slice(from, from + count));
	const steps = rounds.map((round, index) =>
		[history[starts[index] ?? 0], ...round].map((one) => [one?.step, one?.modifiers]),
	);
	if (count < 1 || new Set(steps.map((list) => JSON.stringify(list))).size > 1) return undefined;
	const [direct, reloaded, again] = rounds.map((round) => answerOf(round.at(-1) as Outcome));
	return direct !== reloaded && reloaded === again ? history.slice(0, first) : undefined;
}
