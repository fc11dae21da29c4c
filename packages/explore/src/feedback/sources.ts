/** The texts of an input, so that a value which the package compares can be traced back and replaced. */
import { leavesOf, withPart } from "../core/data.ts";
import { isDeliberate, type Move, type Step, targetOf } from "../core/input.ts";
import type { Lead } from "../core/run.ts";
import { madeUpWordsIn } from "../core/values.ts";

export type Change = Pick<Lead, "moves" | "conditions">;

/** One text of an input: an argument, an answer, a file, or what a program or server sent. */
export interface Source {
	readonly name: string;
	readonly text: string;
	/** Set for a number of a step, whose `text` is that number written out. */
	readonly isNumber?: true;
	/** What makes it another text. Undefined if it can't be that. */
	change(text: string): Change | undefined;
}

/** Where a value that the package holds came from. */
export interface Origin {
	readonly source: Source;
	/** The part of the source's text that is in the value, and what the value has before and after that. */
	readonly part: string;
	readonly before: string;
	readonly after: string;
}

/** The members of steps that hold what a user or the model is free to choose. */
const FREE = new Set<unknown>(["args", "text", "value", "payload"]);
const MAX_LOOKED_AT = 100_000;
const MAX_EARLIER = 4;

/** A provider is free too, in the words of its error. Packages that retry or fail over look into those. */
const isModelError = (path: readonly unknown[]): boolean => path[1] === "script" && path.at(-1) === "error";

/** @param after The moves that are done again after the changed one. */
export function sourcesOfMove(move: Move, name: string, after: readonly Move[] = []): Source[] {
	return leavesOf(move).flatMap(([path, value]): Source[] => {
		const step = move[path[0] as number];
		const changed = (part: unknown): Change => ({ moves: [withPart(move, path, part), ...after] });
		const named = { name: `${name} ${path.slice(1).join(".")}` };
		// A command's name is not free, also in a line that is being completed.
		if (step?.type === "command" ? path[1] === "line" : step?.type === "completions" && path[1] === "text") {
			const [, command, text = ""] = /^(\S*) ?(.*)$/s.exec(String(value)) as RegExpExecArray;
			const lineOf = (other: string): string => `${command} ${other}`;
			return [
				{ ...named, text, change: (other) => changed(step?.type === "command" ? lineOf(other).trim() : lineOf(other)) },
			];
		}
		if (isModelError(path) && typeof value === "string") return [{ ...named, text: value, change: changed }];
		const isChoice = step?.type === "answer" && step.kind === "select";
		if (
			!FREE.has(path[1]) ||
			isChoice ||
			/^(pressInNextScreen|passSeconds|damageFile|activateTool)$/.test(`${step?.type}`)
		)
			return [];
		if (typeof value === "number")
			return [{ ...named, text: String(value), isNumber: true, change: (other) => changed(Number(other)) }];
		if (typeof value !== "string") return [];
		// Pi's editor sends no empty prompt.
		if (step?.type === "prompt")
			return [{ ...named, text: value, change: (other) => (other.trim() ? changed(other) : undefined) }];
		// A tool must not be led to the machine's own files, such as the /dev/zero of a guard's list.
		const isSafe = (other: string): boolean => step?.type !== "callTool" || !/^(\/[^\s]*|[./\\]{2,})$/.test(other);
		return [{ ...named, text: value, change: (other) => changed(isSafe(other) ? other : `${other}/${value}`) }];
	});
}

/** The texts of the last move, and then those of a few calls before it, whose words the package may have kept. */
export function sourcesOfSteps(moves: readonly Move[]): Source[] {
	const move = moves.at(-1) ?? [];
	const earlier = moves
		.slice(0, -1)
		.filter((one) => one.some(isDeliberate) || leavesOf(one).some(([path]) => isModelError(path)))
		.slice(-MAX_EARLIER);
	const sourcesOf = (one: Move, after?: Move[]): Source[] =>
		one.length > 0 ? sourcesOfMove(one, targetOf(one.at(-1) as Step), after) : [];
	return [...sourcesOf(move), ...earlier.toReversed().flatMap((one) => sourcesOf(one, [move]))];
}

/** Finds the first of the sources that a value came from, whole or in part. */
export function originOf(value: string, sources: readonly Source[]): Origin | undefined {
	if (value.length > MAX_LOOKED_AT) return undefined;
	const [seen, words] = [value.trim(), madeUpWordsIn(value)];
	const lower = seen.toLowerCase();
	const around = (source: Source, part: string): Origin => {
		const at = value.toLowerCase().indexOf(part.toLowerCase());
		return { source, part, before: value.slice(0, at), after: value.slice(at + part.length) };
	};
	const texts = seen ? sources.filter(({ isNumber }) => !isNumber) : [];
	for (const source of texts) {
		const text = source.text.trim();
		const at = text.toLowerCase().indexOf(lower);
		// It must not begin or end inside a word.
		const isWhole =
			at >= 0 && [at, at + seen.length].every((edge) => !/\w\w/.test(text.slice(Math.max(0, edge - 1), edge + 1)));
		if (isWhole && (seen.length === text.length || /\w{2}/.test(seen)))
			return { source, part: text.slice(at, at + seen.length), before: "", after: "" };
	}
	for (const source of texts) {
		const text = source.text.trim();
		const part =
			text.length > 3 && value.includes(text) ? text : words.find((word) => text.includes(word.toLowerCase()));
		if (part) return around(source, part === text ? part : part.toLowerCase());
	}
	return undefined;
}

/** The change that puts `text` where the origin's part is. In a string of JSON, it is escaped. */
export function replacing({ source, part }: Origin, text: string): Change | undefined {
	const isQuoted = /^\s*[[{]/.test(source.text) && part !== source.text.trim();
	const changed = source.text.replace(part, () => (isQuoted ? JSON.stringify(text).slice(1, -1) : text));
	return changed === source.text ? undefined : source.change(changed);
}
