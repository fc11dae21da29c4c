import { NEIGHBOUR } from "../../probe/core/neighbour.ts";
import { entriesOf, type Outcome, type Trial } from "../../probe/core/oracle.ts";
import { COMPACT, CONTEXT_MARKER, PROMPT, runOf } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";
import { agentRequests } from "../core/requests.ts";

interface Harm {
	readonly message: string;
	readonly fix: string;
	readonly apiCall: { methods: string[]; name?: string };
	isDone(outcome: Outcome, trial: Trial): unknown;
}

/** Pi leaves these off until the user asks for them. */
const OFF_BY_DEFAULT = ["grep", "find", "ls"];

const HARMS: Harm[] = [
	{
		message: "It switches off the tools of other extensions, although nobody asked it to.",
		fix: "Start from pi.getActiveTools(), and add or remove only the tools that you mean.",
		apiCall: { methods: ["setActiveTools"] },
		isDone: ({ activeTools }) => !activeTools.includes(NEIGHBOUR.tool),
	},
	{
		message: "It switches on every tool, also those that the user has left off.",
		fix: "Start from pi.getActiveTools(), and not from pi.getAllTools().",
		apiCall: { methods: ["setActiveTools"] },
		isDone: ({ activeTools }, { pi, known }) =>
			OFF_BY_DEFAULT.every((name) => !known.tools.has(name)) &&
			pi?.resources.tools.every(({ name, exposure }) => activeTools.includes(name) || exposure === "hidden") &&
			!pi.agentSession.settingsManager.getDefaultTools(),
	},
	{
		message: "It drops the result of another extension's tool, or a part of it, so the model never gets that.",
		fix: "Check event.toolName, or add to event.content in place of replacing it.",
		apiCall: { methods: ["on"], name: "tool_result" },
		isDone: ({ results }) =>
			results.some(
				({ toolName, text, isError }) => toolName === NEIGHBOUR.tool && !isError && !text.includes(NEIGHBOUR.result),
			),
	},
	{
		message: "It drops the images from the results of other tools, so the model never sees them.",
		fix: "Keep the blocks of event.content that aren't text.",
		apiCall: { methods: ["on"], name: "tool_result" },
		isDone: ({ results }) =>
			results.some(
				({ toolName, text, content }) =>
					toolName === NEIGHBOUR.tool &&
					text.includes(NEIGHBOUR.result) &&
					!content.some(({ type }) => type === "image"),
			),
	},
	{
		message: "It replaces the details of another extension's tool, from which that draws and restores its state.",
		fix: "Check event.toolName, or spread event.details into yours.",
		apiCall: { methods: ["on"], name: "tool_result" },
		isDone: ({ results }) =>
			results.some(
				({ toolName, text, details }) =>
					toolName === NEIGHBOUR.tool && text.includes(NEIGHBOUR.result) && !Object(details).entries,
			),
	},
	{
		message: "It drops what another extension has added to the system prompt.",
		fix: "Build on the event.systemPrompt of each run.",
		apiCall: { methods: ["on"], name: "before_agent_start" },
		// A prompt that lacks AGENTS.md too is for prompt-replaced to report.
		isDone: (outcome) =>
			agentRequests(outcome).some(
				({ systemPrompt }) => systemPrompt.includes(CONTEXT_MARKER) && !systemPrompt.includes(NEIGHBOUR.instruction),
			),
	},
	{
		message: "It keeps the messages of another extension from the model.",
		fix: "Filter by your own customType.",
		apiCall: { methods: ["on"], name: "context" },
		isDone: (outcome) =>
			agentRequests(outcome)
				.slice(0, 1)
				.some(({ messages }) => !JSON.stringify(messages).includes(NEIGHBOUR.message)),
	},
	{
		message: "Its footer leaves out the statuses of other extensions.",
		fix: "Draw footerData.getExtensionStatuses() too.",
		apiCall: { methods: ["setFooter"] },
		isDone: ({ view }) =>
			view.footer !== undefined &&
			!Object.entries(view).some(([name, text]) => !name.startsWith("status") && text.includes(NEIGHBOUR.status)),
	},
	{
		message:
			"Its result from session_before_compact discards the summary that another extension gave, and has none of its own.",
		fix: "Return nothing unless you cancel or supply the compaction.",
		apiCall: { methods: ["on"], name: "session_before_compact" },
		isDone: (outcome) =>
			entriesOf(outcome, "event").some(({ event }) => event.type === "session_compact" && !event.fromExtension),
	},
];

/**
 * Beside a harmless second extension, and before any command of its own, the package takes something from that one: its
 * tool, the tool's result, its words to the model, its status or its compaction. Or it switches on the tools that the
 * user has left off.
 * Fix: change only what is your own. If taking over is the package's purpose, ignore this rule.
 */
export const neighbourHarmed = defineObservedRule({
	id: "neighbour-harmed",
	severity: "warning",
	fix: "Change only what is your own.",
	oracle: {
		plan: () => [{ conditions: { neighbour: true }, steps: [PROMPT, runOf([[NEIGHBOUR.tool, {}]]), COMPACT] }],
		judge(outcome, trial) {
			if (!trial.conditions.neighbour || trial.isDeliberate || !trial.pi) return [];
			return HARMS.filter(({ isDone }) => isDone(outcome, trial)).map(({ message, fix, apiCall }) => ({
				message,
				fix,
				apiCall,
			}));
		},
	},
});
