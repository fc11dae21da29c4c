/** Random inputs, for what no lead points to: uses in a new order, with other arguments, in one another's worlds. */
import { leavesOf, withPart } from "../core/data.ts";
import { type Conditions, type Input, type Move, mergeConditions, type Step } from "../core/input.ts";
import type { Knowledge, Use } from "../core/knowledge.ts";
import * as Project from "../core/project.ts";
import { argumentsOf, type Chance, madeUpWordsIn } from "../core/values.ts";

const { A_MINUTE, COMPACT, CUSTOM_RUN, FORK, NEW_SESSION, PROMPT, RELOAD, TOOL_RUN, WIDE_PROMPT, WIDE_TEXT } = Project;

/** What a user does to a session. */
const SESSION_MOVES: Move[] = [
	...[PROMPT, PROMPT, WIDE_PROMPT, TOOL_RUN, CUSTOM_RUN, RELOAD, COMPACT, NEW_SESSION, FORK, A_MINUTE].map((one) => [
		one,
	]),
	[{ type: "interruptNext" }, PROMPT],
	[{ type: "restart" }],
	...[Project.IMAGE_PROMPT, Project.RICH_PROMPT, ...Project.FAILING_PROMPTS].map((one) => [one]),
	...[0, -1].map((userMessage): Move => [{ type: "navigate", entry: { userMessage } }]),
];

const WORLDS: Conditions[] = [
	{ git: true },
	{ programs: "working" },
	{ fullContext: true },
	{ neighbour: true },
	{ textOnly: true },
];
const KEYS = ["down", "down", "up", "enter", "tab", "space", "right", "left", "backspace", "a"];
/** Besides the source's own strings. */
const TEXTS = ["", "1", "2", "0", Project.NOTES_FILE, "two\nlines", WIDE_TEXT];

export function mutate(known: Knowledge, pickUse: () => Use, chance: Chance): Input {
	const words = [...known.strings].filter((text) => /^[\w-]{2,20}$/.test(text));
	const maybe = (share: number): boolean => chance.next() < share;
	const text = (): string => chance.pick(maybe(0.5) && words.length > 0 ? words : TEXTS);

	function vary(step: Step): Step {
		if (step.type === "pressInNextScreen") {
			const more = Array.from({ length: 1 + chance.below(5) }, () => chance.pick([...KEYS, ...step.value]));
			return { ...step, value: [...step.value.slice(0, chance.below(step.value.length + 1)), ...more] };
		}
		if (step.type === "answer") return step.kind === "input" ? { ...step, value: text() } : step;
		if (step.type === "command") {
			const [word] = madeUpWordsIn(step.line);
			return { ...step, line: (word ? step.line.replace(word, text) : `${step.line} ${text()}`).trim() };
		}
		if (step.type !== "callTool" || !known.registry.tools[step.name]) return step;
		const style = {
			choose: chance.below,
			hasBoundaries: true,
			include: () => maybe(0.5),
			items: chance.pick([0, 1, 2, 5]),
		};
		const fresh = argumentsOf(known.registry.tools[step.name]?.parameters, style);
		// Some of what has been learnt stays, such as the action or an id.
		const args = { ...fresh, ...Object.fromEntries(Object.entries(step.args ?? {}).filter(() => maybe(0.5))) };
		const [path] = chance.pick(leavesOf(args).filter(([, value]) => madeUpWordsIn(String(value)).length > 0)) ?? [];
		return { ...step, args: path && maybe(0.3) ? withPart(args, path, text()) : args };
	}

	const base = pickUse();
	let conditions = maybe(0.2) ? mergeConditions(base.conditions, chance.pick(WORLDS)) : base.conditions;
	const moves: Move[] = [...base.context, base.move];
	for (let left = 4 + chance.below(6); left > 0; left--) {
		const use = maybe(0.25) ? base : pickUse();
		if (maybe(0.3) || use.move.length === 0) moves.push(chance.pick(SESSION_MOVES));
		else moves.push(maybe(0.6) ? use.move.map(vary) : use.move);
		if (maybe(0.5)) conditions = mergeConditions({ ...use.conditions, mode: undefined }, conditions);
	}
	return { conditions, steps: moves.flat() };
}
