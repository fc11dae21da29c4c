import type { PiFs } from "@pi-testkit/fs";
import type { Scope } from "@pi-testkit/fs/internal";
import { createFaultLog, type FaultLog, type FaultPolicy } from "./fault-log.ts";
import { createJournal, type Journal } from "./journal.ts";

/** What all parts of one instance share. */
export interface Core {
	readonly scope: Scope;
	readonly journal: Journal;
	readonly faults: FaultLog;
	/** Whether what merely harms users is a fault too. */
	readonly strict: boolean;
}

/** Something that is going on in the world. */
export interface Work {
	/** Such as "the child process `git status`". */
	readonly description: string;
	/** For how many milliseconds `dispose()` waits for it. Without this it doesn't end by itself, and nothing waits. */
	readonly patience?: number;
	/** For how many milliseconds it holds off the limit of `settle()`, if it is known to be slow. */
	readonly settlePatience?: number;
}

/** One instance's stand-in for a part of the world. */
export interface Fake {
	/** What is still going on. `settle()` waits for it, and a hang names it. */
	busy?(): readonly Work[];
	/** The test has ended, and Pi is about to quit. */
	leave?(): void;
	/** Drops what the test has queued, so that the leftovers of a failed call don't bury its fault. */
	clearScript?(): void;
	/** Once Pi has quit: reports what the test scripted in vain, and what extensions left running. */
	reportLeftovers?(): void | Promise<void>;
	dispose?(): void;
}

/** The contract of each folder in `world/`. */
export interface FakeDefinition<Made extends Fake, Options> {
	/** Patches Node for the process. It runs before each call too, as a test may fake timers or replace `process.env`. */
	install?(): void;
	create(core: Core, options: Options): Made;
}

export function createCore(fs: PiFs, policy: FaultPolicy, strict = false): Core {
	const journal = createJournal();
	const faults = createFaultLog(journal, policy);
	return { scope: { fs, fault: faults.report }, journal, faults, strict };
}
