import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const eventUnknown: Rule = {
	severity: "error",
	check: reportObserved("event-unknown", "Listen for an event that Pi has."),
};
