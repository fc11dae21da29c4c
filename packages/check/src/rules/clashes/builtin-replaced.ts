import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule } from "../core/rule.ts";

const PREFIXES = { tool: "", command: "/", flag: "--", shortcut: "" };

/**
 * A command, tool or flag has a name that one of Pi's built-in extensions uses, such as `/mcp` or `tool_search`. Pi
 * then leaves out that whole extension, and warns at every start.
 * Fix: choose another name. If the package is meant to take that extension's place, ignore this rule.
 */
export const builtinReplaced = defineRule({
	id: "builtin-replaced",
	severity: "warning",
	check: (subject) =>
		subject.builtIn.flatMap(({ kind, name, extension }) => {
			const own = ownRegistrations(subject, kind).find((registration) => registration.name === name);
			if (!own || !extension || subject.inventory?.loaded.includes(extension)) return [];
			return {
				message: `The ${kind} ${PREFIXES[kind]}${name} makes Pi switch off all of its extension ${extension}, and warn at every start.`,
				fix: "Choose another name. If the package is meant to take that extension's place, ignore builtin-replaced.",
				...placeOfRegistration(subject, own),
			};
		}),
});
