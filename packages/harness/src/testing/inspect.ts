/** The explorer's one way into the harness. */

import type { PiFs } from "@pi-testkit/fs";
import { patch, runInScope, type Scope } from "@pi-testkit/fs/internal";
import type { Clock } from "../core/clock.ts";
import type { Drawn, RunningCallback } from "../core/faults/fault.ts";
import type { Idle } from "../core/idle.ts";
import type { Shown } from "../pi/drawing/index.ts";
import type { Host } from "../pi/host/load.ts";
import type { Terminal } from "../pi/terminal/index.ts";
import type { Wiring } from "../pi/wiring.ts";
import { type Detail, recordDetails } from "../world/details/index.ts";
import type { Responder } from "../world/network/server.ts";
import type { Runner } from "./actions/runner.ts";
import { assemble } from "./assemble.ts";
import type { FakePi } from "./fake-pi.ts";
import type { JournalEntry } from "./members/journal.ts";
import type { FakePiOptions } from "./options.ts";
import type { Hooks, Supervised } from "./start.ts";
import { startFakePi } from "./start.ts";

/** A view of an instance, which is there before Pi starts. */
export interface Inspector extends Pick<Supervised, "giveUp" | "mask" | "saveTrace"> {
	readonly scope: Scope;
	readonly fs: PiFs;
	readonly clock: Clock;
	readonly idle: Idle;
	readonly terminal: Pick<Terminal, "hit" | "text"> | undefined;
	readonly hasQuit: boolean;
	/** Calls `listener` with each entry of the journal, as it is added. */
	listen(listener: (entry: JournalEntry | Detail) => void): void;
	/** Puts `around` around each call of an extension's callback. */
	onCallback(around: (running: RunningCallback, call: () => Promise<unknown>) => Promise<unknown>): void;
	/** Whether no run is going on, or the one that is has been told to stop. */
	isAborted(): boolean;
	/** The widgets, header, footer and editor that are components. */
	shown(): Shown[];
	/** It reports a mistake again, even if the same kind of component has made it before. */
	draw(
		component: Pick<Shown["component"], "render">,
		width: number,
		drawn: Drawn,
		extension?: string,
	): readonly string[];
	/** Answers the HTTP requests that no route does, nor the server of a real provider. */
	respond(responder: Responder): void;
	/** Drops the steps and answers that are queued. */
	clearScript(): void;
}

export interface InspectOptions extends Pick<Hooks, "catchable" | "wrapUi" | "usage" | "stoppedClock"> {
	beforeStart?(inspector: Inspector): void;
}

export interface Inspected extends Pick<Runner, "perform"> {
	readonly pi: FakePi;
	/** The same instance, with its members' actions going to this function. */
	through(perform: Runner["perform"]): FakePi;
	/** Quits Pi, and leaves open what the extensions left open. `pi.dispose()` frees that. */
	quit(): Promise<void>;
}

function inspectorOf(
	{ core, world, driver, drawing, activity, terminal }: Wiring,
	{ giveUp, mask, saveTrace }: Supervised,
): Inspector {
	const { scope } = core;
	return {
		scope,
		giveUp,
		mask,
		saveTrace,
		fs: scope.fs,
		get hasQuit() {
			return driver.hasQuit;
		},
		listen: (listener) => core.journal.listen((entry) => listener(entry as JournalEntry)),
		onCallback(around) {
			patch(activity, "call", "inspector", (call, [extension, callback, work]) =>
				around({ extension, callback }, () => call(extension, callback, work)),
			);
		},
		isAborted: () => driver.session.agent.signal?.aborted ?? true,
		terminal,
		clock: core.clock,
		idle: core.idle,
		shown: () =>
			[...drawing.shown].filter(({ drawn }) => ["widget", "header", "footer", "editor"].includes(drawn.kind)),
		draw(component, width, drawn, extension) {
			const watched = drawing.watch({ render: (at) => component.render(at), invalidate() {} }, drawn, extension);
			return runInScope(scope, () => drawing.apart(() => watched.render(width)));
		},
		respond: world.network.respond,
		clearScript: world.clearScript,
	};
}

/** `createFakePi` on a given Pi, for a program that studies an extension. The isolation must be installed. */
export async function inspectPi(
	host: Host,
	options: FakePiOptions,
	{ beforeStart, ...hooks }: InspectOptions = {},
): Promise<Inspected> {
	let wired: Wiring;
	const { pi, runner, guard, watchdog, wiring } = await startFakePi(host, options, {
		...hooks,
		onWired(given) {
			wired = given;
			recordDetails(given.core);
		},
		onStart: (supervised) => beforeStart?.(inspectorOf(wired, supervised)),
	});
	return {
		pi,
		perform: runner.perform,
		through: (perform) => assemble(wiring, { ...runner, perform }, pi),
		quit: () =>
			guard(() => watchdog.limit(wiring.driver.quit(), { describe: () => "quitting", isAwaited: () => true })),
	};
}
