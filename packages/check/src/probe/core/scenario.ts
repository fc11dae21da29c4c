/** What the explorer does to a package, as data. A scenario can be generated, shrunk, printed and run again. */
import type { Action } from "@pi-testkit/harness";

export const MODES = ["tui", "rpc", "json", "print"] as const;
export type Mode = (typeof MODES)[number];

/** How the world around Pi differs from the plainest one: a terminal, no programs, no servers and no settings. */
export interface Conditions {
	readonly mode?: Mode;
	/** What every child process does. By default it is not installed. `verbose` prints a megabyte. */
	readonly programs?: "working" | "failing" | "verbose" | "endless";
	/** What every server does. By default it refuses the connection. */
	readonly servers?: "working" | "failing" | "verbose" | "slow" | "silent";
	/** The project's notes.txt, which tools get as a path, is a megabyte long. */
	readonly longFile?: true;
	/** Loads a harmless second extension first. */
	readonly neighbour?: true;
	/** Another Pi with the package is already running on the machine. */
	readonly otherPi?: true;
	/** `"provider/id"`. The provider gets a made-up key. */
	readonly model?: string;
	readonly flags?: Readonly<Record<string, boolean | string>>;
	readonly env?: Readonly<Record<string, string>>;
	readonly files?: Readonly<Record<string, string>>;
	readonly settings?: Readonly<Record<string, string>>;
	readonly launchedIn?: string;
}

/** These change how the next step goes. */
export type Modifier =
	| {
			readonly type: "answer";
			readonly kind: "select" | "confirm" | "input" | "editor";
			readonly value: string | boolean;
	  }
	| { readonly type: "pressInNextScreen"; readonly value: readonly string[] }
	| { readonly type: "interruptNext" }
	| { readonly type: "doNextInOtherPi" };

/** What the explorer can do besides the actions of `pi`. Each has at most one argument, `value`. */
export type WorldStep =
	| { readonly type: "passSeconds"; readonly value: number }
	| { readonly type: "damageFile"; readonly value: string }
	| { readonly type: "activateTool"; readonly value: string }
	| { readonly type: "drawRenderers" };

export type Step = Action | Modifier | WorldStep;

export interface Scenario {
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
}

export function isModifier(step: Step): step is Modifier {
	return ["answer", "pressInNextScreen", "interruptNext", "doNextInOtherPi"].includes(step.type);
}

/** Whether the step asks the package for something by name. What follows from that may be just what was asked for. */
export function isDeliberate({ type }: { type: string }): boolean {
	return type === "command" || type === "shortcut" || type === "callTool";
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
export function phraseOf(step: Step | { type: "start" | "quit" }): string {
	if (step.type === "command") return `during ${step.line.split(" ")[0]}`;
	if (step.type === "callTool") return `during a call of ${step.name}`;
	if (step.type === "shortcut") return `after ${step.key} was pressed`;
	if (step.type === "fire" && step.event !== "tool_call") return `during ${step.event}`;
	if (step.type === "prompt")
		return step.script ? "during calls of built-in tools" : "during a run that a prompt started";
	return PHRASES[step.type] ?? "between two steps";
}
