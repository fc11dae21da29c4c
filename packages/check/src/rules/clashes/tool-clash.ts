import { defineRule } from "../core/rule.ts";
import { findClashes } from "./rivals.ts";

export const toolClash = defineRule({
	id: "tool-clash",
	severity: "error",
	check: (subject) =>
		findClashes(subject, "tool").map(({ name, rival, ...place }) => ({
			message: `${rival} has a tool ${name} too. Pi refuses to start with both, or drops the one that is registered later.`,
			fix: "Put the package's name in the tool's name.",
			...place,
			explains: ({ message }) => message.includes(`Tool "${name}" conflicts`),
		})),
});
