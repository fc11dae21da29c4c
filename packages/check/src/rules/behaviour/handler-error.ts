import type { Observation } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { circumstancesOf, observed, toProblem } from "./observed.ts";

function fixFor({ message, modes, step, apiCall }: Observation): string {
	if (/already processing/.test(message)) return 'Pass { deliverAs: "followUp" }, or send it from agent_settled.';
	if (/Cannot find (package|module)/.test(message)) return "Import it at the top of the file, and declare its package.";
	if (apiCall?.name === "before_agent_start" && step.includes("custom message")) {
		return "Check event.messageType first: a run that a custom message starts has no event.prompt.";
	}
	if (modes.includes("tui") || !message.includes("undefined")) return "Handle that case, or catch the error.";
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
