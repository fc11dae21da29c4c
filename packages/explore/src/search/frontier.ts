/** Learns from each run, and keeps the inputs that are worth trying next, the most promising first. */
import { distinct, inChunks, isSame } from "../core/data.ts";
import { type Conditions, type Input, isDeliberate, type Move, mergeConditions, targetOf } from "../core/input.ts";
import { changesView, inputOf, type Knowledge, ownWrites, savesInSession, type Use } from "../core/knowledge.ts";
import { PROMPT, TOOL_RUN } from "../core/project.ts";
import { createRegistry, isOwnCall, type Lead, moveOf, type Outcome, type Run } from "../core/run.ts";
import { type Chance, madeUpWordsIn, wordOf } from "../core/values.ts";
import type { Remainder, Tally } from "./coverage.ts";
import { callOf, callsOf, linesOf, MOVES_BY_EVENT } from "./seeds.ts";

export interface Candidate {
	readonly input: Input;
	/** How many of its first moves are there to bring about the state that the others need. */
	readonly inherited?: number;
	/** The use that it came of. */
	readonly origin?: Use;
}

export interface Frontier {
	readonly known: Knowledge;
	/** Returns whether the run reached anything new. */
	learn(candidate: Candidate, run: Run): boolean;
	/** The most promising input that has not been tried. */
	take(): Candidate | undefined;
	/** The same, if first uses of what is registered are left. Other inputs are made from those. */
	takeSeed(): Candidate | undefined;
	/** A use by chance. One that leads into much code which has not run comes up more often. */
	pickUse(chance: Chance): Use;
}

interface Waiting {
	readonly origin: Use;
	readonly weight: number;
	/** It is made when its turn comes, from all that is known by then. */
	make(): Omit<Candidate, "origin">;
}

/** How much sooner one kind of candidate is tried than another. */
const WEIGHT = { seed: 1e6, lead: 12, visibleChange: 4, weakLead: 1.5, otherUse: 1 };
const MAX = { context: 6, movesAnInput: 10, tour: 7, leadsASite: 60, changes: 8 };
/** These leave the session as they found it, or begin another. */
const STATELESS = /^(quit|completions|drawRenderers)$/;

/** What a step did besides running statements. It is all there is to go by where the code has no counters. */
function signsOf(outcome: Outcome): string[] {
	const { step, callbacks, ui, programs, http, results, faults } = outcome;
	const signs = [
		...callbacks.map(({ callback }) => JSON.stringify(callback)),
		...ui.map(({ method }) => method),
		...programs.filter(({ isOwn }) => isOwn).map(({ name, fails }) => `${name} ${fails}`),
		...http.map(({ fails }) => `request ${fails}`),
		...results.map(({ isError }) => `result ${isError}`),
		...faults.map(({ code }) => code),
		...(ownWrites(outcome).length > 0 ? ["writes"] : []),
		...(outcome.saved.length > 0 ? ["saves"] : []),
	];
	return ["", ...signs].map((sign) => `${targetOf(step)} ${sign}`);
}

function leavesState(outcome: Outcome, before: Outcome | undefined): boolean {
	return outcome.saved.length > 0 || ownWrites(outcome).length > 0 || changesView(outcome, before);
}

function answersVary({ outcomes }: Run): boolean {
	const byMove = Map.groupBy(outcomes.filter(isOwnCall), (outcome) => JSON.stringify(moveOf(outcome)));
	const answerOf = ({ results, ui }: Outcome): string => JSON.stringify([results, ui.map(({ args }) => args)]);
	return [...byMove.values()].some((alike) => distinct(alike, answerOf).length > 1);
}

/** @param words For commands whose code has no counters, and so can't say what it looks for. */
export function createFrontier(tally: Tally, words: readonly string[]): Frontier {
	const [registry, strings] = [createRegistry(), new Set(words)];
	const [uses, changes]: [Use[], Use[]] = [[], []];
	const functions = new Map<Use, Remainder[]>();
	/** Signs, the keys of leads and seeds, and inputs. */
	const seen = new Set<string>();
	const [bySite, timesToured] = [new Map<string, number>(), new Map<string, number>()];
	/** For each target, how many of its candidates have come to nothing since one did. */
	const misses = new Map<string, number>();
	const waiting: Waiting[] = [];
	const traits = { readsSession: false, remembers: false, savesAtEnd: false };

	const isNew = (key: string): boolean => seen.size < seen.add(key).size;
	const promiseOf = (use: Use): number => (functions.get(use) ?? []).reduce((sum, { left }) => sum + left, 1);

	function offer(origin: Use, weight: number, moves: () => readonly Move[], conditions?: Conditions): void {
		const make = () => ({ input: inputOf(origin, conditions, moves()), inherited: origin.context.length });
		waiting.push({ origin, weight, make });
	}

	/** The uses with the most code left behind them, one of each target, to try in a new state. */
	function tour(except: Use): Move[] {
		const times = (use: Use): number => timesToured.get(JSON.stringify(use.move)) ?? 0;
		const others = uses.filter((use) => use !== except && isOwnCall(use.outcome));
		const ranked = others.map((use) => ({ use, score: promiseOf(use) / (1 + times(use)) }));
		const best = distinct(
			ranked.sort((a, b) => b.score - a.score),
			({ use }) => JSON.stringify(use.move),
		);
		const chosen = best.slice(0, MAX.tour).map(({ use }) => use);
		for (const use of chosen) timesToured.set(JSON.stringify(use.move), times(use) + 1);
		const watchesTools = registry.events.some((event) => /^(tool_|turn_end|context)/.test(event));
		return [[watchesTools ? TOOL_RUN : PROMPT], ...chosen.map(({ move }) => move)];
	}

	/** Offers first uses of all that has been registered, or switched on, by the end of `use`. */
	function seed(use: Use, given: Run["registry"]): void {
		const after: Use = { ...use, context: [...use.context, use.move].filter((move) => move.length > 0) };
		const isUsable = (name: string): boolean =>
			Boolean(given.tools[name]?.isDeferred) || use.outcome.activeTools.includes(name);
		const fresh = (kind: string, names: readonly string[]): string[] => names.filter((one) => isNew(`${kind} ${one}`));
		const moves = [
			...fresh("tool", Object.keys(given.tools).filter(isUsable)).map((name) => callsOf(given, name)),
			...fresh("command", Object.keys(given.commands)).map((name) => linesOf(name, words)),
			fresh("shortcut", given.shortcuts).flatMap((key): Move[] => [[{ type: "shortcut", key }], [PROMPT]]),
			distinct(fresh("event", given.events).flatMap((event) => MOVES_BY_EVENT[event] ?? [])).map((step) => [step]),
		];
		// Tools with few calls share an input, since each start of Pi costs as much as several steps.
		const lists: Move[][] = [];
		for (const more of moves) {
			const last = lists.at(-1);
			if (last && last.length + more.length <= MAX.movesAnInput * 2) last.push(...more);
			else lists.push(more);
		}
		for (const list of lists.filter(({ length }) => length > 0)) offer(after, WEIGHT.seed, () => list);
		const worlds = [
			...fresh("flag", Object.keys(given.flags)).map((name) => ({
				flags: { [name]: given.flags[name] === "boolean" || wordOf("world", name.length) },
			})),
			...fresh("model", given.models).map((model) => ({ model })),
		];
		for (const conditions of worlds) offer(after, WEIGHT.lead * 2, () => tour(use), conditions);
	}

	function follow(use: Use, leads: readonly Lead[]): void {
		const fresh = leads.filter(({ key, site }) => {
			const count = bySite.get(site) ?? 0;
			return count < MAX.leadsASite && isNew(key) && bySite.set(site, count + 1);
		});
		const isOpen = (lead: Lead): boolean => !seen.has(`met ${lead.key}`);
		const ofSteps = fresh.filter(({ conditions }) => !conditions);
		for (const [isWeak, alike] of Map.groupBy(ofSteps, (lead) => lead.isWeak)) {
			for (const chunk of inChunks(
				distinct(alike, ({ moves }) => JSON.stringify(moves)),
				MAX.movesAnInput,
			)) {
				const moves = (): Move[] => chunk.filter(isOpen).flatMap((lead) => lead.moves ?? []);
				offer(use, isWeak ? WEIGHT.weakLead : WEIGHT.lead, () => [...moves(), [PROMPT]]);
			}
		}
		// What is read at the start shows its effect only in later steps.
		const movesFor = (lead?: Lead): readonly Move[] => lead?.moves ?? (use.move.length > 0 ? [use.move] : tour(use));
		const ofWorld = fresh.filter(({ conditions }) => conditions);
		for (const lead of ofWorld)
			offer(use, lead.isWeak ? WEIGHT.weakLead : WEIGHT.lead, () => movesFor(lead), lead.conditions);
		// Code may need several things at once, such as a key and an address.
		const together = ofWorld.filter(
			({ moves, isWeak, conditions }) => !moves && !isWeak && (conditions?.env ?? conditions?.files),
		);
		if (together.length < 2) return;
		const all = together.reduceRight<Conditions>((merged, { conditions }) => mergeConditions(merged, conditions), {});
		// A path that is a folder of another can't also be a file.
		const paths = Object.keys(all.files ?? {});
		const folders = paths.filter((path) => paths.some((other) => other.startsWith(`${path}/`)));
		const files = Object.entries(all.files ?? {}).filter(([path]) => !folders.includes(path));
		offer(use, WEIGHT.lead * 2, movesFor, folders.length > 0 ? { ...all, files: Object.fromEntries(files) } : all);
	}

	function register({ registry: given, modules }: Run): void {
		for (const name of ["tools", "commands", "flags"] as const) Object.assign(registry[name], given[name]);
		for (const name of ["shortcuts", "events", "models", "otherModels"] as const)
			registry[name].push(...given[name].filter((one) => !registry[name].includes(one)));
		for (const text of modules.flatMap((module) => module.strings)) strings.add(text);
	}

	function learn({ inherited = 0, origin }: Candidate, run: Run): boolean {
		register(run);
		traits.readsSession ||= run.outcomes.some(({ readsSession }) => readsSession);
		traits.savesAtEnd ||= run.outcomes.some(
			(one) => /^(reload|new|quit)$/.test(one.step.type) && ownWrites(one).length > 0,
		);
		traits.remembers ||= answersVary(run);
		const { input, outcomes } = run;
		const needed: Move[] = [];
		let hasGained = false;
		for (const [index, outcome] of outcomes.entries()) {
			const [before, move, { step }] = [outcomes[index - 1], moveOf(outcome), outcome];
			const isUse = tally.pass(outcome.hits) + signsOf(outcome).filter(isNew).length > 0;
			hasGained ||= isUse;
			for (const key of outcome.met) seen.add(`met ${key}`).add(key);
			if (step.type === "quit" || move.some(({ type }) => type === "doNextInOtherPi")) continue;
			// A run or a reload shows what the move before it has set in memory.
			const previous = before && !isDeliberate(step) && needed.at(-1)?.at(-1) !== before.step ? [moveOf(before)] : [];
			const context = [...needed, ...previous].filter(({ length }) => length > 0);
			const use: Use = {
				...{ conditions: input.conditions, move, target: targetOf(step), outcome, before },
				context: context.length > MAX.context ? context.toSpliced(2, context.length - MAX.context) : context,
			};
			// A tool may keep its state in its results, and read it back from the session.
			const isChange = leavesState(outcome, before) || (isUse && traits.readsSession && savesInSession(outcome));
			if (isUse || outcome.leads.length > 0) functions.set(use, tally.functionsOf(outcome.hits));
			if (isUse) uses.push(use);
			const writes =
				ownWrites(outcome).length > 0 && changes.filter((one) => one.target === use.target).length < MAX.changes;
			const isFirstWithWords =
				isOwnCall(outcome) && madeUpWordsIn(JSON.stringify(step)).length > 0 && isNew(`words ${use.target}`);
			if (isUse || isFirstWithWords || (writes && isNew(`change ${JSON.stringify(move)}`))) changes.push(use);
			if (!input.conditions.mode && !outcome.stuck) seed(use, run.registry);
			follow(use, outcome.leads);
			if (isUse && (isOwnCall(outcome) || (isChange && isDeliberate(step))) && !outcome.stuck) {
				const added = outcome.activeTools.filter((name) => registry.tools[name] && !before?.activeTools.includes(name));
				const calls = added.flatMap((name) => callOf(registry, name));
				offer(use, isChange ? WEIGHT.visibleChange : WEIGHT.otherUse, () => [move, ...calls, ...tour(use), move]);
			}
			const isKept = index <= inherited || isChange || step.type === "activateTool";
			if (isKept && !STATELESS.test(step.type) && !isSame(needed.at(-1), move)) needed.push(move);
		}
		// A step that ended or blocked Pi has kept the others from their turn.
		const done = outcomes.reduce((sum, outcome) => sum + moveOf(outcome).length, 0);
		if (origin && outcomes.length > inherited + 1 && done < input.steps.length && done > 0)
			offer({ ...origin, conditions: input.conditions }, WEIGHT.lead, () => [input.steps.slice(done)]);
		if (origin) misses.set(origin.target, hasGained ? 0 : (misses.get(origin.target) ?? 0) + 1);
		return hasGained;
	}

	function take(): Candidate | undefined {
		while (waiting.length > 0) {
			const promises = new Map(distinct(waiting, (one) => one.origin).map(({ origin }) => [origin, promiseOf(origin)]));
			const scoreOf = ({ origin, weight }: Waiting): number =>
				(weight * Math.sqrt(promises.get(origin) ?? 1)) / (1 + (misses.get(origin.target) ?? 0));
			const best = waiting.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
			waiting.splice(waiting.indexOf(best), 1);
			const made = best.make();
			if (isNew(JSON.stringify(made.input))) return { ...made, origin: best.origin };
		}
		return undefined;
	}

	return {
		known: { registry, strings, uses, changes, traits },
		learn,
		take,
		takeSeed: () => (waiting.some(({ weight }) => weight === WEIGHT.seed) ? take() : undefined),
		pickUse(chance) {
			const [a, b] = [chance.pick(uses), chance.pick(uses)];
			return promiseOf(b) > promiseOf(a) ? b : a;
		},
	};
}
