import type { Conditions, Step } from "@pi-testkit/explore";
import type { CheckOptions } from "../options.ts";
import type { Finding } from "../report/schema.ts";

export interface DiffOptions
	extends Pick<CheckOptions, "pi" | "timeout" | "seed" | "writeTests" | "writeTraces" | "onProgress"> {
	/** A git ref, a folder, a .tgz or `npm:name@version`. */
	base?: string;
}

/** One thing as it was and as it is. Of a long text, only the lines that differ. `null` where there was none. */
export interface Contrast {
	/** Such as `result of todo`. */
	readonly what: string;
	readonly before: string | null;
	readonly after: string | null;
}

export interface Difference extends Contrast {
	/** Such as `during /todo`. */
	readonly when: string;
	/** The changed code that led to it. */
	readonly file?: string;
	readonly line?: number;
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
	readonly code: readonly string[];
	/** What else differs after these steps. */
	readonly more: readonly Contrast[];
	/** Where it shows after other steps. */
	readonly also: readonly string[];
	readonly test?: string;
	readonly trace?: string;
}

export interface ChangelogEntry {
	readonly version: string;
	readonly section: string;
	/** What it names that the package uses. */
	readonly names: readonly string[];
	readonly text: string;
}

/** The comparison of one package. */
export interface DiffResult {
	readonly target: string;
	/** From the working directory. A tarball has none. */
	readonly folder?: string;
	/** What was compared, such as `main` and `.`, or `Pi 1.10.0` and `Pi 1.11.0`. */
	readonly before: string;
	readonly after: string;
	/** Why there was nothing to compare. */
	readonly skipped?: string;
	readonly differences: readonly Difference[];
	/** Set if so much differs that not all of it was looked into. */
	readonly isCut?: true;
	/** How many inputs ran on both sides. */
	readonly inputs: number;
	/** With a base: the statements that were changed, added or removed, and where those are that never ran. */
	readonly changed?: {
		readonly statements: number;
		readonly covered: number;
		readonly missed: readonly { readonly file: string; readonly line?: number }[];
	};
	/** With two Pis. */
	readonly findings?: { readonly came: readonly Finding[]; readonly went: readonly Finding[] };
	readonly changelog?: readonly ChangelogEntry[];
}

export interface DiffReport {
	readonly schemaVersion: 1;
	readonly results: readonly DiffResult[];
}
