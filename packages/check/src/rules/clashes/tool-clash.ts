import { defineRule } from "../core/rule.ts";
import { findClashes } from "./rivals.ts";

/**
 * Two extensions register a tool of one name. Pi refuses to start, or drops the tool that is registered after start-up.
 * Replacing a built-in tool is fine.
 * Fix: put the package's name in the tool's name.
 */
export const toolClash = defineRule({
	id: "tool-clash",
	severity: "error",
	check: (subject) =>
		findClashes(subject, "tool").map(({ name, rival, ...place }) => ({
			message: `${rival} has a tool ${name} too. Pi refuses to start with both, or drops the one that is registered later.`,
			fix: "Put the package's name in the tool's name.",
			...place,
			explains: ({ evidence }) => evidence?.failure === "tool-conflict" && evidence.name === name,
		})),
});
