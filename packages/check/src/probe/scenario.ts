import { toolCall } from "@pi-testkit/harness";
import { stacksThrownDuring } from "./load-error.ts";
import { drawRenderers } from "./renderers.ts";
import { BASH_COMMAND, type Session } from "./session.ts";
import { judgeSystemPrompts } from "./system-prompt.ts";

const PROMPT = "Look at notes.txt and tell me what it holds.";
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

async function prompts({ pi, step, see }: Session, advanceClock: (milliseconds: number) => void): Promise<void> {
	const systemPrompts: string[] = [];
	for (let run = 0; run < ALIKE_RUNS; run++) {
		await step("during a run that a prompt started", async () => {
			const { requests } = await pi.prompt(PROMPT);
			const request = requests.find(({ tools }) => tools.length > 0) ?? requests.at(-1);
			if (request) systemPrompts.push(request.systemPrompt);
		});
		advanceClock(OVER_A_MINUTE_MS);
	}
	for (const incident of judgeSystemPrompts(systemPrompts)) see(incident);
}

async function toolCalls({ pi, step, replies }: Session): Promise<void> {
	const isPis = (name: string): boolean =>
		EXECUTED.has(name) &&
		pi.resources.tools.some((tool) => tool.name === name && tool.active && tool.sourceInfo.source === "builtin");
	await step("during calls of built-in tools", async () => {
		// A tool that the package has put in the place of Pi's is its own, so only the hooks around it are run.
		const hooksOnly = TOOL_CALLS.filter(([name]) => !isPis(name));
		replies.push(
			...TOOL_CALLS.filter(([name]) => isPis(name)).map(([name, input]) => toolCall(name, structuredClone(input))),
		);
		await pi.prompt("Tidy up notes.txt.");
		for (const [toolName, input] of hooksOnly) await pi.fire("tool_call", { toolName, input: structuredClone(input) });
	});
}

async function reshapeSession({ pi, step }: Session): Promise<void> {
	const prompts = (): string[] =>
		pi.session.entries.flatMap((entry) => (entry.type === "message" && entry.message.role === "user" ? entry.id : []));
	await step("during a compaction", () => pi.session.compact());
	await step("during a move in the session tree", async () => pi.session.navigate(String(prompts().at(-1))));
	await step("during a fork", async () => pi.session.fork(String(prompts().at(1))));
}

/** Reloads, and takes that chance to find the line at which an extension fails to load. */
async function reload({ pi, step, observer, mode }: Session): Promise<void> {
	const failures = [...observer.observations.values()].filter(({ rule, file }) => rule === "load-failed" && !file);
	await step("during a reload", async () => {
		if (failures.length === 0 || mode !== "tui") return pi.session.reload();
		const stacks = await stacksThrownDuring(pi.session.reload);
		for (const { key, message } of failures) {
			const isIts = (stack: string): boolean =>
				message.endsWith(
					stack
						.split("\n", 1)
						.join()
						.replace(/^.*?: /, ""),
				);
			const stack = stacks.find((one) => isIts(one) && observer.placeOf(one));
			if (stack) observer.locate(key, stack);
		}
	});
}

/** What a user does between start-up and shutdown. It runs none of the package's tools or commands. */
export async function playScenario(
	session: Session,
	advanceClock: (milliseconds: number) => void,
	takeInventory: () => Promise<unknown>,
): Promise<void> {
	const { pi, perform, step, observer } = session;
	await takeInventory();
	await prompts(session, advanceClock);
	await step("during a run that a custom message started", () => {
		const message = { customType: "reminder", content: "The build has finished.", display: true };
		return perform({ type: "sendMessage", message, options: { triggerTurn: true } });
	});
	await toolCalls(session);
	await takeInventory();
	if (session.mode === "tui") await step("while drawing", () => drawRenderers(session, observer.isOwn));
	// Each reload and new session would stall as the start did, and use up the time limit.
	if (session.mode !== "tui" && [...observer.observations.values()].some(({ rule }) => rule === "start-slow")) return;
	await reload(session);
	await step("during a run after a reload", () => pi.prompt(PROMPT));
	if (session.mode === "tui") await reshapeSession(session);
	await step("while starting a new session", pi.session.new);
	await step("during a run in a new session", () => pi.prompt(PROMPT));
}
