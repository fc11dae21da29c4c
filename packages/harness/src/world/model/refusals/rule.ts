import type { Refusal } from "../../../core/faults/fault.ts";
import type { SentRequest } from "./read.ts";

export const PROVIDERS = ["Anthropic", "OpenAI", "Google"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** One thing that providers refuse. docs/requests.md gives the source of each. */
export interface RequestRule extends Pick<Refusal, "rule" | "fix"> {
	readonly providers: readonly Provider[];
	/** Who refuses it, where the providers' own APIs take it. Such a rule is no fault. */
	readonly gateways?: string;
	find(request: SentRequest): Pick<Refusal, "what" | "tool">[];
}
