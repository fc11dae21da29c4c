import { RULES } from "./index.ts";

export type IdsOf<Rules> = { [Index in keyof Rules]: Rules[Index] extends { id: infer Id } ? Id : never };

export function idsOf<Rules extends readonly { id: string }[]>(rules: Rules): IdsOf<Rules> {
	return rules.map(({ id }) => id) as IdsOf<Rules>;
}

// Apart from the list of rules, so that the published types hold the ids and nothing of the rules' insides.
export const RULE_IDS = idsOf(RULES);

export type RuleId = (typeof RULE_IDS)[number];
