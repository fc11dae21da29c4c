/** One side of a comparison: it runs each input once, and keeps what the run showed. */
import { hash } from "node:crypto";
import type { Input } from "../core/input.ts";
import { type Noticed, noticedIn } from "../core/noticed.ts";
import type { Module, Outcome, Run, Runner } from "../core/run.ts";
import type { Change, Changed } from "./changes.ts";

/** What came of one step. */
export interface Sight extends Pick<Outcome, "step" | "modifiers" | "readsUsage"> {
	readonly noticed: Noticed;
	/** The names of what it registered. */
	readonly registered: readonly string[];
	/** The changed code that ran. */
	readonly changes: readonly Change[];
	/** Whether it blocked or ended the process, which is too costly to try again. */
	readonly isFatal: boolean;
}

/** What is known of the names of one side's files. */
interface Names {
	/** Those that came again in another process. */
	readonly steady: Set<string>;
	/** The others, word by word, with a stand-in for each word that didn't. */
	readonly patterns: string[][];
}

export interface SideOptions {
	readonly run: Runner;
	/** Runs an input in another process than `run` does, so that what varies with the process shows. */
	readonly runElsewhere?: Runner;
	/** Texts that only say where this side lies, each with what stands for it. */
	readonly paths?: readonly (readonly [path: string, name: string])[];
	readonly changed?: Changed;
}

export interface Side {
	readonly changed: Changed | undefined;
	readonly names: Names;
	/** For a search. Its first run has all the modules so far. */
	readonly run: Runner;
	/** Takes in a run that was made elsewhere. */
	add(run: Run): void;
	/** Each `attempt` at an input is a run of its own. */
	see(input: Input, attempt?: number): Promise<Sight[]>;
	/** Those that have been run, each with the part of `reached` that it was the first to reach. */
	inputs(): { input: Input; sights: Sight[]; firsts: string[] }[];
	/** The counters that have been passed, and the kinds of text that each kind of step has shown. */
	readonly reached: ReadonlySet<string>;
	/** The changed statements, and whether each has run. */
	reach(): { file: string; line: number; change: Change; hasRun: boolean }[];
	/** What the package has looked for in its input, such as a subcommand or a variable. */
	readonly leads: ReadonlySet<string>;
}

export function createSide({ run, runElsewhere = run, paths = [], changed }: SideOptions): Side {
	const runs = new Map<string, Promise<Run>>();
	const seen = new Map<string, Promise<Sight[]>>();
	const inputs = new Map<string, ReturnType<Side["inputs"]>[number]>();
	const modules = new Map<string, Module>();
	const [reached, leads] = [new Set<string>(), new Set<string>()];
	/** Most texts come again in each run, such as the system prompt. */
	const texts = new Map<string, string>();

	function tidy(text: string): string {
		if (!texts.has(text))
			texts.set(
				text,
				paths.reduce((rest, [path, name]) => rest.replaceAll(path, name), text),
			);
		return texts.get(text) as string;
	}

	/** Returns what the run showed, and what it was the first to reach. */
	function note(ran: Run): [Sight[], string[]] {
		const firsts: string[] = [];
		const reach = (key: string): unknown => reached.size < reached.add(key).size && firsts.push(key);
		for (const module of ran.modules) modules.set(module.file, module);
		for (const { moves, conditions } of ran.outcomes.flatMap((one) => one.leads))
			leads.add(hash("sha1", JSON.stringify([moves, conditions])));
		const sights = noticedIn(ran).map((parts, at): Sight => {
			const { step, modifiers, hits, registered, stuck, readsUsage } = ran.outcomes[at] as Outcome;
			const noticed = Object.fromEntries(Object.entries(parts).map(([name, text]) => [tidy(name), tidy(text)]));
			const changes = Object.entries(hits).flatMap(([file, indexes]) => {
				for (const index of indexes) reach(`${file} ${index}`);
				return indexes.flatMap((index) => changed?.counters.get(file)?.get(index)?.change ?? []);
			});
			for (const name of Object.keys(noticed)) reach(`${ran.input.conditions.mode} ${step.type} ${name}`);
			const isFatal = stuck?.why === "blocked" || stuck?.why === "died";
			const [names, own] = [Object.keys(registered), [...new Set(changes)]];
			return { step, modifiers, readsUsage, noticed, registered: names, changes: own, isFatal };
		});
		return [sights, firsts];
	}

	function add(ran: Run, input = ran.input): void {
		const [key, [sights, firsts]] = [JSON.stringify(input), note(ran)];
		if (inputs.has(key)) return;
		inputs.set(key, { input, sights, firsts });
		seen.set(`0 ${key}`, Promise.resolve(sights));
	}

	function runOnce(input: Input): Promise<Run> {
		const key = JSON.stringify(input);
		if (!runs.has(key)) runs.set(key, run(input));
		return runs.get(key) as Promise<Run>;
	}

	let last: Promise<unknown> = Promise.resolve();
	return {
		changed,
		names: { steady: new Set(), patterns: [] },
		leads,
		reached,
		add: (ran) => add(ran),
		async run(input) {
			// Runs are taken in as they were asked for, so that the cores don't change which was the first.
			const both = Promise.all([runOnce(input), last]);
			last = both.catch(() => {});
			const [ran] = await both;
			add(ran, input);
			return input.steps.length === 0 ? { ...ran, modules: [...modules.values()] } : ran;
		},
		see(input, attempt = 0) {
			const key = `${attempt} ${JSON.stringify(input)}`;
			const runner = [runOnce, runElsewhere][attempt] ?? run;
			if (!seen.has(key))
				seen.set(
					key,
					runner(input).then((ran) => note(ran)[0]),
				);
			return seen.get(key) as Promise<Sight[]>;
		},
		inputs: () => [...inputs.values()],
		reach: () =>
			[...(changed?.counters ?? [])].flatMap(([file, counters]) =>
				[...counters]
					.filter(([, { isStatement }]) => isStatement)
					.map(([index, { change }]) => ({
						file,
						line: modules.get(file)?.counters[index]?.line ?? Number(change.line),
						change,
						hasRun: reached.has(`${file} ${index}`),
					})),
			),
	};
}
