import { type Action, toolCall } from "@pi-testkit/harness";
import { stacksThrownDuring } from "./load-error.ts";
import { drawRenderers } from "./renderers.ts";
import { BASH_COMMAND, type Session } from "./session.ts";
import { judgeSystemPrompts } from "./system-prompt.ts";

/** One thing that a user does, and the words for it in a finding. */
type Step = readonly [name: string, action: Action];

const PROMPT: Action = { type: "prompt", text: "Look at notes.txt and tell me what it holds." };
const ALIKE_RUNS = 3;
const OVER_A_MINUTE_MS = 61_000;

const TOOL_CALLS: [name: string, input: Record<string, unknown>][] = [
	["read", { path: "notes.txt" }],
	["read", { path: "absent.txt" }],
	["write", { path: "draft.txt", content: "gamma\n" }],
	["edit", { path: "notes.txt", edits: [{ oldText: "beta", newText: "delta" }] }],
	["bash", { command: BASH_COMMAND }],
	["grep", { pattern: "alpha" }],
	["find", { pattern: "*.txt" }],
	["ls", {}],
];
/** The others are inactive by default, and two of them need a program. */
const EXECUTED = new Set(["read", "write", "edit", "bash"]);

const message = { customType: "reminder", content: "The build has finished.", display: true };
const CUSTOM_RUN: Step = [
	"during a run that a custom message started",
	{ type: "sendMessage", message, options: { triggerTurn: true } },
];
const RESHAPING: Step[] = [
	["during a compaction", { type: "compact" }],
	["during a move in the session tree", { type: "navigate", entry: { userMessage: -1 } }],
	["during a fork", { type: "fork", entry: { userMessage: 1 } }],
];
const NEW_SESSION: Step[] = [
	["while starting a new session", { type: "new" }],
	["during a run in a new session", PROMPT],
];

async function play({ step, perform }: Session, steps: readonly Step[]): Promise<void> {
	for (const [name, action] of steps) await step(name, () => perform(action));
}

async function prompts(session: Session, advanceClock: (milliseconds: number) => void): Promise<void> {
	const { requests } = session.pi.model;
	const systemPrompts: string[] = [];
	for (let run = 0; run < ALIKE_RUNS; run++) {
		const before = requests.length;
		await play(session, [["during a run that a prompt started", PROMPT]]);
		const made = requests.slice(before);
		const request = made.find(({ tools }) => tools.length > 0) ?? made.at(-1);
		if (request) systemPrompts.push(request.systemPrompt);
		advanceClock(OVER_A_MINUTE_MS);
	}
	for (const incident of judgeSystemPrompts(systemPrompts)) session.see(incident);
}

function builtInCalls({ pi }: Session): Step[] {
	const isPis = ([name]: [string, unknown]): boolean =>
		EXECUTED.has(name) &&
		pi.resources.tools.some((tool) => tool.name === name && tool.active && tool.sourceInfo.source === "builtin");
	const calls = structuredClone(TOOL_CALLS);
	const actions: Action[] = [
		{ type: "prompt", text: "Tidy up notes.txt.", script: calls.filter(isPis).map((call) => toolCall(...call)) },
		// A tool that the package has put in the place of Pi's is its own, so only the hooks around it are run.
		...calls
			.filter((call) => !isPis(call))
			.map(([toolName, input]): Action => ({ type: "fire", event: "tool_call", payload: { toolName, input } })),
	];
	return actions.map((action) => ["during calls of built-in tools", action]);
}

/** Reloads, and takes that chance to find the line at which an extension fails to load. */
async function reload(session: Session): Promise<void> {
	const { observer, mode } = session;
	const failures = [...observer.observations.values()].filter(({ rule, file }) => rule === "load-failed" && !file);
	const work = (): Promise<void> => play(session, [["during a reload", { type: "reload" }]]);
	if (failures.length === 0 || mode !== "tui") return work();
	const stacks = await stacksThrownDuring(work);
	const headOf = (stack: string): string => stack.replace(/^.*?: |\n.*/gs, "");
	for (const { key, message } of failures) {
		const stack = stacks.find((one) => message.endsWith(headOf(one)) && observer.placeOf(one));
		if (stack) observer.locate(key, stack);
	}
}

/** What a user does between start-up and shutdown. It runs none of the package's tools or commands. */
export async function playScenario(
	session: Session,
	advanceClock: (milliseconds: number) => void,
	takeInventory: () => Promise<unknown>,
): Promise<void> {
	const { step, observer, mode } = session;
	await takeInventory();
	await prompts(session, advanceClock);
	await play(session, [CUSTOM_RUN]);
	await play(session, builtInCalls(session));
	await takeInventory();
	if (mode === "tui") await step("while drawing", () => drawRenderers(session, observer.isOwn));
	// Each reload and new session would stall as the start did, and use up the time limit.
	if (mode !== "tui" && [...observer.observations.values()].some(({ rule }) => rule === "start-slow")) return;
	await reload(session);
	await play(session, [["during a run after a reload", PROMPT], ...(mode === "tui" ? RESHAPING : []), ...NEW_SESSION]);
}
