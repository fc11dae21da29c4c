import type { Observation } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { circumstancesOf, observed, toProblem } from "./observed.ts";

function fixFor({ failure, modes, step, apiCall }: Observation): string {
	if (apiCall?.methods.includes("sendUserMessage"))
		return 'While a run goes on, pass { deliverAs: "followUp" }, or send it from agent_settled.';
	if (failure?.kind === "module-missing") return "Import it at the top of the file, and declare its package.";
	if (apiCall?.name === "before_agent_start" && step.includes("custom message")) {
		return "Check event.messageType first: a run that a custom message starts has no event.prompt.";
	}
	if (modes.includes("tui") || failure?.kind !== "undefined-value") return "Handle that case, or catch the error.";
	return 'Outside the terminal, ctx.ui.custom() gives undefined. Check ctx.mode === "tui" before it, and ctx.hasUI before other dialogs.';
}

/**
 * A handler, timer or listener throws, or Pi refuses a call. Users see an extension error. From `tool_call` it blocks
 * the tool, and from a timer it ends Pi.
 * Fix: allow for the step and mode that the finding names. A run that a custom message starts has no `prompt`, and
 * `ctx.ui.custom()` gives `undefined` outside the terminal.
 */
export const handlerError = defineRule({
	id: "handler-error",
	severity: "error",
	check: (subject) =>
		observed(subject, "handler-error").map((observation) => {
			const problem = toProblem(subject, observation, fixFor(observation));
			return { ...problem, message: `${problem.message} It happened ${circumstancesOf(observation)}.` };
		}),
});
