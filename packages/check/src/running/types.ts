import type { Input } from "@pi-testkit/explore";
import type { findToolRefusals, TraceFinding } from "@pi-testkit/harness/internal";
import type { Resources } from "../inspect/resources.ts";

/** What a process needs to know to run a package. */
export interface Runnable {
	readonly root: string;
	/** What Pi's settings list under `packages` to load it, and to load any packages beside it. */
	readonly sources: readonly string[];
	/** Its modules, from its root. They count towards the coverage even if they are never loaded. */
	readonly files: readonly string[];
}

/** A trace page to write. */
export interface Page {
	readonly path: string;
	readonly title: string;
	readonly findings: readonly TraceFinding[];
	/** The author's folder, which the page names in place of the staged one. */
	readonly origin: string | undefined;
}

/** Texts that came of an input, to be shown to the author. */
export interface Retelling {
	readonly input: Input;
	readonly texts: readonly string[];
	readonly page?: Page;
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
	/** A `part` is one of the screen's that only one extension can have: the editor, the footer or the header. */
	readonly kind: "tool" | "command" | "flag" | "shortcut" | "part";
	readonly name: string;
	/** The real path of the extension. */
	readonly extension: string;
	readonly tool?: ToolFacts;
	/** For a key: what Pi made of it, if it has a use for that key itself. */
	readonly builtInKey?: "refused" | "overridden";
}

/** What extensions have given Pi by the end of the first prompt. */
export interface Inventory {
	readonly registrations: readonly Registration[];
	/** The paths of the extensions that Pi loaded, its built-in ones included. */
	readonly loaded: readonly string[];
	/** By the name of the tool. */
	readonly verdicts: ReadonlyMap<string, Awaited<ReturnType<typeof findToolRefusals>>>;
	readonly resources: Resources;
	/** How many characters a request gains: by the tools, and by all else that the extensions add. */
	readonly characters: { readonly tools: number; readonly prompt: number };
	/** The CPU time of a start that has nothing left to compile, as a share of that of importing Pi. */
	readonly startShare: number;
	/** The extensions that did not load, by their real paths. */
	readonly failures: readonly { extension: string; error: string }[];
}

/** The CPU time of importing each of a package's dependencies, as a share of that of importing Pi. */
export type ImportCosts = readonly { readonly path: string; readonly share: number }[];
