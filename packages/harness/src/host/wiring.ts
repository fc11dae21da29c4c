import type { ExtensionEvent, ExtensionRunner, KeybindingsManager } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import { createRunRecorder, type RunRecorder } from "../actions/run-recorder.ts";
import { listenTo } from "../events/listen.ts";
import { createEventLog, type EventLog } from "../events/log.ts";
import { setFlags } from "../extensions/flags.ts";
import { createLateExtensions, type LateExtensions } from "../extensions/late.ts";
import { createLoading, type Loading, toRealPath } from "../extensions/loading.ts";
import { createWatcher, type Watcher } from "../extensions/watch.ts";
import { createScriptedModels } from "../model/provider.ts";
import type { FakePiOptions } from "../options.ts";
import { type Activity, createActivity } from "../session/activity.ts";
import { createDriver, type Driver } from "../session/driver.ts";
import { withoutPaths } from "../terminal/paths.ts";
import { createRpcUi } from "../ui/rpc-ui.ts";
import { createTuiUi } from "../ui/tui-ui.ts";
import type { World } from "../world.ts";
import type { CreateFrontEnd } from "./front-end.ts";
import { createHeadlessFrontEnd } from "./headless.ts";
import { onStaleUse } from "./internals.ts";
import { startRuntime } from "./runtime.ts";

/** A real Pi connected to a fake world, and not yet started. */
export interface Wiring {
	readonly driver: Driver;
	readonly activity: Activity;
	readonly watcher: Watcher;
	readonly loading: Loading;
	readonly late: LateExtensions;
	readonly eventLog: EventLog;
	readonly runs: RunRecorder;
	/** Pi's keys, with the user's keybindings.json. */
	keybindings(): KeybindingsManager;
}

/**
 * @param draw Draws what extensions have on the screen.
 * @param frontEnd In place of the headless one.
 */
export function wirePi(world: World, options: FakePiOptions, draw: () => void, frontEnd?: CreateFrontEnd): Wiring {
	const { host, fs, scope, script, ui, errors, nextCallId } = world;
	const { report } = world.faults;
	const {
		mode = "tui",
		extensions: sources = [],
		builtins = false,
		trusted = true,
		flags = {},
		env = {},
		tools,
	} = options;
	const activity = createActivity();
	const eventLog = createEventLog();
	const runs = createRunRecorder(script.model.requests);
	const late = createLateExtensions(report);
	const keybindings = (): KeybindingsManager =>
		runInScope(scope, () => host.internals.KeybindingsManager.create(fs.agentDir));
	let logEvent = eventLog.record;
	let watchedRunner: ExtensionRunner | undefined;

	/** Pi makes a runner at each load, and tells nobody before its first event. */
	function watchRunner(runner: ExtensionRunner): void {
		watchedRunner = runner;
		const loaded = driver.session.resourceLoader.getExtensions();
		onStaleUse(runner, loaded, errors.staleUse);
		logEvent = listenTo(runner, loaded.extensions, eventLog);
	}

	function onEvent(event: ExtensionEvent): void {
		if (driver.session.extensionRunner !== watchedRunner) watchRunner(driver.session.extensionRunner);
		if (event.type === "session_start") late.started();
		logEvent(event);
		runs.onEvent(event);
		world.trace.onEvent(event);
	}

	const watcher = createWatcher({
		host,
		report,
		errors,
		activity,
		renderers: world.renderers,
		onBlocked: runs.onBlocked,
		shortcutContext: (ctx) => (frontEnd && driver.uiContext ? { ...ctx, ui: driver.uiContext } : ctx),
	});
	const loading = createLoading({
		host,
		sources,
		builtins,
		watcher,
		errors,
		onEvent,
		onLoaded(loaded, attached) {
			setFlags(loaded, flags);
			late.loaded(attached);
			ui.reloaded();
		},
	});
	const models = createScriptedModels({
		host,
		scope,
		script,
		nextCallId,
		models: options.models ?? ["model"],
		faults: world.faults,
		// An extension may send the session's id too, and has no way to this hook.
		isAgentRequest: (request) =>
			request?.onPayload !== undefined && request.onPayload === driver.session?.agent.onPayload,
		async pace() {
			await activity.pace();
			// A real model leaves time for a frame, and a widget may be up only while the run lasts.
			draw();
		},
		hold: activity.hold,
		// The terminal's footer shows the counts.
		asCounted: (context) => (options.terminal ? withoutPaths(host, fs, context) : context),
	});
	const headless: CreateFrontEnd = (runtime) => {
		const keys = keybindings();
		host.tui.setKeybindings(keys);
		const rpc = mode === "rpc" ? { context: createRpcUi(host), reset() {} } : undefined;
		return createHeadlessFrontEnd({
			host,
			runtime,
			mode,
			activity,
			ui: mode === "tui" ? createTuiUi(host, runtime, keys) : rpc,
		});
	};
	const realPaths = [...loading.loaderOptions.additionalExtensionPaths, ...(options.packages ?? []).map(toRealPath)];
	const hasEnv = Object.keys(env).length > 0;
	const driver: Driver = createDriver({
		ui,
		errors,
		activity,
		createFrontEnd: frontEnd ?? headless,
		startRuntime: (onSession, sessionFile) =>
			startRuntime({ host, fs, report, loading, models, realPaths, trusted, hasEnv, tools, onSession }, sessionFile),
	});

	return { driver, activity, watcher, loading, late, eventLog, runs, keybindings };
}
