/** The ways to use what a package registers. Each is a list of steps: an action, after any steps that it needs. */
import type { Knowledge } from "./knowledge.ts";
import { argumentsOf, countChoices, fitting, type Style, WIDE_TEXT } from "./samples.ts";
import type { Step } from "./scenario.ts";
import { NOTES_FILE } from "./steps.ts";

const MAX_CHOICES = 24;
const MAX_WORDS = 12;
const MAX_WITH_ARGUMENT = 4;
/** Of the words that the source compares outside any command's registration, and that may be no command's. */
const MAX_LOOSE_WORDS = 6;

export function distinct<Item>(items: readonly Item[]): Item[] {
	return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function callOf({ tools }: Knowledge, name: string, args: object): Step[] {
	const activation: Step[] = tools.get(name)?.isDeferred ? [{ type: "activateTool", value: name }] : [];
	return [...activation, { type: "callTool", name, args }];
}

/** The least that is valid first, then each choice with and without the optional members, then wide text, and a wrong path. */
export function callsOf(known: Knowledge, name: string): Step[][] {
	const { parameters } = known.tools.get(name) ?? {};
	const choices = Array.from({ length: Math.min(countChoices(parameters), MAX_CHOICES) }, (_, choice) => choice);
	const text = fitting("sample");
	const styles: Style[] = [
		...choices.map((choice) => ({ choice, text, onlyRequired: true })),
		...choices.map((choice) => ({ choice, text })),
		...choices.slice(0, 3).map((choice) => ({ choice, text: fitting(WIDE_TEXT) })),
		{ text: (key) => (text(key) === NOTES_FILE ? "absent.txt" : text(key)), onlyRequired: true },
	];
	return distinct(styles.map((style) => argumentsOf(parameters, style))).map((args) => callOf(known, name, args));
}

/** A call that Pi refuses before it reaches the tool, as models make them. None if the tool takes anything. */
export function invalidCallsOf(known: Knowledge, name: string): Step[][] {
	const least = argumentsOf(known.tools.get(name)?.parameters, { onlyRequired: true });
	return Object.keys(least).length > 0 ? [callOf(known, name, {})] : [];
}

/** Bare first, then with each completion and each word of the source, then with text after some, as in `add sample`. */
export function linesOf({ commands, hints }: Knowledge, name: string): Step[][] {
	const wordsOf = (command: string | undefined): string[] =>
		distinct(hints.words.filter((one) => one.command === command).map(({ word }) => word));
	const own = distinct([...(commands.get(name) ?? []), ...wordsOf(name)]).slice(0, MAX_WORDS);
	const words = own.length > 0 ? own : wordsOf(undefined).slice(0, MAX_LOOSE_WORDS);
	const withArgument = own.slice(0, MAX_WITH_ARGUMENT).map((word) => `${word} sample`);
	return ["", ...words, ...withArgument, WIDE_TEXT].map((word) => [
		{ type: "command", line: `/${name} ${word}`.trim() },
	]);
}

const FREE_TEXT = new RegExp(` (sample|${WIDE_TEXT})$`);

/** Whether it is a command that ends in the explorer's own text, and not in a word of the package's. */
export function hasFreeText(step: Step): boolean {
	return step.type === "command" && FREE_TEXT.test(step.line);
}

export function withText(step: Step, text: string): Step {
	return step.type === "command" ? { ...step, line: step.line.replace(FREE_TEXT, ` ${text}`) } : step;
}

export function pressesOf({ shortcuts }: Knowledge): Step[][] {
	return [...shortcuts].map((key) => [{ type: "shortcut", key }]);
}

/** One call of each tool, and each command bare. */
export function plainUses(known: Knowledge): { tools: Step[]; commands: Step[] } {
	return {
		tools: [...known.tools.keys()].flatMap((name) => callsOf(known, name)[0] ?? []),
		commands: [...known.commands.keys()].map((name) => ({ type: "command", line: `/${name}` })),
	};
}

/** Splits a long list, since each step costs more as the session grows, and a short scenario shrinks sooner. */
export function inChunks(uses: readonly (readonly Step[])[], size = 24): Step[][] {
	const groups = Map.groupBy(uses, (_, index) => Math.floor(index / size));
	return [...groups.values()].map((group) => group.flat());
}
