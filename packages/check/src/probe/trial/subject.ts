import type { FakePi, FakePiOptions } from "@pi-testkit/harness";
import type { Host } from "@pi-testkit/harness/internal";
import type { Knowledge } from "../core/knowledge.ts";
import type { Oracles, Outcome } from "../core/oracle.ts";
import type { Conditions, Mode } from "../core/scenario.ts";
import type { Progress } from "../core/types.ts";
import type { Locator } from "./locator.ts";

/** What all trials of one package share. */
export interface Subject {
	readonly host: Host;
	/** They load the package. */
	readonly options: FakePiOptions;
	readonly locator: Locator;
	readonly known: Knowledge;
	readonly oracles: Oracles;
	readonly isExploring: boolean;
	/** Told where a trial is, since the package may block or end the process at any moment. */
	onProgress?(progress: Progress): void;
	afterStep?(pi: FakePi, outcome: Outcome): Promise<void>;
}

export function modeOf({ options }: Subject, conditions: Conditions): Mode {
	return conditions.mode ?? options.mode ?? "tui";
}
