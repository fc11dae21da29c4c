/** The inputs that the search begins with, made from what a package registers, and the worlds that users differ in. */
import { distinct, inTurn } from "../core/data.ts";
import { type Conditions, type Input, MODES, type Mode, type Move, type Step, targetOf } from "../core/input.ts";
import { inputsOf, type Knowledge, listens, type Use, usesThat } from "../core/knowledge.ts";
import * as Project from "../core/project.ts";
import { isOwnCall, type Outcome, type Registry } from "../core/run.ts";
import { argumentsOf, countChoices, madeUpWordsIn, type Style, wordOf } from "../core/values.ts";

const { A_MINUTE, BUILT_IN_CALLS, COMPACT, NEW_SESSION, NOTES_FILE, PROMPT, RELOAD, WIDE_TEXT } = Project;
const MAX_CHOICES = 24;
const MAX_PAIRS = 4;
const MAX_FIRST_CALLS = 10;

/** These are inactive by default, and two of them need a program, so only the hooks around them are run. */
const INACTIVE_CALLS: Project.Call[] = [
	["grep", { pattern: "alpha" }],
	["find", { pattern: "*.txt" }],
	["ls", {}],
];

const WORDS = Array.from({ length: 5 }, (_, index) => wordOf("step", index));

/** With made-up words, which a guard's own comparisons turn into the calls that it looks for. */
const OPEN_CALLS: Project.Call[] = [
	["bash", { command: WORDS.join(" ") }],
	["write", { path: `${WORDS[0]}.txt`, content: `${WORDS[1]}\n` }],
];

const hooksOf = ([toolName, input]: Project.Call): Step => ({
	type: "fire",
	event: "tool_call",
	payload: { toolName, input },
});

/** What any user does between start-up and shutdown, in each mode. It runs none of the package's tools or commands. */
export function lifecycles(registry: Registry): Input[] {
	const { tools } = registry;
	const isReplaced = ([name]: Project.Call): boolean => name in tools;
	const reshaping: Step[] = [
		COMPACT,
		{ type: "navigate", entry: { userMessage: -1 } },
		{ type: "fork", entry: { userMessage: 1 } },
	];
	const lifecycleIn = (mode: Mode): Input => ({
		conditions: mode === "tui" ? {} : { mode },
		steps: [
			...[PROMPT, A_MINUTE, PROMPT, A_MINUTE, PROMPT, Project.CUSTOM_RUN],
			Project.runOf(BUILT_IN_CALLS.filter((call) => !isReplaced(call))),
			...[...BUILT_IN_CALLS.filter(isReplaced), ...INACTIVE_CALLS].map(hooksOf),
			...(mode === "tui" ? [{ type: "drawRenderers" } as const] : []),
			...[RELOAD, PROMPT, ...(mode === "tui" ? reshaping : []), NEW_SESSION, PROMPT],
		],
	});
	const short: Step[] = [PROMPT, { type: "drawRenderers" }, A_MINUTE, RELOAD, PROMPT, NEW_SESSION, A_MINUTE];
	return listens({ registry }) ? MODES.map(lifecycleIn) : [{ conditions: {}, steps: short }];
}

export function callOf({ tools }: Registry, name: string, style?: Style): Move[] {
	const activation: Move[] = tools[name]?.isDeferred ? [[{ type: "activateTool", value: name }]] : [];
	return [...activation, [{ type: "callTool", name, args: argumentsOf(tools[name]?.parameters, style) }]];
}

/** Each choice with and without the optional members, then empty lists, wide text and a path that leads nowhere. */
export function callsOf(registry: Registry, name: string): Move[] {
	const count = Math.min(countChoices(registry.tools[name]?.parameters), MAX_CHOICES);
	const choices = Array.from({ length: count }, (_, choice): Style => ({ choose: () => choice }));
	// Each member one choice further than the last, so that values also meet in other pairs.
	const shifted = choices.slice(0, count > 1 ? MAX_PAIRS : 0).map((_, first): Style => {
		let next = first;
		return { choose: (among) => (among > 1 ? next++ : 0), hasBoundaries: true };
	});
	const styles: Style[] = [
		...choices.map((style) => ({ ...style, include: () => false })),
		...choices,
		...shifted,
		{ items: 0, choose: () => 2, hasBoundaries: true },
		...choices.slice(0, 2).map((style) => ({ ...style, isWide: true, items: 3 })),
	];
	const calls = styles.flatMap((style) => callOf(registry, name, style));
	const astray = JSON.stringify(callOf(registry, name, styles[0])).replaceAll(NOTES_FILE, "absent.txt");
	return distinct([...calls, ...JSON.parse(astray)]);
}

/** Bare, with made-up words for the code to compare, and with its completions. A run then shows a mode that is on. */
export function linesOf(name: string, words: readonly string[]): Move[] {
	const lines = ["", ...[1, 2, 4].map((count) => WORDS.slice(0, count).join(" ")), ...words, WIDE_TEXT].map(
		(rest): Move => [{ type: "command", line: `/${name} ${rest}`.trim() }],
	);
	return [...lines.toSpliced(1, 0, [PROMPT]), [{ type: "completions", text: `/${name} ` }]];
}

/** A word that the code knows may be a subcommand or an option, and take more words. */
export function withMoreWords(move: Move): Move[] {
	const step = move.at(-1);
	const last = step?.type === "command" ? step.line.split(" ").slice(1).at(-1) : undefined;
	if (step?.type !== "command" || !last || madeUpWordsIn(last).length > 0) return [];
	return [WORDS[0], WORDS.slice(0, 3).join(" ")].map((more) =>
		move.with(-1, { ...step, line: `${step.line} ${more}` }),
	);
}

/** The plainest few uses of the tool or command that a step uses. */
export function firstUsesOf(step: Outcome["step"], registry: Registry): Move[] {
	if (step.type === "callTool") return callsOf(registry, step.name).slice(0, MAX_FIRST_CALLS);
	return step.type === "command" ? linesOf(targetOf(step).slice(1), []).slice(0, -2) : [];
}

/** For a model that takes none. */
export const WITH_IMAGES: Move[] = [
	[Project.IMAGE_PROMPT],
	[{ type: "callTool", name: "read", args: { path: Project.IMAGE_FILE } }],
];

const OTHER_RUNS = [Project.RICH_PROMPT, ...Project.FAILING_PROMPTS];

/** A move that looks at the session, after each way in which a run can end. */
export function afterRuns(move: Move): Move[] {
	const runs: Move[] = [...[Project.TOOL_RUN, ...OTHER_RUNS].map((run) => [run]), [{ type: "interruptNext" }, PROMPT]];
	return runs.flatMap((run) => [run, move]);
}

/** What brings about an event that no lifecycle does, or gives its handler other input. */
export const MOVES_BY_EVENT: Readonly<Record<string, readonly Step[]>> = {
	...Object.fromEntries(
		["tool_call", "tool_result", "tool_execution_start", "tool_execution_end"].map((event) => [
			event,
			[...BUILT_IN_CALLS, ...OPEN_CALLS].map(([name, args]): Step => ({ type: "callTool", name, args })),
		]),
	),
	...Object.fromEntries(
		["input", "before_agent_start", "context"].map((event) => [
			event,
			[{ type: "prompt", text: WORDS.slice(0, 2).join(" ") }, Project.WIDE_PROMPT, Project.IMAGE_PROMPT],
		]),
	),
	...Object.fromEntries(["message_end", "turn_end", "agent_end", "agent_settled"].map((event) => [event, OTHER_RUNS])),
	user_bash: [{ type: "prompt", text: `!${Project.BASH_COMMAND}` }],
	model_select: [{ type: "fire", event: "model_select" }],
	thinking_level_select: [{ type: "fire", event: "thinking_level_select" }],
};

const callsPrograms = ({ programs }: Outcome): boolean => programs.some(({ isOwn }) => isOwn);
const callsServers = ({ http }: Outcome): boolean => http.length > 0;
const isInteractive = (outcome: Outcome): boolean => isOwnCall(outcome) && outcome.ui.length > 0;
const readsNotes = ({ lookups }: Outcome): boolean => lookups.some(({ path }) => path === NOTES_FILE);

/** Each world that some user has, and the uses that could notice it. */
const WORLDS: [Conditions, notices: (outcome: Outcome) => unknown, perTarget: number][] = [
	[{ mode: "rpc" }, isInteractive, 2],
	[{ mode: "rpc" }, (outcome) => isOwnCall(outcome) && outcome.screens.length > 0, 3],
	[{ mode: "print" }, (outcome) => isInteractive(outcome) || outcome.step.type === "command", 2],
	[{ mode: "json" }, isInteractive, 1],
	[{ terminal: { columns: 40, rows: 12 } }, ({ screens }) => screens.length > 0, 3],
	[{ terminal: { columns: 200, rows: 50 } }, ({ screens }) => screens.length > 0, 1],
	[{ programs: "failing" }, callsPrograms, 2],
	[{ programs: "verbose", longFile: true }, (outcome) => callsPrograms(outcome) && outcome.results.length > 0, 2],
	[{ servers: "failing" }, callsServers, 2],
	[{ servers: "verbose" }, (outcome) => callsServers(outcome) && outcome.results.length > 0, 2],
	[{ longFile: true }, readsNotes, 2],
	[{ textOnly: true }, ({ step }) => step.type === "prompt" && step.options?.images, 1],
];

/** Goes through the uses again in other worlds, and in other states of the session. */
export function variations(known: Knowledge): Input[] {
	const inWorlds = WORLDS.flatMap(([conditions, notices, perTarget]) => {
		const uses = usesThat(known, (outcome, use) => notices(outcome) && !use.conditions.mode, perTarget);
		// A reply that was made for one program or server would hide the state of them all.
		const lifted = uses.map((use): Use => {
			const { outputs, responses, ...others } = use.conditions;
			const kept = {
				...(!conditions.programs && outputs && { outputs }),
				...(!conditions.servers && responses && { responses }),
			};
			return { ...use, conditions: { ...others, ...kept } };
		});
		return inputsOf(lifted, conditions);
	});
	const plain = usesThat(known, (outcome, use) => isOwnCall(outcome) && use.context.length === 0, 1);
	const after = (steps: Step[], conditions: Conditions = {}): Input[] =>
		[...inputsOf(plain, conditions), ...(plain.length === 0 ? [{ conditions, steps: [] }] : [])].map((input) => ({
			...input,
			steps: [...steps, ...input.steps],
		}));
	const inOtherSessions = [
		...after([PROMPT, PROMPT, COMPACT]),
		...after([Project.TOOL_RUN, PROMPT, Project.TOOL_RUN], { longFile: true, fullContext: true }),
	];
	// A tool that restores its state from the session meets there the calls that Pi refused.
	const afterRefusal = inputsOf(
		plain.filter(({ outcome: { step } }) => step.type === "callTool" && Object.keys(step.args ?? {}).length > 0),
		{},
		({ move }) => [[{ ...move.at(-1), args: {} } as Step], [RELOAD], move],
	);
	// Pi takes a command or a shortcut at any time, also while the model answers.
	const changesRun = (outcome: Outcome, { conditions }: Use): boolean =>
		/^(command|shortcut)$/.test(outcome.step.type) && !conditions.mode && outcome.events.includes("message_start");
	const duringRun = inputsOf(usesThat(known, changesRun, 2), {}, ({ move }) => [
		[{ type: "doNextDuringRun" }, ...move],
	]);
	return inTurn([inWorlds, duringRun, ...(known.traits.readsSession ? [afterRefusal, inOtherSessions] : [])]);
}
