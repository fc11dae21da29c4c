import { createPiFs } from "@pi-testkit/fs";
import { markStarted, runOutsideScope } from "@pi-testkit/fs/internal";
import type { StoppedClock } from "../core/clock.ts";
import type { FaultPolicy } from "../core/fault-log.ts";
import { createCore } from "../core/index.ts";
import type { Secrets } from "../core/secrets/index.ts";
import { show } from "../core/values/text.ts";
import { createDrawing } from "../pi/drawing/index.ts";
import { isKitExtension } from "../pi/extensions/loading.ts";
import { checkFlags, checkTools } from "../pi/extensions/options.ts";
import { widgetLimitOf } from "../pi/host/interactive-mode.ts";
import type { Host } from "../pi/host/load.ts";
import { purposeOf } from "../pi/host/own-programs.ts";
import { writeAuth, writeSettings } from "../pi/runtime/settings.ts";
import type { Surroundings, Wiring } from "../pi/wiring.ts";
import { wirePi } from "../pi/wiring.ts";
import type { World } from "../world/index.ts";
import { createWorld } from "../world/index.ts";
import type { Guard, Runner } from "./actions/runner.ts";
import { createGuard, createRunner } from "./actions/runner.ts";
import { createWatchdog, type Watchdog } from "./actions/watchdog.ts";
import { assemble } from "./assemble.ts";
import type { FakePi } from "./fake-pi.ts";
import type { JournalEntry } from "./members/journal.ts";
import type { FakePiOptions } from "./options.ts";
import { stop } from "./stop.ts";
import { traceOf } from "./trace.ts";
import type { TraceContext } from "./trace-page/index.ts";

/** A started instance, with the parts behind its public face. */
export interface Instance {
	readonly pi: FakePi;
	readonly world: World;
	readonly wiring: Wiring;
	readonly runner: Runner;
	readonly guard: Guard;
	readonly watchdog: Watchdog;
}

/** An instance as a test runner's integration sees it, from the moment that it begins to start. */
export interface Supervised extends Pick<Watchdog, "giveUp">, Pick<FakePi, "dispose"> {
	readonly strict: boolean;
	isDisposed(): boolean;
	readonly mask: Secrets["mask"];
	/** The last things that happened, one a line. */
	history(): string[];
	saveTrace(path: string, context?: TraceContext): Promise<void>;
}

/** What the checker and the test runners' integrations change. */
export interface Hooks extends Pick<FaultPolicy, "catchable">, Pick<Surroundings, "wrapUi" | "usage"> {
	stoppedClock?: StoppedClock;
	/** Called before Pi starts. */
	onWired?(wiring: Wiring): void;
	onStart?(instance: Supervised): void;
}

async function wire(host: Host, options: FakePiOptions, hooks: Hooks): Promise<Wiring> {
	const { catchable, wrapUi, usage, stoppedClock } = hooks;
	// Most tests have no terminal, and shouldn't pay for importing its emulator.
	const createTerminal = options.terminal && (await (await import("../pi/terminal/index.ts")).loadTerminal(host));
	const strictChecks = options.strict ? await import("../pi/strict/index.ts") : undefined;
	const fs = options.fs ?? createPiFs({ files: options.files, storage: options.git ? "disk" : options.storage });
	const core = createCore(fs, { allowed: options.allowFaults ?? [], catchable }, options.strict, stoppedClock);
	core.secrets.watch(() => ({ ...options, fs: undefined }));
	const drawing = createDrawing(host, core.faults);
	const screen = options.terminal ? "terminal" : options.mode === "rpc" ? "rpc" : "tui";
	const world = createWorld(core, {
		...options,
		screen,
		drawWidget: drawing.drawWidget,
		widgetLines: widgetLimitOf(host),
		piFolder: host.installed.folder,
		purposeOf,
	});
	const terminal = createTerminal ? createTerminal({ host, core, drawing }, options.terminal || true) : undefined;
	const strict = strictChecks?.createStrictChecks(host, core);
	return wirePi({ host, core, world, drawing, terminal, strict, wrapUi, usage }, options);
}

/** `createFakePi` on a given Pi. The isolation must be installed. */
export async function startFakePi(host: Host, options: FakePiOptions, hooks: Hooks = {}): Promise<Instance> {
	const wiring = await wire(host, options, hooks);
	const { core, world, driver, activity } = wiring;
	const { scope, faults } = core;
	const guard = createGuard(core, world.clearScript);
	const watchdog = createWatchdog(
		wiring,
		options.timeout === Infinity ? undefined : options.timeout,
		hooks.stoppedClock,
	);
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
			subagents: { on: world.subagents.on },
			fs,
		};
		world.processes.initGit();
		await runOutsideScope(() => options.setup?.(members));
		await world.subagents.loading;
		writeSettings(fs, options.settings, options.packages ?? []);
		writeAuth(fs, options.auth);
		const call = { describe: () => "Start-up", isAwaited: () => true };
		// Loading may be slow, so a fault doesn't cut it short.
		const enterMode = await watchdog.limit(driver.load(), { ...call, isLoading: true });
		await watchdog.limit(activity.settle(enterMode), call);
		driver.draw();
		// With no extension loaded, the test may yet register the flags and tools on `pi.api`, so the first action checks.
		if (!driver.session.extensionRunner.getExtensionPaths().every(isKitExtension)) checkNamesOnce();
		markStarted(fs);
		faults.started();
	}

	let stopping: Promise<unknown> | undefined;
	async function dispose(): Promise<void> {
		if (stopping) return void (await stopping);
		const stopped = guard(() => stop(wiring, runner, watchdog));
		stopping = Promise.allSettled([stopped]);
		await stopped;
	}

	async function saveTrace(path: string, context?: TraceContext): Promise<void> {
		if (typeof path !== "string" || !path)
			throw new TypeError(`saveTrace() takes the path of a file, not ${show(path)}.`);
		const { writeTrace } = await runOutsideScope(() => import("./trace-page/index.ts"));
		writeTrace(path, wiring, context);
	}

	hooks.onStart?.({
		strict: core.strict,
		giveUp: watchdog.giveUp,
		isDisposed: () => Boolean(stopping),
		mask: core.secrets.mask,
		history: () => traceOf(core.journal.entries as readonly JournalEntry[], core.secrets.masker(), wiring.handlerLog),
		dispose,
		saveTrace,
	});
	try {
		await guard(start);
	} catch (error) {
		// Faults of this `dispose()` are effects of the error, and must not take its place.
		await Promise.allSettled([dispose()]);
		throw error;
	}
	return { pi: assemble(wiring, runner, { dispose, saveTrace }), world, wiring, runner, guard, watchdog };
}
