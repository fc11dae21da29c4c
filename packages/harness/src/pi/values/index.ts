import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Completion } from "../../core/pi-types.ts";
import { type JudgeOptions, judgeCompletions, judgeUi } from "./calls.ts";
import { type ConversationJudge, createConversationJudge } from "./conversation.ts";
import { suspectResult } from "./suspects.ts";

/**
 * Tries what extensions hand to Pi on Pi's own components, and reports a value that those crash on. It works in the same
 * way with and without a terminal, which never gets a value that was refused.
 */
export interface Judge extends ConversationJudge {
	/** `ui`, with the arguments of its calls judged. */
	ui(ui: ExtensionUIContext): ExtensionUIContext;
	/** A command's completions, or none if Pi would crash on them. */
	completions(items: Completion[] | null, command: string, giver: object, extension: string): Completion[] | null;
}

/** For the modes that draw nothing. */
export const NO_JUDGE: Judge = {
	ui: (ui) => ui,
	follow() {},
	execute: (_tool, args, through) => through.execute(...args),
	returned() {},
	completions: (items) => items,
};

export function createJudge(options: JudgeOptions): Judge {
	return {
		...createConversationJudge(options),
		ui: (ui) => judgeUi(options, ui),
		completions: (items, name, giver, extension) =>
			judgeCompletions(options, items, (value) =>
				suspectResult({ from: { kind: "completions", name }, value }, giver, extension),
			),
	};
}
