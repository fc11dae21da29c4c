import { defineRule } from "../core/rule.ts";
import { findClashes } from "./rivals.ts";

/**
 * Two extensions register a flag of one name. Pi refuses to start.
 * Fix: put the package's name in the flag's name.
 */
export const flagClash = defineRule({
	id: "flag-clash",
	severity: "error",
	check: (subject) =>
		findClashes(subject, "flag").map(({ name, rival, ...place }) => ({
			message: `${rival} has a flag --${name} too. Pi refuses to start with both.`,
			fix: "Put the package's name in the flag's name.",
			...place,
			explains: ({ evidence }) => evidence?.failure === "flag-conflict" && evidence.name === name,
		})),
});
