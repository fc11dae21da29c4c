import { createPiFs } from "@pi-testkit/fs";
import { markStarted, runOutsideScope } from "@pi-testkit/fs/internal";
import type { FaultPolicy } from "../core/fault-log.ts";
import { createCore } from "../core/index.ts";
import { nextTurn } from "../core/timing.ts";
import { createDrawing } from "../pi/drawing/index.ts";
import { isKitExtension } from "../pi/extensions/loading.ts";
import { checkFlags, checkTools } from "../pi/extensions/options.ts";
import type { Host } from "../pi/host/load.ts";
import { purposeOf } from "../pi/host/own-programs.ts";
import { writeSettings } from "../pi/runtime/settings.ts";
import type { Surroundings, Wiring } from "../pi/wiring.ts";
import { wirePi } from "../pi/wiring.ts";
import type { World } from "../world/index.ts";
import { createWorld } from "../world/index.ts";
import type { Guard } from "./actions/guard.ts";
import { createGuard } from "./actions/guard.ts";
import type { Runner } from "./actions/runner.ts";
import { createRunner } from "./actions/runner.ts";
import { createWatchdog } from "./actions/watchdog.ts";
import { assemble } from "./assemble.ts";
import type { FakePi } from "./fake-pi.ts";
import type { FakePiOptions } from "./options.ts";

/** A started instance, with the parts behind its public face. */
export interface Instance {
	readonly pi: FakePi;
	readonly world: World;
	readonly wiring: Wiring;
	readonly runner: Runner;
	readonly guard: Guard;
}

/** What the checker changes. See `inspect.ts`. */
export interface Hooks extends Pick<FaultPolicy, "catchable">, Pick<Surroundings, "wrapUi"> {
	/** Called before Pi starts. */
	onWired?(wiring: Wiring): void;
}

async function wire(host: Host, options: FakePiOptions, { catchable, wrapUi }: Hooks): Promise<Wiring> {
	// Most tests have no terminal, and shouldn't pay for importing its emulator.
	const createTerminal = options.terminal && (await (await import("../pi/terminal/index.ts")).loadTerminal(host));
	const fs = options.fs ?? createPiFs({ files: options.files, storage: options.storage });
	const core = createCore(fs, { allowed: options.allowFaults ?? [], catchable }, options.strict);
	const drawing = createDrawing(host, core.faults);
	const screen = options.terminal ? "terminal" : options.mode === "rpc" ? "rpc" : "tui";
	const world = createWorld(core, {
		...options,
		screen,
		draw: drawing.draw,
		piFolder: host.installed.folder,
		purposeOf,
	});
	const terminal = createTerminal ? createTerminal({ host, core, drawing }, options.terminal || true) : undefined;
	return wirePi({ host, core, world, drawing, terminal, wrapUi }, options);
}

/** `createFakePi` on a given Pi. The isolation must be installed. */
export async function startFakePi(host: Host, options: FakePiOptions, hooks: Hooks = {}): Promise<Instance> {
	const wiring = await wire(host, options, hooks);
	const { core, world, driver, activity } = wiring;
	const { scope, faults } = core;
	const guard = createGuard(core, world.clearScript);
	const watchdog = createWatchdog(core);
	hooks.onWired?.(wiring);

	let namesChecked = false;
	function checkNamesOnce(): void {
		if (namesChecked) return;
		namesChecked = true;
		checkFlags(options.flags ?? {}, driver.session, faults);
		checkTools(options.tools ?? [], driver.session, faults);
	}

	const runner = createRunner(wiring, {
		guard,
		watchdog,
		before(action) {
			checkNamesOnce();
			if (action.type !== "fire" || action.event !== "session_start") wiring.late.checkStarted();
		},
	});

	async function start(): Promise<void> {
		const { fs } = scope;
		const members = {
			ui: world.user.member,
			processes: world.processes.member,
			http: world.network.member,
			model: world.model.member,
			fs,
		};
		await runOutsideScope(() => options.setup?.(members));
		writeSettings(fs, options.settings, options.packages ?? []);
		// Loading is never given up on: it may be slow, and there is no Pi to quit until it ends.
		const enterMode = await driver.load();
		await watchdog.limit(activity.settle(enterMode));
		wiring.drawScreen();
		// With no extension loaded, flags and tools are those of one that the test is about to attach to `pi.api`.
		if (!driver.session.extensionRunner.getExtensionPaths().every(isKitExtension)) checkNamesOnce();
		markStarted(fs);
	}

	async function stop(): Promise<void> {
		const wasStuck = watchdog.isStuck();
		if (wasStuck) activity.halt();
		world.user.leave();
		try {
			await runner.close();
			await driver.quit();
			await nextTurn();
		} finally {
			await world.close();
		}
		// These follow from the fault that the stuck call rejected with, and would bury it.
		if (wasStuck) faults.pending.length = 0;
	}

	let stopping: Promise<unknown> | undefined;
	async function dispose(): Promise<void> {
		if (stopping) return void (await stopping);
		const stopped = guard(stop);
		stopping = Promise.allSettled([stopped]);
		await stopped;
	}

	try {
		await guard(start);
	} catch (error) {
		// What start-up left behind follows from the error, and must not bury it.
		await Promise.allSettled([dispose()]);
		throw error;
	}
	return { pi: assemble(wiring, runner, dispose), world, wiring, runner, guard };
}
