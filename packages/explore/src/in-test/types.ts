import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { FakePi, FakePiOptions, JournalEntry } from "@pi-testkit/harness";
import type { Conditions, Step } from "../core/input.ts";
import type { RuleId } from "../rules/ids.ts";
import type { Coverage } from "../search/coverage.ts";
import type { Exercised } from "../search/exercised.ts";

export interface ExploreOptions extends Omit<FakePiOptions, "fs"> {
	/** The same seed gives the same search. 1 by default. */
	seed?: number;
	/** How many random inputs are tried. By default they go on for as long as they reach new code. */
	runs?: number;
	/** Called after start-up and after each step. What it throws is a finding. */
	invariant?(pi: FakePi): unknown;
}

export interface ReproduceOptions extends Omit<FakePiOptions, "fs">, Pick<ExploreOptions, "invariant"> {
	/** As a finding has them. */
	conditions?: Conditions;
}

/** A bug, and the shortest way to it that was found. */
export interface ExploreFinding {
	readonly rule: RuleId | "invariant";
	readonly severity: "error" | "warning";
	readonly message: string;
	readonly fix: string;
	/** From `process.cwd()`, where the explorer can tell. */
	readonly file?: string;
	readonly line?: number;
	/** Only where one bad state crashes several lines: all of them, this one first. */
	readonly places?: readonly { readonly file?: string; readonly line?: number }[];
	readonly conditions: Conditions;
	readonly steps: readonly Step[];
	/** The steps as they are written for `reproduce()`, one a line. */
	readonly code: readonly string[];
	/** All that happened in those steps. Not enumerable, so that a failed assertion stays short. */
	readonly journal: readonly JournalEntry[];
	/** Writes those steps as one HTML page, as `pi.saveTrace` does. */
	saveTrace(path: string): Promise<void>;
}

export interface Explored {
	readonly findings: ExploreFinding[];
	readonly exercised: Exercised;
	readonly coverage: Coverage;
}

/** The explorer's steps that are no members of `pi`. */
export interface ExplorerWorld {
	/** Answers the next step's next dialog of this kind. Others are dismissed. */
	answer(kind: "select" | "confirm" | "input" | "editor", value: string | boolean): void;
	/** Presses these keys in the custom screen that the next step opens, before Escape. */
	pressInNextScreen(keys: readonly string[]): void;
	/** Presses Escape once the next step waits. */
	interruptNext(): void;
	/** Does the next step while the model is answering a prompt. */
	doNextDuringRun(): void;
	/** Has a second Pi on the same home do the next step. */
	doNextInOtherPi(): void;
	/** Skips ahead, and fires the timers that come due. */
	passSeconds(seconds: number): Promise<void>;
	/** Fills a file with JSON that has a syntax error. */
	damageFile(path: string): Promise<void>;
	activateTool(name: string): Promise<void>;
	/** Draws each renderer with partial arguments, wide characters, and empty and failed results. */
	drawRenderers(): Promise<void>;
	/** As another extension would. */
	sendMessage(...args: Parameters<ExtensionAPI["sendMessage"]>): Promise<void>;
	/** As `pi.session`'s, at a user's message by its position. A negative one counts from the end. */
	navigate(entry: { userMessage: number }): Promise<void>;
	fork(entry: { userMessage: number }): Promise<void>;
}
