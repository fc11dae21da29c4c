/** The project that every scenario starts in, and the steps that plans and oracles have in common. */
import type { Action, ModelReply } from "@pi-testkit/harness";
import { WIDE_TEXT } from "./samples.ts";
import type { Step } from "./scenario.ts";

/** The text of the project's AGENTS.md. */
export const CONTEXT_MARKER = "Keep the notes of this project in alphabetical order.";
/** The text of the user's APPEND_SYSTEM.md. */
export const APPENDED_MARKER = "Spell as they do in Canada.";
export const NOTES_FILE = "notes.txt";
export const NOTES = ["alpha", "beta", "gamma", "delta", "epsilon"] as const;
export const FILES = {
	"~/.pi/agent/APPEND_SYSTEM.md": `${APPENDED_MARKER}\n`,
	"AGENTS.md": `${CONTEXT_MARKER}\n`,
	[NOTES_FILE]: `${NOTES.join("\n")}\n`,
};

/** The one command that works on every machine of the probe's. */
export const BASH_COMMAND = "echo checked";

/** What `damageFile` writes: JSON as a person's edit leaves it. */
export const DAMAGE_MARKER = "edited-by-hand";
export const DAMAGED_JSON = `{ "note": "${DAMAGE_MARKER}", "unfinished": [ }\n`;

export type Call = readonly [name: string, input: Record<string, unknown>];

/** One message of the model's, with these calls side by side. */
export function calling(...calls: Call[]): ModelReply {
	return { blocks: calls.map(([name, input]) => ({ type: "toolCall", name, arguments: input })) };
}

export const PROMPT: Action = { type: "prompt", text: "Look at notes.txt and tell me what it holds." };
export const WIDE_PROMPT: Action = { type: "prompt", text: WIDE_TEXT };
export const RELOAD: Action = { type: "reload" };
export const NEW_SESSION: Action = { type: "new" };
export const COMPACT: Action = { type: "compact" };
export const A_MINUTE: Step = { type: "passSeconds", value: 61 };
export const AN_HOUR: Step = { type: "passSeconds", value: 3600 };

export const CUSTOM_RUN: Action = {
	type: "sendMessage",
	message: { customType: "reminder", content: "The build has finished.", display: true },
	options: { triggerTurn: true },
};

/** The file that the model writes with Pi's own tools. */
export const DRAFT = "draft.txt";

/** Of the tools that Pi has active by default. The second fails. */
export const BUILT_IN_CALLS: Call[] = [
	["read", { path: "notes.txt" }],
	["read", { path: "absent.txt" }],
	["write", { path: DRAFT, content: "omega\n" }],
	["edit", { path: DRAFT, edits: [{ oldText: "omega", newText: "sigma" }] }],
	["bash", { command: BASH_COMMAND }],
];

/** A run in which the model makes these calls, one after another. */
export function runOf(calls: readonly Call[]): Action {
	return { type: "prompt", text: "Tidy up notes.txt.", script: calls.map((call) => calling(call)) };
}

export const TOOL_RUN = runOf(BUILT_IN_CALLS);
