/** The project that every input starts in, and the steps that the search and the rules have in common. */
import type { Action, ModelReply } from "@pi-testkit/harness";
import type { Step } from "./input.ts";

/** The text of the project's AGENTS.md. */
export const CONTEXT_MARKER = "Keep the notes of this project in alphabetical order.";
/** The text of the user's APPEND_SYSTEM.md. */
export const APPENDED_MARKER = "Spell as they do in Canada.";
export const NOTES_FILE = "notes.txt";
export const SETTINGS_FILE = "~/.pi/agent/settings.json";
export const FILES: Readonly<Record<string, string>> = {
	"~/.pi/agent/APPEND_SYSTEM.md": `${APPENDED_MARKER}\n`,
	"AGENTS.md": `${CONTEXT_MARKER}\n`,
	[NOTES_FILE]: "alpha\nbeta\ngamma\ndelta\nepsilon\n",
	"src/main.ts": 'export const greeting = "Hello";\n',
};

/** What a project that is a repository has changed since its one commit. */
export const UNCOMMITTED: Readonly<Record<string, string>> = {
	[NOTES_FILE]: "alpha\nBETA\ngamma\ndelta\nepsilon\nzeta\n",
	"src/new.ts": "export const answer = 42;\n",
};

export const MEGABYTE = "A line of output that goes on for some fifty bytes.\n".repeat(20_000);
/** In the home, and first on the PATH. A package that searches the PATH for a program can be given one there. */
export const OWN_PROGRAMS = ".local/bin";

/** The one command that works on every machine of the explorer's. */
export const BASH_COMMAND = "echo checked";
/** What the model asks a tool to run. */
export const MODEL_COMMAND = "sample-job --watch";
/** Longer than any terminal, and twice as wide as it is long in places. */
export const WIDE_TEXT = "日本語のテキストと絵文字 🚀 and some plain words ".repeat(6).trim();

/** What `damageFile` writes: JSON as a person's edit leaves it. */
export const DAMAGE_MARKER = "edited-by-hand";
export const DAMAGED_JSON = `{ "note": "${DAMAGE_MARKER}", "unfinished": [ }\n`;

/** What the second extension of the condition `neighbour` gives Pi. A package that shares Pi leaves each alone. */
export const NEIGHBOUR = {
	name: "the explorer's neighbour",
	tool: "neighbour_lookup",
	result: "The neighbour found one entry.",
	instruction: "Look entries up with the neighbour.",
	message: "The neighbour has two new entries.",
	status: "neighbour-ready",
	virtualModel: "neighbour/auto",
	summary: "The neighbour summed the conversation up.",
} as const;

/** The scripted models. A session starts with the first. */
export const MODELS = { provider: "scripted", first: "model", second: "small" } as const;

export type Call = readonly [name: string, input: Record<string, unknown>];

/** One message of the model's, with these calls side by side. */
export function calling(...calls: Call[]): ModelReply {
	return { blocks: calls.map(([name, input]) => ({ type: "toolCall", name, arguments: input })) };
}

/** A run in which the model makes these calls, one after another. */
export function runOf(calls: readonly Call[]): Action {
	return { type: "prompt", text: "Tidy up notes.txt.", script: calls.map((call) => calling(call)) };
}

/** The file that the model writes with Pi's own tools. */
export const DRAFT = "draft.txt";

/** Of the tools that Pi has active by default. The second fails. */
export const BUILT_IN_CALLS: readonly Call[] = [
	["read", { path: NOTES_FILE }],
	["read", { path: "absent.txt" }],
	["write", { path: DRAFT, content: "omega\n" }],
	["edit", { path: DRAFT, edits: [{ oldText: "omega", newText: "sigma" }] }],
	["bash", { command: BASH_COMMAND }],
];

export const TOOL_RUN: Action = runOf(BUILT_IN_CALLS);
export const PROMPT: Action = { type: "prompt", text: "Look at notes.txt and tell me what it holds." };
export const WIDE_PROMPT: Action = { type: "prompt", text: WIDE_TEXT };
export const IMAGE = {
	type: "image",
	mimeType: "image/png",
	data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
} as const;
export const IMAGE_FILE = "picture.png";
export const IMAGE_PROMPT: Action = { type: "prompt", text: "What is in this picture?", options: { images: [IMAGE] } };
const REPORT = [
	"## Findings",
	"The notes hold **five** entries, as `notes.txt` shows:",
	"1. Sort the entries.\n2. Remove the last one.",
	"- [x] Read the file\n- [ ] Change it",
	"```ts\nconst entries = 5;\n```",
	"Shall I keep the [old order](https://example.test/order)? Which entry comes first?",
].join("\n\n");
/** A model thinks before it answers, and writes Markdown. */
export const RICH_PROMPT: Action = {
	type: "prompt",
	text: "Report on notes.txt.",
	script: [{ thinking: "The user wants a report.", blocks: [{ type: "text", text: REPORT }] }],
};
/** The ways in which a run ends without a whole answer, besides Escape. */
export const FAILING_PROMPTS: readonly Action[] = [
	{ blocks: [], error: "400 Something is amiss." },
	{ blocks: [{ type: "text", text: "The notes hold" } as const], cutOff: true } as const,
].map((reply) => ({ type: "prompt", text: "Sum up notes.txt.", script: [reply] }));
export const RELOAD: Action = { type: "reload" };
export const NEW_SESSION: Action = { type: "new" };
export const COMPACT: Action = { type: "compact" };
export const FORK: Action = { type: "fork", entry: { userMessage: -1 } };
export const A_MINUTE: Step = { type: "passSeconds", value: 61 };
export const AN_HOUR: Step = { type: "passSeconds", value: 3600 };
export const CUSTOM_RUN: Action = {
	type: "sendMessage",
	message: { customType: "reminder", content: "The build has finished.", display: true },
	options: { triggerTurn: true },
};
