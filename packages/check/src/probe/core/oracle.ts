/** The contract between the engine, which runs scenarios, and the oracles, which know a bug when they see one. */
import type { FakePi, JournalEntry, ToolResult } from "@pi-testkit/harness";
import type { Fault, RunningCallback } from "@pi-testkit/harness/internal";
import type { Knowledge } from "./knowledge.ts";
import type { Conditions, Modifier, Scenario, Step } from "./scenario.ts";
import type { Thrown } from "./thrown.ts";
import type { Observation, Withheld } from "./types.ts";

export interface Place {
	readonly file: string;
	readonly line: number;
}

/** Something wrong, as it is first seen. `extension` and `file` are real paths here. */
export interface Incident extends Omit<Observation, "key" | "modes" | "step" | "stepType" | "reproduction"> {
	/** What tells it from others of its rule. By default its line, or else its message. */
	readonly subject?: string;
	/** The fault of the harness's that it was made from. */
	readonly fault?: Fault;
}

/** What the user sees of the extensions between two steps, by a name such as `status "todo"`. */
export type View = Readonly<Record<string, string>>;

/** A custom screen that was opened. */
export interface ScreenVisit {
	readonly place: Place | undefined;
	/** Whether it ignored Escape under the Kitty protocol, and then closed at xterm's. */
	ignoresKitty: boolean;
}

/** A look at a file of the workspace by the package's own code. */
export interface Lookup {
	/** As `files` would have it. */
	readonly path: string;
	readonly exists: boolean;
	readonly place: Place;
}

/** A signal that was sent to a whole group of processes, or to the one child with these arguments. */
export type Kill =
	{ readonly to: "group" } | { readonly to: "child"; readonly args: readonly string[]; readonly stack?: string };

/** What came of one step, or of Pi's start or end. */
export interface Outcome {
	readonly step: Exclude<Step, Modifier> | { readonly type: "start" | "quit" };
	readonly modifiers: readonly Modifier[];
	readonly entries: JournalEntry[];
	readonly results: ToolResult[];
	/** The arguments that a command offered. */
	readonly completions: string[];
	/** The package's callbacks that were called, what each threw, and what it asked for in vain. */
	readonly calls: (RunningCallback & { error?: unknown; withheld?: Withheld })[];
	/** What the package drew from real data. */
	readonly drawn: { readonly by: string; readonly text: string; readonly apiCall?: Observation["apiCall"] }[];
	readonly screens: ScreenVisit[];
	readonly lookups: Lookup[];
	/** The names of the programs that the package started, and the hosts that it called. */
	readonly programs: string[];
	readonly hosts: string[];
	readonly kills: Kill[];
	/** Where it ran a program synchronously, with no timeout. */
	readonly blockingCalls: Place[];
	/** The text of each file that was changed, once the step was over. */
	readonly written: Map<string, string>;
	/** How long the user waited, and how much of that was computing. */
	milliseconds: number;
	computing: number;
	/** The number of journal entries before Escape was pressed, and the callbacks that went on regardless. */
	escape?: { readonly at: number; readonly ignoredBy: RunningCallback[]; readonly isTaken: boolean };
	/** Set if the step did not end by itself. */
	stuck?: { readonly why: "waiting" | "asking" | "running"; readonly callbacks: readonly RunningCallback[] };
	view: View;
	/** Whether the session has gained a custom entry. */
	savesEntry: boolean;
	activeTools: readonly string[];
}

/** One run of a scenario on a fresh Pi, so far. */
export interface Trial {
	readonly conditions: Conditions;
	/** Undefined if Pi did not start. */
	readonly pi: FakePi | undefined;
	/** From the start, to the outcome that is being judged. */
	readonly history: readonly Outcome[];
	/** Whether a flag, a variable or a step has asked the package for something. */
	readonly isDeliberate: boolean;
	readonly known: Knowledge;
	/** The first place in a stack that is in the package's own code. */
	placeOf(stack: string | undefined): Place | undefined;
	faultOf(error: unknown): Fault | undefined;
	classify(error: unknown): Thrown;
}

/** One way to know a bug without knowing the author's intent. */
export interface Oracle {
	/** Whether it also judges when exploring is switched off. */
	readonly always?: true;
	/** The scenarios that would show its kind of bug in this package. */
	plan?(known: Knowledge): Scenario[];
	/** Called after each step of every scenario. */
	judge(outcome: Outcome, trial: Trial): Omit<Incident, "rule">[] | Promise<Omit<Incident, "rule">[]>;
}

/** Oracles by the id of the rule that reports what they see. */
export type Oracles = ReadonlyMap<string, Oracle>;

export function entriesOf<Kind extends JournalEntry["kind"]>(
	{ entries }: Pick<Outcome, "entries">,
	kind: Kind,
): Extract<JournalEntry, { kind: Kind }>[] {
	return entries.filter((entry) => entry.kind === kind) as never;
}

/** Whether each step was of this type, for the last steps of a trial. Those outcomes, if so. */
export function endingWith({ history }: Trial, ...types: Outcome["step"]["type"][]): Outcome[] | undefined {
	const last = history.slice(-types.length);
	return types.every((type, index) => last[index]?.step.type === type) ? last : undefined;
}
