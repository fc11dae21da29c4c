/** Learns from each run, and offers the inputs that are worth trying next. */
import { distinct, inChunks, inTurn, isSame } from "../core/data.ts";
import { type Conditions, type Input, isDeliberate, type Move, mergeConditions, targetOf } from "../core/input.ts";
import { inputOf, type Knowledge, ownWrites, savesInSession, type Use } from "../core/knowledge.ts";
import { PROMPT, TOOL_RUN } from "../core/project.ts";
import { createRegistry, isOwnCall, type Lead, moveOf, type Outcome, type Run } from "../core/run.ts";
import { type Chance, madeUpWordsIn, wordOf } from "../core/values.ts";
import type { Remainder, Tally } from "./coverage.ts";
import { createQueue, type Offer } from "./queue.ts";
import {
	afterRuns,
	callOf,
	callsOf,
	firstUsesOf,
	linesOf,
	MOVES_BY_EVENT,
	WITH_IMAGES,
	withMoreWords,
} from "./seeds.ts";
import { createTrail } from "./trail.ts";
import { workOf } from "./work.ts";

export interface Candidate {
	readonly input: Input;
	readonly offer?: Offer;
}

export interface Frontier {
	readonly known: Knowledge;
	/** Returns whether the run reached new code, or where there are no counters, did anything new. */
	learn(candidate: Candidate, run: Run): boolean;
	/** The most promising input that has not been tried. */
	take(): Candidate | undefined;
	/** The same, if first uses of what is registered are left. Other inputs are made from those. */
	takeSeed(): Candidate | undefined;
	/** A use by chance. One that leads into much code which has not run comes up more often. */
	pickUse(chance: Chance): Use;
}

const WEIGHT = { seed: 1e9, keyword: 48, lead: 12, visibleChange: 6, weakLead: 2, otherUse: 1 };
const MAX = { movesAnInput: 10, tour: 7, leadsASite: 60, changes: 8 };
/** An input is as good as was hoped if it runs one new statement for this much work. Any other novelty counts less. */
const GAIN = { work: 4, ofOther: 0.2, ofWorld: 3 };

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
	// Most handlers run in any step, so only the package's own calls tell one target from another.
	return ["", ...signs].map((sign) => `${isOwnCall(outcome) || !sign ? targetOf(step) : step.type} ${sign}`);
}

function answersVary({ outcomes }: Run): boolean {
	const byMove = Map.groupBy(outcomes.filter(isOwnCall), (outcome) => JSON.stringify(moveOf(outcome)));
	const answerOf = ({ results, ui }: Outcome): string => JSON.stringify([results, ui.map(({ args }) => args)]);
	return [...byMove.values()].some((alike) => distinct(alike, answerOf).length > 1);
}

const kindOf = ({ kind, conditions, isWeak }: Lead): string =>
	`${kind ?? Object.keys(conditions ?? {})[0] ?? "words"}${isWeak ? ", weak" : ""}`;

/** The worlds of several leads in one. Code may need several things at once, such as a key and an address. */
function together(leads: readonly Lead[]): Conditions {
	const all = leads.reduceRight<Conditions>((merged, { conditions }) => mergeConditions(merged, conditions), {});
	if (!all.files) return all;
	// A path that is a folder of another can't also be a file.
	const paths = Object.keys(all.files);
	const files = Object.entries(all.files).filter(([path]) => !paths.some((other) => other.startsWith(`${path}/`)));
	return { ...all, files: Object.fromEntries(files) };
}

/** @param words For commands whose code has no counters, and so can't say what it looks for. */
export function createFrontier(tally: Tally, words: readonly string[]): Frontier {
	const [registry, strings] = [createRegistry(), new Set(words)];
	/** The last are those that ran new code and left another state. */
	const [uses, changes, visible]: [Use[], Use[], Use[]] = [[], [], []];
	const functions = new Map<Use, Remainder[]>();
	/** Signs, the keys of leads and seeds, and inputs. */
	const seen = new Set<string>();
	const [bySite, timesToured] = [new Map<string, number>(), new Map<string, number>()];
	const traits = { readsSession: false, remembers: false, savesAtEnd: false };

	const isNew = (key: string): boolean => seen.size < seen.add(key).size;
	const promiseOf = (use: Use): number => (functions.get(use) ?? []).reduce((sum, { left }) => sum + left, 1);
	const queue = createQueue(promiseOf);

	function offer(
		origin: Use,
		about: Pick<Offer, "weight" | "kind" | "site">,
		moves: () => readonly Move[],
		conditions?: Conditions,
	): void {
		queue.add({ ...about, origin, make: () => inputOf(origin, conditions, moves()) });
	}

	/** Those with the most code left behind them. Each time that one is chosen, it counts for less. */
	function mostPromising(others: readonly Use[]): Use[] {
		const times = (use: Use): number => timesToured.get(JSON.stringify(use.move)) ?? 0;
		const ranked = others.map((use) => ({ use, score: promiseOf(use) / (1 + times(use)) }));
		const best = distinct(
			ranked.sort((a, b) => b.score - a.score),
			({ use }) => JSON.stringify(use.move),
		);
		const chosen = best.slice(0, MAX.tour).map(({ use }) => use);
		for (const use of chosen) timesToured.set(JSON.stringify(use.move), times(use) + 1);
		return chosen;
	}

	/** The moves to try in a new state. */
	function tour(except: Use): Move[] {
		const chosen = mostPromising(uses.filter((use) => use !== except && isOwnCall(use.outcome)));
		const watchesTools = registry.events.some((event) => /^(tool_|turn_end|context)/.test(event));
		return [[watchesTools ? TOOL_RUN : PROMPT], ...chosen.map(({ move }) => move)];
	}

	/** Offers first uses of all that has been registered, or switched on, by the end of `use`. */
	function seed(use: Use, given: Run["registry"]): void {
		const { outcome, before, move } = use;
		const after: Use = { ...use, context: [...use.context, move].filter(({ length }) => length > 0) };
		const fresh = (kind: string, names: readonly string[]): string[] => names.filter((one) => isNew(`${kind} ${one}`));
		const isUsable = (name: string): boolean =>
			Boolean(given.tools[name]?.isDeferred) || outcome.activeTools.includes(name);
		const usable = Object.keys(given.tools).filter(isUsable);
		// A tool that a command switches on belongs to a mode, and may do nothing outside it.
		const switchedOn = usable.filter((name) => isOwnCall(outcome) && !before?.activeTools.includes(name));
		const tools = [...fresh("tool", usable), ...fresh("tool of a mode", switchedOn)];
		const moves = [
			...distinct(tools).map((name) => callsOf(given, name)),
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
		for (const list of lists.filter(({ length }) => length > 0))
			offer(after, { weight: WEIGHT.seed, kind: "seed" }, () => list);
		const worlds = [
			...fresh("flag", Object.keys(given.flags)).map((name) => ({
				flags: { [name]: given.flags[name] === "boolean" || wordOf("world", name.length) },
			})),
			...fresh("model", given.models).map((model) => ({ model })),
		];
		if (strings.has("image") && isNew("images"))
			offer(use, { weight: WEIGHT.lead * 2, kind: "world" }, () => WITH_IMAGES, { textOnly: true });
		for (const world of worlds)
			offer(after, { weight: WEIGHT.lead * 2, kind: "world", site: JSON.stringify(world) }, () => tour(use), world);
	}

	/** @param isNearer The step has passed a new test of its text. The next test in such a chain runs no new code either. */
	function follow(use: Use, leads: readonly Lead[], isNearer: boolean): void {
		const fresh = leads.filter(({ key, site }) => {
			const count = bySite.get(site) ?? 0;
			return count < MAX.leadsASite && isNew(key) && bySite.set(site, count + 1);
		});
		const weightOf = (lead: Lead | undefined): number => (lead?.isWeak ? WEIGHT.weakLead : WEIGHT.lead);
		const isOpen = (lead: Lead): boolean => !seen.has(`met ${lead.key}`);
		const movesOf = ({ needs, moves = [] }: Lead): readonly Move[] =>
			needs && !use.context.some((move) => isSame(move, needs)) ? [needs, ...moves] : moves;
		const ofSteps = distinct(
			fresh.filter(({ conditions }) => !conditions),
			({ moves }) => JSON.stringify(moves),
		);
		// The first words of a command each lead into a part of the package.
		const { step } = use.outcome;
		const line = step.type === "command" ? step.line : step.type === "completions" ? step.text : undefined;
		const isMenu = (kind: string): boolean => /^(words|completions)$/.test(kind) && line?.split(" ").length === 2;
		for (const [kind, alike] of Map.groupBy(ofSteps, kindOf)) {
			// The first word of each place comes before the fortieth of a long list.
			const mixed = inTurn([...Map.groupBy(alike, ({ site }) => site).values()]);
			for (const [rank, chunk] of inChunks(mixed, MAX.movesAnInput).entries()) {
				const moves = (): Move[] => [...chunk.filter(isOpen).flatMap(movesOf), [PROMPT]];
				const isKey = isMenu(kind) || (isNearer && kind === "words" && rank === 0);
				const weight = isKey ? WEIGHT.keyword : weightOf(chunk[0]) / (1 + rank / 4);
				offer(use, { kind, site: chunk[0]?.site, weight }, moves);
			}
		}
		// What is read at the start shows its effect only in later steps.
		const movesFor = (lead?: Lead): readonly Move[] => lead?.moves ?? (use.move.length > 0 ? [use.move] : tour(use));
		const ofWorld = fresh.filter(({ conditions }) => conditions);
		for (const lead of ofWorld)
			offer(
				use,
				{ weight: weightOf(lead), kind: kindOf(lead), site: lead.site },
				() => movesFor(lead),
				lead.conditions,
			);
		const lacks = ofWorld.filter(
			({ moves, isWeak, conditions }) => !moves && !isWeak && (conditions?.env ?? conditions?.files),
		);
		if (lacks.length > 1) offer(use, { weight: WEIGHT.lead * 2, kind: "together" }, movesFor, together(lacks));
	}

	/** Offers a call again in other states, and the other calls in the state that it leaves. */
	function vary(use: Use, isChange: boolean): void {
		const { outcome, before, move, target } = use;
		if (outcome.readsSession && isOwnCall(outcome) && isNew(`session ${target}`))
			offer(use, { weight: WEIGHT.lead, kind: "session" }, () => afterRuns(move));
		if (!isOwnCall(outcome) && !(isChange && isDeliberate(outcome.step))) return;
		const added = outcome.activeTools.filter((name) => registry.tools[name] && !before?.activeTools.includes(name));
		const calls = added.flatMap((name) => callOf(registry, name));
		const about = isChange
			? { weight: WEIGHT.visibleChange, kind: "state" }
			: { weight: WEIGHT.otherUse, kind: "tour" };
		offer(use, about, () => [move, ...calls, ...tour(use), move]);
		if (isChange)
			queue.add({ origin: use, weight: WEIGHT.visibleChange, kind: "state, elsewhere", make: () => elsewhere(use) });
	}

	/** A change, and then the uses of another world with the most code left behind them. Code may need both. */
	function elsewhere(change: Use): Input {
		const others = uses.filter(
			({ conditions, move }) => move.length > 0 && !conditions.mode && !isSame(conditions, change.conditions),
		);
		const best = mostPromising(others);
		const alike = best.filter(({ conditions }) => isSame(conditions, best[0]?.conditions));
		const moves = alike.flatMap(({ context, move }) => [...context, move]);
		return {
			conditions: mergeConditions(best[0]?.conditions ?? {}, change.conditions),
			steps: [...change.context, change.move, ...distinct(moves)].flat(),
		};
	}

	/** Offers more of what has just led further: a subcommand with arguments, and a target's other calls in a new world. */
	function extend(gained: readonly Use[], isNewWorld: boolean): void {
		for (const [target, alike] of Map.groupBy(gained, (use) => use.target)) {
			const [first] = alike as [Use];
			const longer = alike.flatMap(({ move }) => withMoreWords(move)).filter((move) => isNew(JSON.stringify(move)));
			for (const chunk of inChunks(longer, MAX.movesAnInput * 2))
				offer(first, { weight: WEIGHT.lead * 2, kind: "arguments" }, () => chunk);
			if (!isNewWorld) continue;
			offer(first, { weight: WEIGHT.lead * 2, kind: "again" }, () => {
				const earlier = uses.filter((use) => use.target === target).sort((a, b) => promiseOf(b) - promiseOf(a));
				const moves = inTurn([firstUsesOf(first.outcome.step, registry), earlier.map(({ move }) => move)]);
				return distinct(moves).slice(0, MAX.movesAnInput * 2);
			});
			offer(first, { weight: WEIGHT.lead * 2, kind: "again, after changes" }, () =>
				distinct(visible, ({ move }) => JSON.stringify(move))
					.slice(-MAX.tour)
					.flatMap(({ move }) => [move, first.move]),
			);
		}
	}

	function register(run: Run): void {
		const { registry: given, modules, outcomes } = run;
		for (const name of ["tools", "commands", "flags"] as const) Object.assign(registry[name], given[name]);
		for (const name of ["shortcuts", "events", "models", "otherModels"] as const)
			registry[name].push(...given[name].filter((one) => !registry[name].includes(one)));
		for (const text of modules.flatMap((module) => module.strings)) strings.add(text);
		traits.readsSession ||= outcomes.some(({ readsSession }) => readsSession);
		traits.savesAtEnd ||= outcomes.some(
			(one) => /^(reload|new|quit)$/.test(one.step.type) && ownWrites(one).length > 0,
		);
		traits.remembers ||= answersVary(run);
	}

	/** Whether it is among the first few moves of its target that wrote a file, or the first with made-up words. */
	function isSample({ outcome, target, move }: Use): boolean {
		const hasWords = isOwnCall(outcome) && madeUpWordsIn(JSON.stringify(outcome.step)).length > 0;
		const writes = ownWrites(outcome).length > 0 && changes.filter((one) => one.target === target).length < MAX.changes;
		return (hasWords && isNew(`words ${target}`)) || (writes && isNew(`change ${JSON.stringify(move)}`));
	}

	function learn({ offer: taken }: Candidate, run: Run): boolean {
		register(run);
		const { input, outcomes } = run;
		const [trail, inherited, { covered }] = [createTrail(), taken?.origin.context.length ?? 0, tally.totals()];
		const gained: Use[] = [];
		let [novelties, passed] = [0, 0];
		for (const [index, outcome] of outcomes.entries()) {
			const [before, move, { step }] = [outcomes[index - 1], moveOf(outcome), outcome];
			const fresh = tally.pass(outcome.hits);
			const found = fresh + signsOf(outcome).filter(isNew).length;
			[novelties, passed] = [novelties + found, passed + fresh];
			const isNearer = outcome.met.some((key) => !seen.has(`met ${key}`));
			for (const key of outcome.met) seen.add(`met ${key}`).add(key);
			if (step.type === "quit" || move.some(({ type }) => type === "doNextInOtherPi")) continue;
			const context = trail.contextOf(outcome, before);
			const use: Use = { conditions: input.conditions, context, move, target: targetOf(step), outcome, before };
			// A tool may keep its state in its results, and read it back from the session.
			const isChange = trail.changes(outcome) || (found > 0 && traits.readsSession && savesInSession(outcome));
			if (found > 0 || outcome.leads.length > 0) functions.set(use, tally.functionsOf(outcome.hits));
			if (found > 0) uses.push(use);
			if (fresh > 0 && move.length > 0 && !outcome.stuck) gained.push(use);
			if (fresh > 0 && isChange && isOwnCall(outcome)) visible.push(use);
			if (isSample(use) || found > 0) changes.push(use);
			if (!input.conditions.mode && !outcome.stuck) seed(use, run.registry);
			follow(use, outcome.leads, isNearer);
			if (found > 0 && !outcome.stuck) vary(use, isChange);
			if (index <= inherited || isChange || step.type === "activateTool") trail.keep(outcome);
		}
		const totals = tally.totals();
		const isNewWorld = taken !== undefined && !isSame(taken.origin.conditions, input.conditions);
		extend(gained, isNewWorld && totals.covered - covered >= GAIN.ofWorld);
		const hasGained = (totals.statements > 0 ? passed : novelties) > 0;
		if (!taken) return hasGained;
		// A step that ended or blocked Pi has kept the others from their turn.
		const done = outcomes.reduce((sum, outcome) => sum + moveOf(outcome).length, 0);
		if (outcomes.length > inherited + 1 && done < input.steps.length && done > 0) {
			const origin = { ...taken.origin, conditions: input.conditions };
			offer(origin, { ...taken, weight: Math.max(taken.weight, WEIGHT.lead) }, () => [input.steps.slice(done)]);
		}
		const gain = totals.covered - covered + novelties * GAIN.ofOther;
		queue.reward(taken, (gain * GAIN.work) / workOf(run, totals.statements));
		return hasGained;
	}

	function take(least?: number): Candidate | undefined {
		for (let taken = queue.take(least); taken; taken = queue.take(least)) {
			const input = taken.make();
			if (isNew(JSON.stringify(input))) return { input, offer: taken };
		}
		return undefined;
	}

	return {
		known: { registry, strings, uses, changes, traits },
		learn,
		take: () => take(),
		takeSeed: () => take(WEIGHT.seed),
		pickUse(chance) {
			const [a, b] = [chance.pick(uses), chance.pick(uses)];
			return promiseOf(b) > promiseOf(a) ? b : a;
		},
	};
}
