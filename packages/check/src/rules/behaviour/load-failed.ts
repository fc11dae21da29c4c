import type { Observation } from "../../probe/core/types.ts";
import { observed, toProblem } from "../core/observed.ts";
import { defineRule, type Problem } from "../core/rule.ts";

const HARM = "Pi refuses to start while the package is installed.";

function fixFor({ failure }: Observation): string {
	if (failure?.kind === "action-in-factory")
		return "In the factory, only register things. Call actions from session_start or later.";
	if (failure?.kind === "no-factory")
		return "Give it a default export, a function that takes the ExtensionAPI. Keep other modules out of the entry points.";
	return "Let the module and its factory run without an error on a machine with no key, setting or file of yours.";
}

/**
 * An extension has a syntax error, has no default export, or throws as it loads. Pi refuses to start while the package
 * is installed. Calling an action such as `pi.getAllTools()` in the factory is one cause.
 * Fix: only register things in the factory, and act from `session_start` on.
 */
export const loadFailed = defineRule({
	id: "load-failed",
	severity: "error",
	describe: (observation) => ({ message: `${observation.message} ${HARM}`, fix: fixFor(observation) }),
	check(subject) {
		const unparsed = subject.modules.flatMap(({ file, syntaxError, optional }): Problem[] => {
			if (!syntaxError || optional) return [];
			const message = `This file can't be parsed: ${syntaxError.message.replace(/\.? \(\d+:\d+\)$/, "")}.`;
			const explains: Problem["explains"] = ({ rule, trace = "", extension, failure }) =>
				rule === "load-failed" && (extension === file || (failure?.kind === "syntax" && trace.includes(file)));
			return [
				{
					message,
					fix: "Correct the syntax. Pi's loader takes TypeScript in UTF-8, but no JSX.",
					file,
					line: syntaxError.line,
					explains,
				},
			];
		});
		const failures = observed(subject, "load-failed").map((observation) => {
			const problem = toProblem(subject, observation, fixFor(observation));
			return { ...problem, message: `${problem.message} ${HARM}` };
		});
		return [...unparsed, ...failures];
	},
});
