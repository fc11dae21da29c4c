import { hasLifecycle } from "../core/knowledge.ts";
import { COMPACT, CONTEXT_MARKER, NEIGHBOUR, PROMPT, runOf } from "../core/project.ts";
import { defineRule, type Trial } from "../core/rule.ts";
import { handlerOf, type Outcome, type Place, type SeenResult } from "../core/run.ts";

interface Harm {
	readonly message: string;
	readonly fix: string;
	/** The event whose handler does it, or else the line. */
	readonly at: string | ((history: readonly Outcome[]) => Place | undefined);
	isDone(outcome: Outcome, trial: Trial): unknown;
}

/** Pi leaves these off until the user asks for them. */
const OFF_BY_DEFAULT = ["grep", "find", "ls"];

const settingTools: Harm["at"] = (history) => history.findLast(({ calledAt }) => calledAt.tools)?.calledAt.tools;
const resultOf = ({ results }: Outcome): SeenResult | undefined =>
	results.find(({ toolName, isError }) => toolName === NEIGHBOUR.tool && !isError);
const wholeResultOf = (outcome: Outcome): SeenResult | undefined =>
	resultOf(outcome)?.text.includes(NEIGHBOUR.result) ? resultOf(outcome) : undefined;
const requestOf = ({ requests, step }: Outcome): Outcome["requests"][number] | undefined =>
	step.type === "prompt" ? requests.find(({ isAgent }) => isAgent) : undefined;

const HARMS: Harm[] = [
	{
		message: "It switches off the tools of other extensions, although nobody asked it to.",
		fix: "Start from pi.getActiveTools(), and add or remove only the tools that you mean.",
		at: settingTools,
		isDone: ({ activeTools }) => activeTools.length > 0 && !activeTools.includes(NEIGHBOUR.tool),
	},
	{
		message: "It switches on every tool, also those that the user has left off.",
		fix: "Start from pi.getActiveTools(), and not from pi.getAllTools().",
		at: settingTools,
		isDone: ({ activeTools }, { known }) =>
			OFF_BY_DEFAULT.every(
				(name) => activeTools.includes(name) && !known.registry.tools[name] && !known.strings.has(name),
			),
	},
	{
		message: "It drops the result of another extension's tool, or a part of it, so the model never gets that.",
		fix: "Check event.toolName, or add to event.content in place of replacing it.",
		at: "tool_result",
		isDone: (outcome) => resultOf(outcome) && !wholeResultOf(outcome),
	},
	{
		message: "It drops the images from the results of other tools, so the model never sees them.",
		fix: "Keep the blocks of event.content that aren't text.",
		at: "tool_result",
		isDone: (outcome) => wholeResultOf(outcome)?.hasImage === false,
	},
	{
		message: "It replaces the details of another extension's tool, from which that draws and restores its state.",
		fix: "Check event.toolName, or spread event.details into yours.",
		at: "tool_result",
		isDone: (outcome) => wholeResultOf(outcome) && !Object(wholeResultOf(outcome)?.details).entries,
	},
	{
		message: "It drops what another extension has added to the system prompt.",
		fix: "Build on the event.systemPrompt of each run.",
		at: "before_agent_start",
		// A prompt that lacks AGENTS.md too has been replaced as a whole, which is another fault.
		isDone(outcome) {
			const sent = requestOf(outcome)?.systemPrompt;
			return sent?.includes(CONTEXT_MARKER) && !sent.includes(NEIGHBOUR.instruction);
		},
	},
	{
		message: "It keeps the messages of another extension from the model.",
		fix: "Filter by your own customType.",
		at: "context",
		isDone: (outcome) => requestOf(outcome)?.messages.every(({ text }) => !text.includes(NEIGHBOUR.message)),
	},
	{
		message: "Its footer leaves out the statuses of other extensions.",
		fix: "Draw footerData.getExtensionStatuses() too.",
		at: (history) => history.flatMap(({ ui }) => ui).find(({ method }) => method === "setFooter")?.place,
		isDone: ({ view }) =>
			view.footer !== undefined &&
			!Object.entries(view).some(([name, text]) => !name.startsWith("status") && text.includes(NEIGHBOUR.status)),
	},
	{
		message:
			"Its result from session_before_compact discards the summary that another extension gave, and has none of its own.",
		fix: "Return nothing unless you cancel or supply the compaction.",
		at: "session_before_compact",
		isDone: ({ requests, events }) =>
			events.includes("session_compact") && requests.some(({ isAgent, isOwn }) => !isAgent && !isOwn),
	},
];

/**
 * Beside a harmless second extension, and before any command of its own, the package takes something from that one: its
 * tool, the tool's result, its words to the model, its status or its compaction. Or it switches on the tools that the
 * user has left off.
 * Fix: change only what is your own. If taking over is the package's purpose, ignore this rule.
 */
export const neighbourHarmed = defineRule({
	id: "neighbour-harmed",
	severity: "warning",
	fix: "Change only what is your own.",
	tries: (known) =>
		hasLifecycle(known)
			? [{ conditions: { neighbour: true }, steps: [PROMPT, runOf([[NEIGHBOUR.tool, {}]]), COMPACT] }]
			: [],
	invariant(outcome, trial) {
		if (!trial.conditions.neighbour || trial.isAsked || outcome.step.type === "quit") return [];
		return HARMS.filter(({ isDone }) => isDone(outcome, trial)).map(({ message, fix, at }) => ({
			...(typeof at === "string" ? handlerOf(outcome, at)?.last : at(trial.history)),
			message,
			fix,
			subject: fix,
			// A setting may have asked for it.
			evidence: { fromData: true },
		}));
	},
});
