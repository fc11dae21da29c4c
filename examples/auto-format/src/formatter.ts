import type { ExecResult } from "@pi-testkit/sdk";
import type { Target } from "./paths.ts";

export interface Job extends Target {
	text: string;
	/** The folder of the formatter's package. */
	installed: string;
	/** The folder of the formatter's config. */
	cwd: string;
	/** Runs Node in that folder. */
	node(args: string[], input?: string): Promise<ExecResult>;
}

export type Outcome =
	| { kind: "formatted"; text: string }
	/** The formatter ignores the file, or doesn't know its language. */
	| { kind: "skipped" }
	| { kind: "disabled" }
	| { kind: "syntax-error"; message: string };

export interface Formatter {
	name: string;
	package: string;
	configFile: RegExp;
	/** Never writes the file, so that a change made meanwhile isn't lost. Throws if the formatter itself fails. */
	format(job: Job): Promise<Outcome>;
	/** Whether it would leave the job's text as it is. That text need not be what the file holds now. */
	keeps(job: Job): Promise<boolean>;
}
