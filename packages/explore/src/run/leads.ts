/** Leads that come of what a step gave back or left going. */
import { distinct, leavesOf } from "../core/data.ts";
import { type Conditions, isDeliberate, type Move, targetOf } from "../core/input.ts";
import { A_MINUTE, AN_HOUR, NEW_SESSION, PROMPT } from "../core/project.ts";
import { type Lead, moveOf, type Outcome } from "../core/run.ts";
import { madeUpWordsIn } from "../core/values.ts";
import { sourcesOfMove } from "../feedback/sources.ts";

const MAX = { ids: 2, completions: 32 };

/** Each completion as a line, and then its own completions. */
export function ofCompletions(text: string, items: unknown): Lead[] {
	const [command] = text.split(" ");
	return (Array.isArray(items) ? items : []).slice(0, MAX.completions).flatMap((item) => {
		const line = `${command} ${String(item?.value).trim()}`;
		const moves: Move[] = [[{ type: "command", line }]];
		if (line.split(" ").length === 2) moves.push([{ type: "completions", text: `${line} ` }]);
		return moves.map((move, index) => ({
			key: `${line} ${index}`,
			site: `${command} completions ${index}`,
			kind: "completions",
			moves: [move],
		}));
	});
}

/** Such as `todo-3f9a` or `17`. */
function idsIn({ results, ui }: Outcome): string[] {
	const notices = ui.filter(({ method }) => method === "notify").map(({ args }) => args[0]);
	const given = leavesOf([
		results.filter(({ isError }) => !isError).map(({ details, text }) => [details, text]),
		notices,
	]);
	const named = given.filter(([path]) => /id$/i.test(String(path.at(-1)))).map(([, value]) => String(value));
	const inText = given.flatMap(
		([, value]) =>
			String(value)
				.slice(0, 500)
				.match(/\b(?=[\w-]*\d)(?=[\w-]*[a-z])[\w-]{6,40}\b/gi) ?? [],
	);
	return distinct([...named, ...inText])
		.filter((id) => madeUpWordsIn(id).length === 0)
		.slice(0, MAX.ids);
}

/** The step with an id from an earlier answer in place of each made-up word. */
export function ofIds(history: readonly Outcome[]): Lead[] {
	const outcome = history.at(-1) as Outcome;
	if (!isDeliberate(outcome.step)) return [];
	// The first answer of a tool or command has the id that it would have with no other step before it.
	const answers = history.slice(0, -1).filter((one) => isDeliberate(one.step) && idsIn(one).length > 0);
	const earlier = distinct(answers, ({ step }) => targetOf(step)).at(-1);
	if (!earlier) return [];
	const site = `ids for ${targetOf(outcome.step)}`;
	return sourcesOfMove(moveOf(outcome), site).flatMap(({ name, text, change }) => {
		const word = madeUpWordsIn(text).at(-1);
		const shape = JSON.stringify(moveOf(outcome)).replace(/"?[\w-]*\d[\w-]*"?/g, "");
		return (word ? idsIn(earlier) : []).map(
			(id, rank): Lead => ({
				key: `${name} ${shape} ${targetOf(earlier.step)} ${rank}`,
				site,
				kind: "ids",
				needs: moveOf(earlier),
				moves: change(text.replace(String(word), id))?.moves,
				isWeak: rank > 0 || undefined,
			}),
		);
	});
}

/** What a step has left for later: it may come due, also during a run, or meet a session that has ended. */
export function ofTimers(outcome: Outcome): Lead[] {
	const { last } = outcome.callbacks.findLast((one) => one.last) ?? {};
	const move = moveOf(outcome);
	const key = `time after ${last ? `${last.file}:${last.line}` : targetOf(outcome.step)}`;
	const ways: [Move[], Conditions][] = [
		[[move, [NEW_SESSION], [AN_HOUR]], {}],
		[[move, [A_MINUTE], [AN_HOUR], [PROMPT]], {}],
		[[move, [PROMPT]], { slowModel: true }],
	];
	// With conditions, each is an input of its own.
	const site = `time after ${targetOf(outcome.step)}`;
	return ways.map(([moves, conditions], index) => ({ key: `${key} ${index}`, site, kind: "time", moves, conditions }));
}
