import { RULE_IDS as EXPLORED, idsOf } from "@pi-testkit/explore/ids";
import { RULES } from "./index.ts";

// Apart from the list of rules, so that the published types hold the ids and nothing of the rules' insides.
export const RULE_IDS = [...idsOf(RULES), ...EXPLORED] as const;

/** The id of one of the checker's rules. */
export type RuleId = (typeof RULE_IDS)[number];
