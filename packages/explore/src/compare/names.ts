/** A file's name may have a process id or a hash of the project's path in it. It is still one file in all runs. */
import type { Input } from "../core/input.ts";
import { wordsIn } from "./edits.ts";
import type { Side, Sight } from "./side.ts";

const VARIES = "<varies>";
/** A plain word in its place, as in `config.json` beside `4711.json`, names another file. */
const MAY_VARY = /[\dA-Z]/;

const filesIn = (sights: readonly Sight[]): Set<string> =>
	new Set(sights.flatMap(({ noticed }) => Object.keys(noticed).filter((name) => name.startsWith("file "))));

/** `name` with a stand-in where the most similar of `others` has another word. */
function patternOf(name: string, others: ReadonlySet<string>): string[] | undefined {
	const words = wordsIn(name);
	const alike = [...others].map(wordsIn).filter(({ length }) => length === words.length);
	const patterns = alike.map((other) => words.map((word, at) => (word === other[at] ? word : VARIES)));
	const gapsIn = (pattern: string[]): number => pattern.filter((word) => word === VARIES).length;
	return patterns.sort((a, b) => gapsIn(a) - gapsIn(b))[0];
}

function renamed(sights: readonly Sight[], sides: readonly Side[]): Sight[] {
	const patterns = sides.flatMap(({ names }) => names.patterns);
	if (patterns.length === 0) return [...sights];
	function nameOf(name: string): string {
		const words = wordsIn(name);
		const fits = (pattern: string[]): boolean =>
			pattern.length === words.length &&
			pattern.every((word, at) => word === words[at] || (word === VARIES && MAY_VARY.test(`${words[at]}`)));
		return patterns.find(fits)?.join("") ?? name;
	}
	return sights.map((sight) => {
		const byName = Map.groupBy(Object.entries(sight.noticed), ([name]) => nameOf(name));
		const parts = [...byName].map(([name, all]) => [name, all.map(([, text]) => text).join("\n")]);
		return { ...sight, noticed: Object.fromEntries(parts) };
	});
}

/** Runs an input again on a side that has a file of its own, to see whether that keeps its name. */
async function learnNames(side: Side, other: Side, input: Input): Promise<void> {
	const [ours, theirs] = await Promise.all([side.see(input), other.see(input)]);
	const namesIn = (sights: Sight[]): Set<string> => filesIn(renamed(sights, [side, other]));
	const own = namesIn(ours).difference(namesIn(theirs));
	const doubtful = [...own.difference(side.names.steady)].filter((name) => !name.includes(VARIES));
	if (doubtful.length === 0) return;
	const again = filesIn(await side.see(input, 1));
	for (const name of doubtful) {
		const pattern = again.has(name) ? undefined : patternOf(name, again.difference(filesIn(ours)));
		if (pattern) side.names.patterns.push(pattern);
		else side.names.steady.add(name);
	}
}

/** So many runs of an input on each side, in which a file has one name. */
export async function seeBoth(before: Side, after: Side, input: Input, repeats = 1): Promise<[Sight[][], Sight[][]]> {
	await learnNames(before, after, input);
	await learnNames(after, before, input);
	async function runsOf(side: Side): Promise<Sight[][]> {
		const runs: Sight[][] = [];
		while (runs.length < repeats) runs.push(renamed(await side.see(input, runs.length), [before, after]));
		return runs;
	}
	return Promise.all([runsOf(before), runsOf(after)]);
}
