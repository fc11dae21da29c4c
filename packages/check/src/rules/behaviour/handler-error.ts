import type { Observation } from "../../probe/core/types.ts";
import { defineObservedRule, withCircumstances } from "../core/observed.ts";

function fix({ failure, modes, stepType, apiCall }: Observation): string {
	if (apiCall?.methods.includes("sendUserMessage"))
		return 'While a run goes on, pass { deliverAs: "followUp" }, or send it from agent_settled.';
	if (failure?.kind === "module-missing") return "Import it at the top of the file, and declare its package.";
	if (apiCall?.name === "before_agent_start" && stepType === "sendMessage") {
		return "Check event.messageType first: a run that a custom message starts has no event.prompt.";
	}
	if (modes.includes("tui") || failure?.kind !== "undefined-value") return "Handle that case, or catch the error.";
	return 'Outside the terminal, ctx.ui.custom() gives undefined. Check ctx.mode === "tui" before it, and ctx.hasUI before other dialogs.';
}

/**
 * A handler, command, timer or listener throws, or Pi refuses a call. Users see an extension error. From `tool_call` it
 * blocks the tool, and from a timer it ends Pi. What a command throws on purpose is not reported. It is a warning if it
 * needs a program or server to fail, or follows a command or tool and is not JavaScript's own error.
 * Fix: allow for the step and mode that the finding names. A run that a custom message starts has no `prompt`, and
 * `ctx.ui.custom()` gives `undefined` outside the terminal.
 */
export const handlerError = defineObservedRule({
	id: "handler-error",
	severity: "error",
	fix,
	message: withCircumstances,
});
