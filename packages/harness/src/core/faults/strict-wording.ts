/** The messages of the faults that only `strict` reports. */
import { nameOf } from "../origin/names.ts";
import { show } from "../values/text.ts";
import type { StrictFault, Wording } from "./fault.ts";

export const STRICT_WORDING: Wording<StrictFault> = {
	"output-too-large": ({ tool, size, limit, unit }) =>
		`The tool ${tool} gave the model ${size} ${unit}, where Pi's own tools stop at ${limit}.\n` +
		"Cut it with truncateHead or truncateTail, and say where the rest is.",
	"console-output": ({ extension, text, via, place }) =>
		`${nameOf(extension ?? place.file)} printed ${show(text)} with ${via}, over Pi's screen.\n` +
		`At ${place.file}:${place.line}\nUse ctx.ui.notify, or write to a file.`,
	"entry-changed": ({ entry, path, was, now }) =>
		`The session's ${entry} changed after Pi saved it: ${path} was ${show(was)}, and is now ${show(now)}.\n` +
		"Memory and the session file now disagree, so a move in the tree shows one state and a restart another. " +
		"Hand Pi a copy, such as structuredClone(state), and copy what you read from the session before you change it.",
	"member-missing": ({ extension, owner, member, instead, place }) =>
		`${nameOf(extension ?? place.file)} read ${member} of ${owner}, which has no such member in this Pi.\n` +
		`At ${place.file}:${place.line}\nUse ${instead}.`,
};
