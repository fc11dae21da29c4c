/** The inputs that wait for their turn. Those that are like ones which have lately paid off come first. */
import type { Input } from "../core/input.ts";
import type { Use } from "../core/knowledge.ts";

export interface Offer {
	/** The use that it came of. */
	readonly origin: Use;
	/** How much sooner it is tried than others, before anything is known. */
	readonly weight: number;
	/** What it varies, such as `keys` or `files`. */
	readonly kind: string;
	/** Where the package asked for it. By default, all of one kind and target are alike. */
	readonly site?: string;
	/** It is made when its turn comes, from all that is known by then. */
	make(): Input;
}

export interface Queue {
	add(offer: Offer): void;
	/** The most promising one, of those that weigh at least this much. */
	take(least?: number): Offer | undefined;
	/** @param gain What it reached for its work. 1 is as much as was hoped. */
	reward(offer: Offer, gain: number): void;
}

/** One lucky input must not hold the turn for long. */
const MAX_GAIN = 4;

/** The groups that an offer is in, each with the share of its hope that one try decides. */
function groupsOf({ origin: { target }, kind, site }: Offer): [name: string, share: number][] {
	return [
		[`site ${kind} ${site ?? target}`, 0.45],
		[`target ${target}`, 0.12],
		[`kind ${kind}`, 0.2],
	];
}

/** @param promiseOf How much code that has not run lies behind a use. */
export function createQueue(promiseOf: (use: Use) => number): Queue {
	const waiting: Offer[] = [];
	const hopes = new Map<string, number>();
	const hopeOf = (name: string): number => hopes.get(name) ?? 1;

	return {
		add: (offer) => void waiting.push(offer),
		take(least = 0) {
			const promises = new Map<Use, number>();
			let [best, most] = [-1, -1];
			for (const [index, offer] of waiting.entries()) {
				const { origin, weight } = offer;
				if (weight < least) continue;
				if (!promises.has(origin)) promises.set(origin, Math.sqrt(promiseOf(origin)));
				const score = groupsOf(offer).reduce(
					(all, [name]) => all * hopeOf(name),
					weight * Number(promises.get(origin)),
				);
				if (score > most) [best, most] = [index, score];
			}
			const [taken] = best < 0 ? [] : waiting.splice(best, 1);
			// Until its result is in, it counts as fruitless, so that the inputs which run at once differ.
			for (const [name, share] of taken ? groupsOf(taken) : []) hopes.set(name, hopeOf(name) * (1 - share));
			return taken;
		},
		reward(offer, gain) {
			for (const [name, share] of groupsOf(offer)) hopes.set(name, hopeOf(name) + share * Math.min(gain, MAX_GAIN));
		},
	};
}
