import type { Rule } from "../rule.ts";
import { reportObserved } from "./observed.ts";

export const handleLeaked: Rule = {
	severity: "error",
	check: reportObserved("handle-leaked", "Start it in session_start and stop it in session_shutdown, or unref() it."),
};
