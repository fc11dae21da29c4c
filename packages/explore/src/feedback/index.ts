/** Listens to the taps of one run, and turns what the package asks of its input into leads. */
import { createScopeSlot, patch, processWide, type Scope } from "@pi-testkit/fs/internal";
import { isRecord } from "../core/data.ts";
import { MODELS } from "../core/project.ts";
import type { LateCall, Lead, Outcome } from "../core/run.ts";
import { madeUpWordsIn } from "../core/values.ts";
import { comparisonsAt } from "./comparisons.ts";
import { createGrowth, isTrap } from "./growth.ts";
import type { Operation } from "./instrument.ts";
import { listen } from "./probe.ts";
import { ANY_TEXT, type Shapes } from "./shapes.ts";
import { type Origin, originOf, replacing, type Source } from "./sources.ts";

export interface FeedbackOptions {
	readonly scope: Scope;
	readonly shapes: Shapes;
	/** Whether the code that is running is the package's. */
	isOwn(): boolean;
	/** The user's settings.json, which the package gets from `pi.getSettings()`. */
	readonly settings: Source;
	onVariable(name: string): void;
	/** The package has looked for this key in what the user pressed. */
	onKey(site: string, key: string): void;
	onCall(call: LateCall): void;
	onCaught(error: unknown): void;
}

export interface Feedback {
	/** From now on all goes to this outcome. The sources are those of the steps, the likeliest first. */
	begin(outcome: Outcome, sources: readonly Source[]): void;
	/** The world has just given the package this text. */
	served(source: Source): void;
	add(lead: Lead): void;
	/** Completes the outcome. */
	end(): void;
}

const EXAMPLES: Readonly<Record<string, unknown[]>> = {
	string: [ANY_TEXT],
	number: [7],
	boolean: [true, false],
	object: [{}, [{}]],
};
/** A limit above this may be one on the size of a result or a session. */
const LARGE = 500;
const MAX_PADDED = 100_000;
const MAX_TYPED = 48;
const MAX_LEADS = 400;

const parsers = createScopeSlot<(text: string, value: unknown, hasFailed: boolean) => void>("parsed JSON");

function patchParse(): void {
	patch(JSON, "parse", "feedback", (real, args) => {
		const tell = typeof args[0] === "string" ? parsers.current() : undefined;
		if (!tell) return real(...args);
		let [value, hasFailed]: [unknown, boolean] = [undefined, true];
		try {
			[value, hasFailed] = [real(...args), false];
			return value;
		} finally {
			tell(args[0], value, hasFailed);
		}
	});
}

export function createFeedback(options: FeedbackOptions): Feedback {
	const growth = createGrowth(options.shapes);
	const leads = new Map<string, Lead>();
	const origins = new Map<string, Origin | undefined>();
	let outcome: Outcome | undefined;
	let [ofSteps, ofWorld]: [readonly Source[], readonly Source[]] = [[], []];
	let spread: unknown;

	const sources = (): Source[] => [...ofWorld, ...ofSteps];
	function traced(value: string): Origin | undefined {
		if (!origins.has(value)) origins.set(value, originOf(value, [...ofSteps, ...ofWorld]));
		return origins.get(value);
	}
	function add(lead: Lead): void {
		if ((lead.moves ?? lead.conditions) && !leads.has(lead.key) && leads.size < MAX_LEADS) leads.set(lead.key, lead);
	}

	function compared(operation: Operation, site: string, left: unknown, right: unknown): void {
		// Finding the members of a table costs more than finding that the key is not from the input.
		if (![left, right].some((side) => typeof side === "string" && traced(side))) return;
		for (const { seen, wanted, isMet, passing } of comparisonsAt(operation, left, right)) {
			const origin = traced(seen);
			// A long text that the package looks for in a step is one of its own, which nobody types.
			const limit = origin && ofSteps.includes(origin.source) ? MAX_TYPED : Infinity;
			for (const one of origin ? wanted.filter(({ length }) => length <= limit) : []) {
				const key = `${site} ${origin?.source.name} ${one}`;
				const text = isMet ? undefined : passing(one, origin as Origin);
				if (isMet) outcome?.met.push(key);
				// The package's own word may be in the input too, and then the input is no text to try in its place.
				else if (text !== undefined && !(text.includes(seen) && origin?.source.text.includes(text)))
					add({ key, site, ...replacing(origin as Origin, text) });
			}
		}
	}

	/** Code that reads a text letter by letter looks for marks such as quotes. */
	function scanned(site: string, letter: string, mark: string): void {
		if (!/[a-z]/.test(letter) || /[\w ]/.test(mark)) return;
		const source = ofSteps.find(({ text }) => madeUpWordsIn(text).some((word) => word.includes(letter)));
		const word = source && madeUpWordsIn(source.text).at(-1);
		if (word)
			add({
				key: `${site} ${source.name} ${mark}`,
				site,
				...source.change(source.text.replace(word, () => mark + word + mark)),
			});
	}

	/** The package looks a model up. The input is to name a scripted one, or the user to have the one that the code names. */
	function foundModel(site: string, provider: unknown, id: unknown): void {
		if (typeof provider !== "string" || typeof id !== "string") return;
		if (provider === MODELS.provider) compared("equal", site, id, id === MODELS.first ? id : MODELS.second);
		else if (traced(provider) && madeUpWordsIn(provider).length > 0) compared("equal", site, provider, MODELS.provider);
		else add({ key: `${site} model`, site, conditions: { model: `${provider}/${id}` } });
	}

	/** `seen` may be a number of the input, or the length of one of its texts. */
	function measured(site: string, seen: unknown, limit: unknown, isOrder: boolean): void {
		if (typeof seen !== "number" || !Number.isSafeInteger(limit) || seen === limit) return;
		const wanted = Number(limit) + (isOrder ? Math.sign(Number(limit) - seen) : 0);
		if (Math.abs(wanted) > MAX_PADDED) return;
		growth.wish(seen, [wanted]);
		if (isOrder && wanted > Math.max(seen, LARGE))
			add({ key: `${site} large`, site, isWeak: true, conditions: { longFile: true, fullContext: true } });
		for (const { name, text, isNumber, change } of ofSteps) {
			const isLength = !isNumber && isOrder && seen > 3 && text.length === seen && wanted > seen;
			const other = isLength ? text.padEnd(wanted, ` ${text}`) : isNumber && Number(text) === seen && String(wanted);
			// A least length guards all that follows, and a greatest one only an error.
			const isWeak = !(isLength && wanted <= MAX_TYPED) || undefined;
			if (other) add({ key: `${site} ${name} ${wanted}`, site, isWeak, ...change(other) });
		}
	}

	/** A made-up word may stand where the package expects another type. */
	function typed(value: unknown, examples: unknown[] | undefined): void {
		if (examples && (typeof value !== "string" || madeUpWordsIn(value).length > 0)) growth.wish(value, examples);
	}

	function hear(operation: Operation, site: string, left: unknown, right: unknown): unknown {
		switch (operation) {
			case "env":
				return new Proxy(right as NodeJS.ProcessEnv, {
					get(env, name) {
						if (typeof name === "string") options.onVariable(name);
						// It keeps Pi from the network. Users don't have it, and a package may skip much of its code for it.
						return name === "PI_OFFLINE" ? undefined : Reflect.get(env, name);
					},
					set: (env, name, value) => Reflect.set(env, name, value),
				});
			case "catcher":
				if (typeof right !== "function") break;
				return (error: unknown) => {
					options.onCaught(error);
					return right(error);
				};
			case "prototype":
				return isTrap(right) ? Object.prototype : right;
			case "caught":
				options.onCaught(right);
				break;
			case "session":
				if (outcome) outcome.readsSession = true;
				break;
			case "usage":
				if (outcome) Object.assign(outcome, { readsSession: true, readsUsage: true });
				break;
			case "tools":
			case "send":
			case "ask":
				options.onCall(operation);
				break;
			case "key":
				if (typeof right === "string") options.onKey(site, right);
				break;
			case "binding":
				for (const key of Object(left).getKeys?.(right)?.slice(0, 1) ?? []) options.onKey(site, key);
				break;
			case "model":
				foundModel(site, left, right);
				break;
			case "own":
				if (typeof right === "string" && growth.isFollowed(left)) growth.ask(left as object, right);
				compared("index", site, left, right);
				break;
			case "settings":
				if (isRecord(right) && !Object.isFrozen(right)) growth.follow(right, options.settings, options.settings.text);
				break;
			case "spread":
				spread = right;
				break;
			case "merged":
				// In `{ ...DEFAULTS, ...parsed }` the defaults say which members there are.
				for (const [member, usual] of growth.isFollowed(spread) ? Object.entries(right as object) : []) {
					const examples = typeof usual === "boolean" ? [!usual] : options.shapes.get(member);
					if (!Object.hasOwn(spread as object, member)) growth.wish(spread, examples ?? [ANY_TEXT], member);
				}
				break;
			case "typeof":
				if (typeof left !== right) typed(left, EXAMPLES[String(right)]);
				break;
			case "isArray":
				// Code also asks this of an object, to make sure that it is none.
				if (typeof right === "string" || (isRecord(right) && Object.keys(right).length === 0))
					typed(right, [[{}], [ANY_TEXT]]);
				break;
			case "entries":
				if (isRecord(right) && Object.keys(right).length === 0) growth.wish(right, [{}, ANY_TEXT], "sorrel");
				break;
			case "order":
				measured(site, left, right, true);
				break;
			default:
				if (operation === "equal") {
					measured(site, left, right, false);
					measured(site, right, left, false);
					if (typeof right === "boolean" && typeof left === "string") typed(left, [right]);
					if (typeof left === "string" && typeof right === "string" && right.length === 1) {
						options.onKey(site, right);
						if (left.length === 1) scanned(site, left, right);
					}
				}
				compared(operation, site, left, right);
		}
		return right;
	}

	processWide("feedback", patchParse);
	parsers.set(options.scope, (given, value, hasFailed) => {
		const text = given.trim();
		const source = text && options.isOwn() ? sources().find((one) => one.text.includes(text)) : undefined;
		if (!source) return;
		if (!hasFailed) return growth.follow(value, source, text);
		const key = `${source.name} as JSON`;
		add({ key, site: key, ...source.change(source.text.replace(text, "{}")) });
	});

	function end(): void {
		const hits = listen(undefined);
		if (!outcome) return;
		for (const lead of growth.takeLeads()) add(lead);
		outcome.hits = hits;
		outcome.leads.push(...leads.values());
		leads.clear();
		outcome = undefined;
	}

	return {
		add,
		end,
		begin(next, given) {
			end();
			[outcome, ofSteps] = [next, given];
			origins.clear();
			listen(hear);
		},
		served(source) {
			if (ofWorld[0]?.name === source.name) return;
			ofWorld = [source, ...ofWorld.filter(({ name }) => name !== source.name)];
			origins.clear();
		},
	};
}
