import type { Callback, findToolRefusals, LoadFailure } from "@pi-testkit/harness/internal";
import type { Resources } from "../../inspect/resources.ts";
import type { Hints } from "../../source/hints.ts";
import type { Exercised } from "./exercised.ts";
import type { Conditions, Mode, Step } from "./scenario.ts";
import type { Thrown } from "./thrown.ts";

export const START_UP = "during start-up";

/** Something that the probe kept from the package, and that users' machines may give it. */
export interface Withheld {
	readonly kind: "program" | "model" | "answer" | "write" | "script" | "network" | "port" | "native";
	/** Such as `git`. */
	readonly name: string;
}

/** What the probe is in the middle of. */
export interface Progress {
	readonly mode: Mode;
	/** Such as `during start-up`. */
	readonly step: string;
	/** The latest of Pi's events. */
	readonly event?: string;
	/** What was withheld from the callback that is running. */
	readonly withheld?: Withheld;
}

/** A call of Pi's API to look for in the source, where there is no stack. */
export interface ApiCall {
	readonly methods: readonly string[];
	readonly name?: string;
}

/** One cause of trouble that the probe met. */
export interface Observation {
	/** The id of the rule that reports it. */
	readonly rule: string;
	/** The same for each time that this cause is met. */
	readonly key: string;
	readonly message: string;
	readonly fix?: string;
	/** In place of the rule's usual one. */
	readonly severity?: "error" | "warning";
	/** From the package's root, as is `file`. */
	readonly extension?: string;
	readonly file?: string;
	readonly line?: number;
	readonly apiCall?: ApiCall;
	/** The kind of error, where Node or Pi raised it. */
	readonly failure?: { readonly kind: LoadFailure["kind"] | "port-taken"; readonly name?: string };
	/** The kind of the extension's callback that threw. */
	readonly callback?: Callback["kind"];
	/** Set when it is an error that was thrown. */
	readonly thrown?: Thrown;
	/** The kind of handle that was left open. */
	readonly handle?: string;
	/** The error as it was thrown, with its stack. */
	readonly trace?: string;
	readonly modes: readonly Mode[];
	/** Where it was first met. */
	readonly step: string;
	readonly stepType: string;
	readonly reproduction?: Reproduction;
	/** Other crashes on the state that this one met. */
	readonly sameState?: readonly Observation[];
	/** Set when it may be the probe's doing. */
	readonly withheld?: Withheld;
}

/** Of two observations of one cause, the one with the higher rank is reported. */
export function rankOf({ withheld, severity }: Observation): number {
	return withheld ? 0 : { warning: 1, usual: 2, error: 3 }[severity ?? "usual"];
}

/** The shortest way that was found to show a fault. */
export interface Reproduction {
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
	/** The steps as a test would write them, one a line. */
	readonly code: readonly string[];
	/** The path of a page that shows them, in the checker's temp folder. */
	readonly trace?: string;
}

export interface ToolFacts {
	/** How the model gets at it: in every request, after a tool search, only from codemode's scripts, or not at all. */
	readonly reach: "declared" | "searched" | "scripted" | "hidden";
	/** The keys of its definition. Empty for an instance of a class. */
	readonly members: readonly string[];
	readonly hasDescription: boolean;
	readonly canExecute: boolean;
}

export interface Registration {
	readonly kind: "tool" | "command" | "flag" | "shortcut";
	readonly name: string;
	/** The real path of the extension. */
	readonly extension: string;
	readonly tool?: ToolFacts;
	/** For a key: what Pi made of it, if it has a use for that key itself. */
	readonly builtInKey?: "refused" | "overridden";
}

/** What extensions have given Pi. */
export interface Inventory {
	readonly registrations: readonly Registration[];
	/** The paths of the extensions that Pi loaded, its built-in ones included. */
	readonly loaded: readonly string[];
	/** By the name of the tool. */
	readonly verdicts?: ReadonlyMap<string, Awaited<ReturnType<typeof findToolRefusals>>>;
	readonly resources?: Resources;
	/** How many characters the package's tools add to a request. */
	readonly toolCharacters?: number;
	/** The extensions that did not load, by their real paths. */
	readonly failures?: readonly { extension: string; error: string }[];
}

export interface ProbeRequest {
	readonly root: string;
	/** What Pi's settings list under `packages` to load it. */
	readonly source: string;
	/** When the time limit ends, by `Date.now()`. */
	readonly deadline: number;
	/** Undefined leaves the explorer out. `runs` is the number of random sequences. */
	readonly explore?: {
		readonly seed: number;
		readonly runs: number;
		readonly hints: Hints;
		readonly withTraces: boolean;
	};
}

/** The probe tells of each thing at once, because the package may end or block its process at any moment. */
export type ProbeUpdate =
	| { readonly type: "at"; readonly progress: Progress }
	| { readonly type: "observed"; readonly observation: Observation }
	| { readonly type: "inventory"; readonly inventory: Inventory }
	| { readonly type: "stage"; readonly message: string }
	| { readonly type: "exercised"; readonly exercised: Exercised };
