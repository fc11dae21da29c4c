/** The one judge of what providers refuse, for the scripted model, the servers and the checker. */
import type { Refusal } from "../../../core/faults/fault.ts";
import { MESSAGE_RULES } from "./messages.ts";
import type { SentRequest } from "./read.ts";
import { PROVIDERS, type Provider } from "./rule.ts";
import { TOOL_RULES } from "./tools.ts";

const RULES = [...TOOL_RULES, ...MESSAGE_RULES];

/** What `provider` refuses in a request, or by default what any of them does. */
export function findRefusals(request: SentRequest, provider?: Provider): Refusal[] {
	const asked = provider ? [provider] : PROVIDERS;
	return RULES.flatMap(({ rule, fix, find, gateways, providers }) => {
		const refusing = providers.filter((one) => asked.includes(one));
		if (refusing.length === 0) return [];
		const by = gateways ? { providers: [gateways], onlyGateways: true } : { providers: refusing };
		return find(request).map((found) => ({ rule, fix, ...found, ...by }));
	});
}

/** One refusal for each mistake, with all who refuse it. */
export function mergeRefusals(refusals: readonly Refusal[]): Refusal[] {
	return [...Map.groupBy(refusals, ({ what }) => what).values()].map((alike) => ({
		...(alike[0] as Refusal),
		providers: [...new Set(alike.flatMap(({ providers }) => providers))],
	}));
}
