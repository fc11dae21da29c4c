import type { Rule } from "../rule.ts";
import { findClashes } from "./rivals.ts";

export const flagClash: Rule = {
	severity: "error",
	check: (subject) =>
		findClashes(subject, "flag").map(({ name, rival, ...place }) => ({
			message: `${rival} has a flag --${name} too. Pi refuses to start with both.`,
			fix: "Put the package's name in the flag's name.",
			...place,
			explains: ({ message }) => message.includes(`Flag "--${name}" conflicts`),
		})),
};
