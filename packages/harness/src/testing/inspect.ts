/** The checker's one way into the harness. */

import type { PiFs } from "@pi-testkit/fs";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Host } from "../pi/host/load.ts";
import type { Wiring } from "../pi/wiring.ts";
import type { Handles } from "../world/handles/index.ts";
import type { Draw, Shown } from "../world/user/recorder.ts";
import type { Runner } from "./actions/runner.ts";
import type { FakePi } from "./fake-pi.ts";
import type { JournalEntry } from "./members/journal.ts";
import type { FakePiOptions } from "./options.ts";
import type { Hooks } from "./start.ts";
import { startFakePi } from "./start.ts";

/** A view of an instance, which is there before Pi starts. */
export interface Inspector {
	readonly fs: PiFs;
	readonly hasQuit: boolean;
	/** Calls `listener` with each entry of the journal, as it is added. */
	listen(listener: (entry: JournalEntry) => void): void;
	openHandles: Handles["pending"];
	/** The widgets, header and footer that are components. */
	shown(): Shown[];
	draw: Draw;
	/** Drops the steps and answers that are queued. */
	clearScript(): void;
}

export interface InspectOptions extends Pick<Hooks, "catchable" | "wrapUi"> {
	beforeStart?(inspector: Inspector): void;
}

export interface Inspected extends Pick<Runner, "perform"> {
	readonly pi: FakePi;
	/** Quits Pi, and leaves open what the extensions left open. `pi.dispose()` frees that. */
	quit(): Promise<void>;
}

function inspectorOf({ core, world, driver, drawing }: Wiring): Inspector {
	return {
		fs: core.scope.fs,
		get hasQuit() {
			return driver.hasQuit;
		},
		listen: (listener) => core.journal.listen((entry) => listener(entry as JournalEntry)),
		openHandles: world.handles.pending,
		shown: world.user.recorder.shown,
		draw: (...args) => runInScope(core.scope, () => drawing.draw(...args)),
		clearScript: world.clearScript,
	};
}

/** `createFakePi` on a given Pi, for a program that studies an extension. The isolation must be installed. */
export async function inspectPi(
	host: Host,
	options: FakePiOptions,
	{ beforeStart, ...hooks }: InspectOptions = {},
): Promise<Inspected> {
	const onWired = (wiring: Wiring): void => beforeStart?.(inspectorOf(wiring));
	const { pi, runner, guard, wiring } = await startFakePi(host, options, { ...hooks, onWired });
	return { pi, perform: runner.perform, quit: () => guard(wiring.driver.quit) };
}
