/** What the explorer does to a package. An input is plain data, so it can be mutated, shrunk, printed and run again. */
import type { Action } from "@pi-testkit/harness";

export const MODES = ["tui", "rpc", "json", "print"] as const;
export const PROGRAM_STATES = ["working", "failing", "verbose", "slow", "endless"] as const;
export const SERVER_STATES = ["working", "failing", "verbose", "slow", "silent"] as const;
export const LOGINS = ["key", "headers", "none", "address", "variables"] as const;

export type Mode = (typeof MODES)[number];

/** How the world around Pi differs from the plainest one: a terminal, no programs, no servers and no settings. */
export interface Conditions {
	readonly mode?: Mode;
	/** The size of Pi's terminal, and the keyboard protocol that it speaks. */
	readonly terminal?: { readonly columns?: number; readonly rows?: number; readonly keyboard?: "legacy" | "kitty" };
	/** What every program does. By default it is not installed. `verbose` prints a megabyte. */
	readonly programs?: (typeof PROGRAM_STATES)[number];
	/** What single programs print, by their first two words, such as `gh pr`. */
	readonly outputs?: Readonly<Record<string, string>>;
	/** The project is a repository with changes in it, and git is real. */
	readonly git?: true;
	/** What every server does. By default it refuses the connection. */
	readonly servers?: (typeof SERVER_STATES)[number];
	/** What single servers send, by host and path. */
	readonly responses?: Readonly<Record<string, string>>;
	/** The model's answer to whatever no script answers. */
	readonly modelSays?: string;
	/** Before that answer, the model thinks and calls a tool, if it is given any. */
	readonly modelActs?: true;
	/** The model takes most of a minute for its first answer in each step, so that timers fire during a run. */
	readonly slowModel?: true;
	/** Asynchronous reads of a file take a tenth of a second, for one extension at a time. */
	readonly slowDisk?: true;
	/** The model takes no images, and the project has one. */
	readonly textOnly?: true;
	/** The clock starts on another day, at another time, the user is slower, and the random numbers are others. */
	readonly later?: true;
	/** The session has used up most of the model's context window. */
	readonly fullContext?: true;
	/** The project's notes.txt, which tools get as a path, is a megabyte long. */
	readonly longFile?: true;
	/** Loads a harmless second extension first. */
	readonly neighbour?: true;
	/** Another Pi with the package is already running on the machine. */
	readonly otherPi?: true;
	/** `"provider/id"`. The provider gets a made-up key. */
	readonly model?: string;
	/** How the user is logged in to the model's provider. */
	readonly login?: (typeof LOGINS)[number];
	readonly flags?: Readonly<Record<string, boolean | string>>;
	readonly env?: Readonly<Record<string, string>>;
	readonly files?: Readonly<Record<string, string>>;
	readonly settings?: Readonly<Record<string, string>>;
	readonly launchedIn?: string;
}

export type DialogKind = "select" | "confirm" | "input" | "editor";

/** These change how the next step goes. */
export type Modifier =
	| { readonly type: "answer"; readonly kind: DialogKind; readonly value: string | boolean }
	| { readonly type: "pressInNextScreen"; readonly value: readonly string[] }
	| { readonly type: "interruptNext" }
	| { readonly type: "doNextDuringRun" }
	| { readonly type: "doNextInOtherPi" };

/** What the explorer can do besides the actions of `pi`. Each has at most one argument, `value`. */
export type WorldStep =
	| { readonly type: "passSeconds"; readonly value: number }
	| { readonly type: "damageFile"; readonly value: string }
	| { readonly type: "activateTool"; readonly value: string }
	| { readonly type: "drawRenderers" };

export type Step = Action | Modifier | WorldStep;

/** One step, after the modifiers that belong to it. */
export type Move = readonly Step[];

export interface Input {
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
}

export function isModifier(step: { readonly type: string }): step is Modifier {
	return ["answer", "pressInNextScreen", "interruptNext", "doNextDuringRun", "doNextInOtherPi"].includes(step.type);
}

export function movesOf(steps: readonly Step[]): Move[] {
	const ends = steps.flatMap((step, index) => (isModifier(step) ? [] : index + 1));
	return ends.map((end, index) => steps.slice(ends[index - 1] ?? 0, end));
}

/** Whether the step asks the package for something by name. What follows from that may be just what was asked for. */
export function isDeliberate({ type }: { readonly type: string }): boolean {
	return type === "command" || type === "shortcut" || type === "callTool";
}

const callsTools = ({ script = [] }: Extract<Step, { type: "prompt" }>): boolean =>
	script.some((reply) => "blocks" in reply && reply.blocks.some(({ type }) => type === "toolCall"));

/** What a step uses, such as `/todo` or `tool todo`. */
export function targetOf(step: Step | { readonly type: "start" | "quit" }): string {
	if (step.type === "command") return String(step.line.split(" ")[0]);
	if (step.type === "callTool") return `tool ${step.name}`;
	if (step.type === "shortcut") return `key ${step.key}`;
	if (step.type === "prompt" && callsTools(step)) return "tool run";
	return step.type === "fire" ? step.event : step.type;
}

/** `base` with `more` laid over it. The entries of `files`, `env` and the like add up. */
export function mergeConditions(base: Conditions, more: Conditions = {}): Conditions {
	const merged = Object.entries(more).map(([name, value]) => [
		name,
		typeof value === "object" ? defined({ ...Reflect.get(base, name), ...value }) : value,
	]);
	return defined({ ...base, ...Object.fromEntries(merged) });
}

function defined<Whole extends object>(whole: Whole): Whole {
	return Object.fromEntries(Object.entries(whole).filter(([, value]) => value !== undefined)) as Whole;
}

const PHRASES: Record<string, string> = {
	start: "during start-up",
	quit: "during shutdown",
	sendMessage: "during a run that a custom message started",
	fire: "during calls of built-in tools",
	reload: "during a reload",
	new: "while starting a new session",
	compact: "during a compaction",
	navigate: "during a move in the session tree",
	fork: "during a fork",
	restart: "during a restart",
	passSeconds: "as time passed",
	completions: "while completing a command",
	drawRenderers: "while drawing",
};

/** Such as `during a reload`. */
export function phraseOf(step: Step | { readonly type: "start" | "quit" }): string {
	if (step.type === "command") return `during ${targetOf(step)}`;
	if (step.type === "callTool") return `during a call of ${step.name}`;
	if (step.type === "shortcut") return `after ${step.key} was pressed`;
	if (step.type === "fire" && step.event !== "tool_call") return `during ${step.event}`;
	if (step.type === "prompt")
		return callsTools(step) ? "during calls of built-in tools" : "during a run that a prompt started";
	return PHRASES[step.type] ?? "between two steps";
}

const CHOICES: Readonly<Record<keyof Conditions, readonly string[] | undefined>> = {
	...{ mode: MODES, programs: PROGRAM_STATES, servers: SERVER_STATES, login: LOGINS },
	...{ terminal: undefined, outputs: undefined, git: undefined, responses: undefined, modelSays: undefined },
	...{
		modelActs: undefined,
		slowModel: undefined,
		later: undefined,
		slowDisk: undefined,
		textOnly: undefined,
		fullContext: undefined,
		longFile: undefined,
		neighbour: undefined,
		otherPi: undefined,
		model: undefined,
	},
	...{ flags: undefined, env: undefined, files: undefined, settings: undefined, launchedIn: undefined },
};

export function checkConditions(conditions: Conditions): void {
	for (const [name, value] of Object.entries(conditions)) {
		if (!Object.hasOwn(CHOICES, name))
			throw new TypeError(`There is no condition "${name}". Conditions: ${Object.keys(CHOICES).join(", ")}.`);
		const choices = CHOICES[name as keyof Conditions];
		if (choices && !choices.includes(value))
			throw new TypeError(`The condition ${name} is one of ${choices.join(", ")}, not "${value}".`);
	}
}
