/** The one repeatable pass over all that a package registers. Each stage is planned from what the earlier ones showed. */
import { extname } from "node:path";
import { type Knowledge, stepsOf, type Use, usesThat } from "../core/knowledge.ts";
import { type Conditions, isDeliberate, type Scenario, type Step } from "../core/scenario.ts";
import { AN_HOUR, BASH_COMMAND, COMPACT, NEW_SESSION, PROMPT, RELOAD, TOOL_RUN, WIDE_PROMPT } from "../core/steps.ts";
import { callsOf, distinct, inChunks, invalidCallsOf, linesOf, plainUses, pressesOf } from "../core/uses.ts";

export type Stage = readonly [name: string, plan: (known: Knowledge) => Scenario[]];

const MAX = { answers: 48, keys: 16, settings: 8, variables: 4, providers: 3, files: 24 };
const USUAL_KEYS = ["down", "up", "right", "tab", "space", "enter"];
/** Those that the harness sets for each instance, or that decide where its files go. */
const OWN_VARIABLES =
	/^(HOME|USERPROFILE|PATH|PATHEXT|PWD|TMPDIR|TMP|TEMP|XDG_\w+|\w*APPDATA|NODE_\w+|PI_CODING_AGENT\w*|PI_OFFLINE|PI_PACKAGE_DIR)$/;

/** A user who sets one of these has asked for what it prints. */
const DEBUGGING = /debug|verbose|trace|(?<![a-z])log(s|ging|file|level)?(?![a-z])/i;
/** What a user does that Pi only tells extensions of. */
const USER_EVENTS: Extract<Step, { type: "fire" }>[] = [
	{ type: "fire", event: "user_bash", payload: { command: BASH_COMMAND } },
	{ type: "fire", event: "model_select" },
	{ type: "fire", event: "thinking_level_select" },
];

/** Whatever a step has left going now meets a session that has ended. */
const ENDING: Step[] = [NEW_SESSION, AN_HOUR];
const SHORT_LIFE: Step[] = [PROMPT, WIDE_PROMPT, PROMPT, TOOL_RUN];

const under = (conditions: Conditions, lists: Step[][]): Scenario[] =>
	lists.map((steps) => ({ conditions, steps: [...steps, ...ENDING] }));

function session({ events, commands }: Knowledge): Scenario[] {
	const fired = USER_EVENTS.filter(({ event }) => events.has(event));
	const completions = [...commands.keys()].map((name): Step => ({ type: "completions", text: `/${name} ` }));
	return under({}, [[WIDE_PROMPT, TOOL_RUN, PROMPT, TOOL_RUN, ...completions, ...fired]]);
}

function tools(known: Knowledge): Scenario[] {
	const names = [...known.tools.keys()];
	// A tool that restores its state from the session meets its own refused calls there.
	const afterRefusal = names.flatMap((name) => invalidCallsOf(known, name));
	const again = inChunks(afterRefusal).map((steps) => {
		const refused = steps.flatMap((step) => (step.type === "callTool" ? step.name : []));
		return [...steps, RELOAD, ...refused.flatMap((name) => callsOf(known, name)[0] ?? [])];
	});
	return under({}, [...inChunks(names.flatMap((name) => callsOf(known, name))), ...again]);
}

function commands(known: Knowledge): Scenario[] {
	const plain = plainUses(known);
	const lines = [...known.commands.keys()].flatMap((name) => linesOf(known, name));
	// A command may switch a mode on, which only the next run shows.
	const inEmptySession = [...plain.commands.map((step) => [step]), ...pressesOf(known)].map((use) => [...use, PROMPT]);
	const withHistory = inChunks(lines).map((steps) => [PROMPT, ...plain.tools.slice(0, 12), ...steps, TOOL_RUN]);
	const compacted = lines.length > 0 ? [[PROMPT, PROMPT, COMPACT, ...plain.commands]] : [];
	return under({}, [...inChunks(inEmptySession), ...withHistory, ...compacted]);
}

function modes(known: Knowledge): Scenario[] {
	const withUi = stepsOf(
		usesThat(
			known,
			({ steps, opensScreen, answers }) => steps.some(isDeliberate) && (opensScreen || answers.length > 0),
		),
	);
	const { tools: calls, commands: lines } = plainUses(known);
	const steps = [...calls, ...lines, ...withUi];
	return steps.length > 0 ? (["rpc", "json", "print"] as const).map((mode) => ({ conditions: { mode }, steps })) : [];
}

/** A dialog of `session_start` opens again at a reload. */
const repeatable = ({ steps }: Use): readonly Step[] => (steps.length > 0 ? steps : [RELOAD]);

/** Each answer to the dialog that comes after `depth` answers. */
const dialogs = (depth: number) => (known: Knowledge) => {
	const answered = ({ steps }: Use): number => steps.filter(({ type }) => type === "answer").length;
	const uses = usesThat(
		known,
		(use) => use.answers.length > 0 && answered(use) === depth && !use.conditions.mode,
		depth === 0 ? 3 : 6,
	);
	// The first answer to every dialog comes before the second to any, in case there are too many.
	const all = uses.flatMap((use) =>
		use.answers.map((answer, rank) => ({ rank, use, steps: repeatable(use).toSpliced(-1, 0, answer) })),
	);
	const chosen = all.toSorted((a, b) => a.rank - b.rank).slice(0, MAX.answers);
	return [...Map.groupBy(chosen, ({ use }) => JSON.stringify(use.conditions)).values()].flatMap((group) =>
		under(
			group[0]?.use.conditions ?? {},
			inChunks(distinct(group.map(({ steps }) => steps))).map((steps) => [PROMPT, ...steps, PROMPT]),
		),
	);
};

function screens(known: Knowledge): Scenario[] {
	const keys = distinct([...USUAL_KEYS, ...known.hints.keys])
		.filter((key) => key !== "escape")
		.slice(0, MAX.keys);
	const uses = usesThat(known, ({ opensScreen, conditions }) => opensScreen && !conditions.mode, 1);
	const pressing = (use: Use): Step[] =>
		[...keys.map((key) => [key]), ["down", "enter", "enter"]].flatMap((value) =>
			repeatable(use).toSpliced(-1, 0, { type: "pressInNextScreen", value }),
		);
	return uses.map((use) => ({
		conditions: use.conditions,
		steps: [PROMPT, ...plainUses(known).tools.slice(0, 12), ...pressing(use)],
	}));
}

/** The tools that only some command switches on. */
function lateTools(known: Knowledge): Scenario[] {
	const isNew = (name: string): boolean => known.tools.has(name) && !known.reached.has(`tool ${name}`);
	const uses = usesThat(known, ({ activates }) => activates.some(isNew), 1);
	return uses.flatMap(({ steps, activates, conditions }) =>
		under(conditions, [[...steps, ...activates.filter(isNew).flatMap((name) => callsOf(known, name).flat())]]),
	);
}

function settings(known: Knowledge): Scenario[] {
	const flags = [...known.flags]
		.filter(([name]) => !DEBUGGING.test(name))
		.slice(0, MAX.settings)
		.map(([name, type]): Conditions => ({ flags: { [name]: type === "boolean" || "sample" } }));
	const variables = known.hints.variables.filter((name) => !OWN_VARIABLES.test(name) && !DEBUGGING.test(name));
	// One variable may switch off what the others switch on, so a few are also tried alone.
	const sets =
		variables.length === 0 ? [] : distinct([variables, ...variables.slice(0, MAX.variables).map((name) => [name])]);
	const envs = sets.map((names): Conditions => ({ env: Object.fromEntries(names.map((name) => [name, "1"])) }));
	const { tools: calls, commands: lines } = plainUses(known);
	const withUses = (index: number): Step[] => (index === 0 ? [...calls, ...lines] : []);
	return [flags, envs].flatMap((all) => all.flatMap((one, index) => under(one, [[...SHORT_LIFE, ...withUses(index)]])));
}

/** Each provider that the package registers, and those of Pi's that its source names. */
function providers({ providers: own, models, hints }: Knowledge): Scenario[] {
	const named = distinct(hints.words.map(({ word }) => word)).filter((word) => models.has(word) && !own.has(word));
	const chosen = [...[...own].slice(0, MAX.settings), ...named.slice(0, MAX.providers)].flatMap(
		(id) => models.get(id) ?? [],
	);
	return chosen.flatMap((model) => under({ model }, [[PROMPT, TOOL_RUN]]));
}

/** The files that the package looked for in vain are there this time. A name with no extension is taken for a folder. */
function files(known: Knowledge): Scenario[] {
	const uses = usesThat(known, ({ misses }) => misses.length > 0);
	const written = [...known.uses.values()].flatMap(({ writes }) => writes);
	const paths = distinct(uses.flatMap(({ misses }) => misses)).filter(
		(path) => !written.includes(path) && !/\d{4}|\.(sock|lock|pid)$|(^|\/)\.git(\/|$)/.test(path),
	);
	const leaves = paths.filter((path) => !paths.some((other) => other.startsWith(`${path}/`))).slice(0, MAX.files);
	const made = leaves.map((path) =>
		extname(path) ? [path, path.endsWith(".json") ? "{}\n" : "sample\n"] : [`${path}/notes.txt`, "sample\n"],
	);
	if (made.length === 0) return [];
	return under({ files: Object.fromEntries(made) }, [
		[...SHORT_LIFE, ...stepsOf(uses.filter(({ steps }) => steps.some(isDeliberate)))],
	]);
}

/** Goes again through the uses that reached for a program or a server, in each state that those can be in. */
function world<Name extends "programs" | "servers">(
	name: Name,
	reaches: (use: Use) => boolean,
	states: Conditions[Name][],
) {
	return (known: Knowledge): Scenario[] => {
		const groups = Map.groupBy(
			usesThat(known, (use) => reaches(use) && !use.conditions[name], 3),
			({ conditions }) => JSON.stringify({ ...conditions, mode: undefined }),
		);
		return [...groups].slice(0, 2).flatMap(([conditions, uses]) => {
			const lists = inChunks(distinct(uses.map(({ steps }) => steps)));
			return states.flatMap((state) =>
				under(
					{ ...JSON.parse(conditions), [name]: state },
					lists.map((steps) => [PROMPT, ...steps]),
				),
			);
		});
	};
}

export const STAGES: readonly Stage[] = [
	["a session", session],
	["tools", tools],
	["commands", commands],
	...[0, 1, 2].map((depth): Stage => ["dialogs", dialogs(depth)]),
	["tools that are switched on later", lateTools],
	["the other modes", modes],
	["screens", screens],
	["flags and variables", settings],
	["providers", providers],
	["the files that it looks for", files],
	["programs", world("programs", ({ startsPrograms }) => startsPrograms, ["working", "failing", "verbose"])],
	["servers", world("servers", ({ callsServers }) => callsServers, ["failing", "verbose", "slow"])],
];
