import type { PiFs } from "@pi-testkit/fs";
import type { Scope } from "@pi-testkit/fs/internal";
import { type Clock, clocks, createClock, type StoppedClock } from "./clock.ts";
import { createFaultLog, type FaultLog, type FaultPolicy } from "./fault-log.ts";
import { createIdle, type Idle, type Work } from "./idle.ts";
import { createJournal, type Journal } from "./journal.ts";
import { kitErrorListeners } from "./kit-error.ts";
import { createSecrets, type Secrets } from "./secrets/index.ts";

export type { Work };

/** What all parts of one instance share. */
export interface Core {
	readonly scope: Scope;
	readonly journal: Journal;
	readonly faults: FaultLog;
	readonly secrets: Secrets;
	readonly clock: Clock;
	readonly idle: Idle;
	/** The option `strict`. */
	readonly strict: boolean;
}

/** One instance's stand-in for a part of the world. */
export interface Fake {
	/** What is still going on. `settle()` waits for it, and a hang names it. */
	busy?(): readonly Work[];
	/** The test has ended, and Pi is about to quit. */
	leave?(): void;
	/** Drops what the test has queued, so that the leftovers of a failed call don't bury its fault. */
	clearScript?(): void;
	/** Once Pi has quit: reports the parts of the script that nothing used, and what extensions left running. */
	reportLeftovers?(): void | Promise<void>;
	dispose?(): void;
}

/** The contract of each folder in `world/`. */
export interface FakeDefinition<Made extends Fake, Options> {
	/** Patches Node for the process. It runs before each call too, as a test may fake timers or replace `process.env`. */
	install?(): void;
	create(core: Core, options: Options): Made;
}

export function createCore(fs: PiFs, policy: FaultPolicy, strict = false, stopped?: StoppedClock): Core {
	const journal = createJournal();
	const secrets = createSecrets(journal.entries);
	const faults = createFaultLog(journal, policy, secrets.mask);
	const scope = { fs, fault: faults.report };
	const clock = createClock(stopped?.at);
	const idle = createIdle(clock, stopped?.maxTimers);
	clocks.set(scope, clock);
	kitErrorListeners.set(scope, faults.kitFailed);
	return { scope, journal, faults, secrets, clock, idle, strict };
}

/** Cleans up each item, also after one has thrown, so that no program or folder is left. Then throws the first error. */
export function cleanUpEach<Item>(items: Iterable<Item>, cleanUp: (item: Item) => void): void {
	const errors: unknown[] = [];
	for (const item of items) {
		try {
			cleanUp(item);
		} catch (error) {
			errors.push(error);
		}
	}
	if (errors.length > 0) throw errors[0];
}
