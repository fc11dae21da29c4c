import type { Hints } from "../../source/hints.ts";
import type { Conditions, Step } from "./scenario.ts";

/** One step with its modifiers, and what was seen to come of it. No steps stand for Pi's start. */
export interface Use {
	readonly steps: readonly Step[];
	/** What it uses, such as `callTool todo`. Plans take a few uses of each, and not all. */
	readonly target: string;
	readonly conditions: Conditions;
	readonly startsPrograms: boolean;
	readonly callsServers: boolean;
	/** Whether it waited for its own timers, for longer than a user would after Escape. */
	readonly takesTime: boolean;
	readonly startsRun: boolean;
	readonly opensScreen: boolean;
	/** Whether it changed what the user sees, or the active tools. */
	readonly changesState: boolean;
	/** Whether it gave the session something to restore state from: an entry, or a tool's `details`. */
	readonly savesEntry: boolean;
	readonly hasDetails: boolean;
	readonly activates: readonly string[];
	/** For the first dialog that got no answer: each answer that it takes. */
	readonly answers: readonly Step[];
	/** Paths, as `files` would have them. */
	readonly reads: readonly string[];
	readonly misses: readonly string[];
	readonly writes: readonly string[];
}

/** What the explorer has learnt of a package. It grows with each trial, and later plans are made from it. */
export interface Knowledge {
	hints: Hints;
	readonly tools: Map<string, { parameters: unknown; isDeferred: boolean }>;
	/** Each with the arguments that it offers as completions. */
	readonly commands: Map<string, string[]>;
	readonly shortcuts: Set<string>;
	readonly flags: Map<string, "boolean" | "string">;
	readonly events: Set<string>;
	/** One model of each provider that Pi knows, and the providers that the package registers. */
	readonly models: Map<string, string>;
	readonly providers: Set<string>;
	readonly uses: Map<string, Use>;
	/** The callbacks that have run, such as `tool todo`, and the tools that have given a result that is no error. */
	readonly reached: Set<string>;
	readonly succeeded: Set<string>;
	/** The extensions that don't load in the plainest world. */
	readonly unloadable: Set<string | undefined>;
	hasFixedPort: boolean;
	/** How long each start of Pi computed. */
	readonly startTimes: number[];
}

export function createKnowledge(hints: Hints): Knowledge {
	return {
		hints,
		tools: new Map(),
		commands: new Map(),
		shortcuts: new Set(),
		flags: new Map(),
		events: new Set(),
		models: new Map(),
		providers: new Set(),
		uses: new Map(),
		reached: new Set(),
		succeeded: new Set(),
		unloadable: new Set(),
		hasFixedPort: false,
		startTimes: [],
	};
}

/** The uses that had some effect: for each tool or command, the first few. */
export function usesThat(known: Knowledge, had: (use: Use) => unknown, perTarget = 2): Use[] {
	const byTarget = Map.groupBy([...known.uses.values()].filter(had), ({ target }) => target);
	return [...byTarget.values()].flatMap((uses) => uses.slice(0, perTarget));
}

export function stepsOf(uses: readonly Use[]): Step[] {
	return uses.flatMap(({ steps }) => steps);
}
