/** The record of one input's run on a fresh Pi. It is plain data, so it can come from another process. */
import type { Callback, Fault, LoadFailure } from "@pi-testkit/harness/internal";
import type { Conditions, Input, Modifier, Move, Step } from "./input.ts";

/** A line of the package's own code. `file` counts from the package's root. */
export interface Place {
	readonly file: string;
	readonly line?: number;
	readonly column?: number;
}

/** Something that a package asked for and didn't get. */
export interface Lack {
	readonly kind: "program" | "server" | "write" | "port" | "native" | "script" | "time";
	/** Such as `git`. */
	readonly name: string;
}

/** An error that was thrown. */
export interface Thrown {
	/**
	 * - `engine`: JavaScript refused something, such as a member of undefined. That is never meant.
	 * - `meant`: the package's own code made the error.
	 * - `pi`: Pi made it, as it does for a colour that no theme has.
	 * - `other`: Node or a library made it.
	 */
	readonly kind: "engine" | "meant" | "pi" | "other";
	readonly name: string;
	readonly message: string;
	readonly stack: string;
	/** The package's innermost line in the stack, and whether the error arose there and not in a library. */
	readonly place: Place | undefined;
	readonly isOwn: boolean;
	readonly failure: LoadFailure["kind"] | "stale-context" | "process-exit" | "port-taken" | undefined;
	readonly lack: Lack | undefined;
}

/** A call of one of the package's handlers, tools, commands or factories. */
export interface CallbackRun {
	readonly extension: string;
	readonly callback: Callback;
	/** Its first statement, and the last that ran before it ended, which is most often a `return`. */
	first?: Place;
	last?: Place;
	/** Whether it returned a result to Pi. */
	hasResult?: boolean;
	error?: Thrown;
	/** Whether it got an answer that no real model or user would give. */
	isMisled?: boolean;
}

/** A fault of the harness's. */
export type SeenFault = Fault & {
	/** The first line of the harness's message, and the others. */
	readonly message: string;
	readonly remedy: string;
	readonly error: Thrown | undefined;
	/** The package's line that is most to blame. */
	readonly line: Place | undefined;
	/** The callback that began last. */
	readonly during: CallbackRun | undefined;
	/** Whether that had been misled by then. */
	readonly isMisled?: boolean;
	/** For a renderer that the explorer drew: what it was given, and whether Pi ever gives it that. */
	readonly given?: { readonly what: string; readonly is: "real" | "rare" | "invented" };
};

export interface SeenRequest {
	/** Whether the package made it itself. */
	readonly isOwn: boolean;
	/** Whether it belongs to the agent's loop, and not to a summary or an extension. */
	readonly isAgent: boolean;
	readonly model: string;
	/** Where one of the package's own was sent. */
	readonly url?: string;
	readonly systemPrompt: string;
	/** Each with the beginning of its content, and that content's length. */
	readonly messages: readonly { readonly role: string; readonly text: string }[];
	readonly tools: readonly string[];
	/** For a real provider: the request's headers and body, and the body's fields before the handlers got it. */
	readonly wire?: { readonly text: string; readonly fields: Fields; readonly built: Fields | undefined };
	readonly place: Place | undefined;
}

const BRIEF = { whole: 1600, beginning: 400 };

/** A message as a request of Pi's own is recorded with it: a long one by its beginning and its rough length. */
export function briefOf(text: string): string {
	if (text.length <= BRIEF.whole) return text;
	return `${text.slice(0, BRIEF.beginning)}… (${Math.round(text.length / 100)}00 characters)`;
}

type Fields = Readonly<Record<string, unknown>>;

export interface SeenResult {
	readonly toolName: string;
	readonly text: string;
	readonly hasImage: boolean;
	readonly details: unknown;
	readonly isError: boolean;
	readonly blocked: boolean;
}

export interface SeenProgram {
	/** Such as `git`, also where a shell runs the line. */
	readonly name: string;
	readonly command: string;
	readonly commandLine: string;
	/** Undefined for a program of one of Pi's own tools. */
	readonly place: Place | undefined;
	readonly isOwn: boolean;
	/** Whether it runs synchronously, with no timeout. */
	readonly blocks: boolean;
	/** Whether it was missing or failed. */
	readonly fails: boolean;
	readonly isSlow: boolean;
}

export interface SeenHttp {
	readonly method: string;
	readonly url: string;
	/** As they were once the step was over. */
	headers: string;
	body: string;
	/** Whether the server was down or failed. */
	readonly fails: boolean;
	readonly place: Place | undefined;
}

export interface SeenUiCall {
	readonly method: string;
	readonly args: readonly unknown[];
	/** The real path of the extension that made it. */
	readonly extension: string | undefined;
	readonly place: Place | undefined;
}

/** A custom screen that was opened. */
export interface SeenScreen {
	readonly place: Place | undefined;
	/** The terminal, with its colours, just before the last of the step's keys. */
	beforeLastKey?: string;
	/** Whether Escape closed or changed it. Undefined if it was gone before then. */
	heedsEscape?: boolean;
}

/** A change to an input that may run new code, because the package was seen to ask for it. */
export interface Lead {
	/** Leads with one key are followed once. */
	readonly key: string;
	/** Where the package asked. One place gives only so many leads. */
	readonly site: string;
	/** What it varies. By default its first condition, or else the words of a step. */
	readonly kind?: "keys" | "answers" | "completions" | "ids" | "time";
	/** A move that must have come before. */
	readonly needs?: Move;
	/** In place of the move during which it asked. */
	readonly moves?: readonly Move[];
	readonly conditions?: Conditions;
	/** A second guess, which can wait. */
	readonly isWeak?: true;
}

/** A call whose effect shows when its stack is gone: it sets the active tools, sends a message or asks the model. */
export type LateCall = "tools" | "send" | "ask";

/** What came of one step, or of Pi's start or end. */
export interface Outcome {
	readonly step: Exclude<Step, Modifier> | { readonly type: "start" | "quit" };
	readonly modifiers: readonly Modifier[];
	/** Those that a dialog or a screen has taken, in that order. */
	readonly used: Modifier[];
	/** The counters that were passed, by module. */
	hits: Readonly<Record<string, readonly number[]>>;
	readonly leads: Lead[];
	/** The keys of leads that this step has already made true. */
	readonly met: string[];
	readonly callbacks: CallbackRun[];
	readonly faults: SeenFault[];
	/** JavaScript's errors on a member that one of Pi's objects lacks, also those that the package caught. */
	readonly missingMembers: { readonly owner: string; readonly member: string; readonly error: Thrown }[];
	/** The types of Pi's events, in order. */
	readonly events: string[];
	readonly results: SeenResult[];
	readonly requests: SeenRequest[];
	readonly ui: SeenUiCall[];
	/** What the package drew from data of its own. */
	readonly drawn: { readonly by: string; readonly text: string; readonly place: Place | undefined }[];
	readonly screens: SeenScreen[];
	readonly programs: SeenProgram[];
	/** A signal to a whole group of processes has no `args`. */
	readonly kills: { readonly args?: readonly string[]; readonly place: Place | undefined }[];
	readonly http: SeenHttp[];
	/** The package's looks at files of the workspace. Paths are as `files` would have them. */
	readonly lookups: {
		readonly path: string;
		readonly exists: boolean;
		readonly place: Place;
		readonly isAtLoad: boolean;
	}[];
	/** The text of each file that was changed, once the step was over. Undefined for one that is gone. */
	readonly written: Record<string, string | undefined>;
	readonly renamed: { readonly from: string; readonly to: string }[];
	/** The custom entries and the summaries that the session has gained. */
	readonly saved: { readonly type: string; readonly data: unknown }[];
	/** Its other new entries, but for the model's messages and the tools' results. */
	readonly entered: { readonly kind: string; readonly text: string }[];
	/** The definition of all that was registered meanwhile, by a name such as `tool todo`. */
	readonly registered: Record<string, string>;
	/** The completions, or what Pi made of the handlers' results for a fired event. */
	returned?: unknown;
	/** What the user sees of the extensions afterwards, by a name such as `status "todo"`. */
	view: Readonly<Record<string, string>>;
	activeTools: readonly string[];
	/** Where the package last made each such call in this step. */
	readonly calledAt: Partial<Record<LateCall, Place>>;
	/** The events that it has handlers for by now. */
	handled: readonly string[];
	/** The project's and the user's own instructions, which Pi puts in the system prompt. */
	instructions: string;
	/** Whether it looked at the session's entries, or at their size. */
	readsSession?: true;
	/** Whether it asked how full the context is. Pi estimates that, in part from its own system prompt. */
	readsUsage?: true;
	/** Whether it gave the session something that JSON can't hold, such as a Map. */
	isUnsavable?: boolean;
	/** How long the user waited, by the instance's clock. */
	milliseconds: number;
	/** Set once Escape has been pressed: the number of `events` by then, and the callbacks that went on regardless. */
	interruption?: { readonly at: number; readonly isTaken: boolean; readonly ignoredBy: CallbackRun[] };
	/** Set if the step did not end by itself. */
	stuck?: {
		readonly why: "waiting" | "asking" | "running" | "looping" | "blocked" | "died";
		readonly callbacks: readonly CallbackRun[];
		readonly place?: Place;
		/** How the process ended, or for how long it was silent. */
		readonly how?: string;
	};
	/** Why Pi would not take the step, such as a command that doesn't exist. */
	refusal?: string;
	/** What the caller's own invariant threw. */
	broken?: Thrown;
}

/** What the package's extensions have given Pi. */
export interface Registry {
	readonly tools: Record<string, { readonly parameters: unknown; readonly isDeferred: boolean }>;
	/** With their descriptions. */
	readonly commands: Record<string, string>;
	readonly shortcuts: string[];
	readonly flags: Record<string, "boolean" | "string">;
	readonly events: string[];
	/** One model of each provider that it registers, as `provider/id`. */
	readonly models: string[];
	/** The same for some of Pi's own providers that speak OpenAI's chat format. */
	readonly otherModels: string[];
}

/** A statement, or one side of `?:`, `&&`, `||` or `??`. */
export interface Counter {
	readonly line: number;
	readonly isStatement: boolean;
	/** The number of the function that it is in. The top level is 0. */
	readonly owner: number;
}

/** One of the package's source files. */
export interface Module {
	readonly file: string;
	readonly counters: readonly Counter[];
	/** Its short strings, and those that have `undefined` or `NaN` in them. */
	readonly strings: readonly string[];
}

export interface Run {
	readonly input: Input;
	/** From the start to the end. None if Pi refuses the conditions. */
	readonly outcomes: readonly Outcome[];
	readonly registry: Registry;
	/** The modules that no earlier run has described. */
	readonly modules: readonly Module[];
}

/** Runs inputs, each on a fresh Pi. It may be given several at once. */
export type Runner = (input: Input) => Promise<Run>;

export function createOutcome(step: Outcome["step"], modifiers: readonly Modifier[] = []): Outcome {
	return {
		...{ step, modifiers, used: [], hits: {}, leads: [], met: [], calledAt: {} },
		...{ callbacks: [], faults: [], missingMembers: [], events: [] },
		...{ results: [], requests: [], ui: [], drawn: [], screens: [], programs: [], kills: [], http: [], lookups: [] },
		...{ written: {}, renamed: [], saved: [], view: {}, activeTools: [], handled: [], instructions: "" },
		...{ entered: [], registered: {}, milliseconds: 0 },
	};
}

export const createRegistry = (): Registry => ({
	tools: {},
	commands: {},
	shortcuts: [],
	flags: {},
	events: [],
	models: [],
	otherModels: [],
});

/** The steps that an outcome came of. None for Pi's start or end. */
export function moveOf({ step, modifiers }: Pick<Outcome, "step" | "modifiers">): Move {
	return step.type === "start" || step.type === "quit" ? [] : [...modifiers, step as Step];
}

/** The package's last handler of one of these events. One that returned something comes first. */
export function handlerOf({ callbacks }: Outcome, ...events: string[]): CallbackRun | undefined {
	const handlers = callbacks.filter(({ callback }) => callback.kind === "handler" && events.includes(callback.name));
	return handlers.findLast(({ hasResult }) => hasResult) ?? handlers.at(-1);
}

export const has = ({ modifiers }: Outcome, type: Modifier["type"]): boolean =>
	modifiers.some((one) => one.type === type);

/** Whether the step ran one of the package's own tools, commands or shortcuts. */
export function isOwnCall({ callbacks }: Outcome): boolean {
	return callbacks.some(({ callback }) => /^(tool|command|shortcut)$/.test(callback.kind));
}

/** The callback that threw, if the fault is that. */
export const callbackOf = (fault: SeenFault): Callback | undefined =>
	fault.code === "handler-error" && fault.problem === "threw" ? fault.callback : undefined;

/** Whether Pi crashes on an error in this kind of callback, since nothing of Pi's has called it. */
export const endsPi = (kind: Callback["kind"] | undefined): boolean =>
	/^(timer|promise|callback|listener)$/.test(`${kind}`);

/** The answers and keys of a step that no dialog or screen took. */
export function unusedIn({ modifiers, used, stuck }: Outcome): Modifier[] {
	const isForUser = ({ type }: Modifier): boolean => type === "answer" || type === "pressInNextScreen";
	return stuck || modifiers.some(({ type }) => type === "doNextInOtherPi")
		? []
		: modifiers.filter((one) => isForUser(one) && !used.includes(one));
}
