import { markStarted, runOutsideScope } from "@pi-testkit/fs/internal";
import { type Calls, createCalls } from "./actions/calls.ts";
import { createEditor } from "./actions/editor.ts";
import { createRuns } from "./actions/runs.ts";
import { nextTurn } from "./clock.ts";
import { fireEvent } from "./events/fire.ts";
import type { EventName, Fire } from "./events/types.ts";
import { checkFlags } from "./extensions/flags.ts";
import { isKitExtension } from "./extensions/loading.ts";
import { checkTools } from "./extensions/tools.ts";
import type { FakePi } from "./fake-pi.ts";
import { createWatchdog } from "./faults/watchdog.ts";
import type { Host } from "./host/load.ts";
import { writeSettings } from "./host/settings.ts";
import { type Wiring, wirePi } from "./host/wiring.ts";
import { follow, inScope } from "./live.ts";
import type { FakePiOptions } from "./options.ts";
import { traces } from "./recording/trace.ts";
import { createRender } from "./render/index.ts";
import { createResources } from "./resources/index.ts";
import { createSessionControls } from "./session/controls.ts";
import { createAbsentTerminal } from "./terminal/absent.ts";
import type { FakeTerminal } from "./terminal/types.ts";
import { createWorld, type World } from "./world.ts";

/** A started instance, with the parts behind its public face. */
export interface Instance {
	readonly pi: FakePi;
	readonly world: World;
	readonly wiring: Wiring;
	readonly calls: Calls;
}

function assemble(
	world: World,
	wiring: Wiring,
	calls: Calls,
	options: FakePiOptions,
	terminal: FakeTerminal,
	dispose: () => Promise<void>,
): FakePi {
	const { host, fs, scope, script, ui, trace, nextCallId } = world;
	const { report, raise } = world.faults;
	const { driver, watcher, keybindings } = wiring;
	const { mode = "tui" } = options;
	const { checkCommand, ...editor } = createEditor({ host, mode, driver, calls, ui, raise, keybindings });

	function fire(...args: [EventName, ...unknown[]]): Promise<unknown> {
		trace.note("fire", args[0]);
		const { session } = driver;
		const now = {
			host,
			session,
			nextCallId,
			runner: session.extensionRunner,
			without: watcher.without,
			record: wiring.eventLog.record,
		};
		return calls.act(() => fireEvent(now, raise, args), { starts: args[0] === "session_start" });
	}

	return {
		api: follow(scope, wiring.loading.api),
		ctx: follow(scope, () => driver.session.extensionRunner.createCommandContext()),
		fire: fire as Fire,
		...createRuns({ mode, driver, calls, script, recorder: wiring.runs, watcher, raise, trace, checkCommand }),
		...editor,
		model: script.model,
		ui: ui.ui,
		processes: world.children.processes,
		fs,
		resources: createResources(driver, keybindings),
		session: createSessionControls({ host, fs, driver, calls, report }),
		render: createRender(world, driver, calls),
		terminal,
		eventLog: wiring.eventLog.events,
		errors: world.faults.errors,
		get agentSession() {
			return inScope(scope, driver.session);
		},
		dispose,
		[Symbol.asyncDispose]: dispose,
	};
}

/** `createFakePi` on a given Pi. The isolation must be installed. `adapt` sees the world before Pi starts in it. */
export async function startFakePi(
	host: Host,
	options: FakePiOptions,
	adapt = (world: World) => world,
): Promise<Instance> {
	const createTerminal = options.terminal ? await (await import("./terminal/index.ts")).loadTerminal(host) : undefined;
	const world = adapt(createWorld(host, options));
	const terminal = createTerminal?.(world, options.terminal);
	const draw = terminal?.draw ?? world.ui.recorder.drawAll;
	const { fs, guard, script, ui, faults } = world;
	const wiring = wirePi(world, options, draw, terminal?.createFrontEnd);
	const watchdog = createWatchdog(faults);
	const { driver, activity, late } = wiring;

	let namesChecked = false;
	function checkNamesOnce(): void {
		if (namesChecked) return;
		namesChecked = true;
		checkFlags(options.flags ?? {}, driver.session.extensionRunner.getFlags(), faults.report);
		checkTools(options.tools ?? [], driver.session, faults.report);
	}

	const calls = createCalls({
		guard,
		watchdog,
		driver,
		activity,
		before({ starts }) {
			checkNamesOnce();
			if (!starts) late.checkStarted();
		},
		after: draw,
	});

	async function start(): Promise<void> {
		await runOutsideScope(() =>
			options.setup?.({ ui: ui.ui, processes: world.children.processes, model: script.model, fs }),
		);
		writeSettings(fs, options.settings, options.packages ?? []);
		// Loading is never given up on: it may be slow, and there is no Pi to quit until it ends.
		const enterMode = await driver.load();
		await watchdog.limit(activity.settle(enterMode));
		draw();
		// With no extension loaded, flags and tools are those of one that the test is about to attach to `pi.api`.
		if (!driver.session.extensionRunner.getExtensionPaths().every(isKitExtension)) checkNamesOnce();
		markStarted(fs);
	}

	async function stop(): Promise<void> {
		const wasStuck = watchdog.isStuck();
		if (wasStuck) activity.halt();
		ui.close();
		try {
			await calls.close();
			await driver.quit();
			await nextTurn();
		} finally {
			await world.free();
		}
		script.reportUnused();
		ui.answers.reportUnused();
		// These follow from the fault that the stuck call rejected with, and would bury it.
		if (wasStuck) faults.takePending();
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
	const pi = assemble(world, wiring, calls, options, terminal?.face(calls) ?? createAbsentTerminal(), dispose);
	traces.set(pi, world.trace);
	return { pi, world, wiring, calls };
}
