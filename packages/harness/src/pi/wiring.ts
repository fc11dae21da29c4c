/** Connects a real Pi to an instance's fake world. The parts don't know of each other, and meet only here. */
import type {
	ExtensionContext,
	ExtensionEvent,
	ExtensionRunner,
	ExtensionUIContext,
	KeybindingsManager,
} from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Core } from "../core/index.ts";
import type { World } from "../world/index.ts";
import type { Login, LoginKind, ModelOption } from "../world/model/types.ts";
import type { Drawing } from "./drawing/index.ts";
import { createRenderWatcher } from "./drawing/watch.ts";
import { createEventRecorder, listenTo, type RecordEvent } from "./events/log.ts";
import { createRunRecorder, type RunRecorder } from "./events/run-recorder.ts";
import type { EventEntry } from "./events/types.ts";
import { createPiErrors } from "./extensions/errors.ts";
import { watchFactories } from "./extensions/factories.ts";
import { createHandlerLog, type HandlerLog } from "./extensions/handler-log.ts";
import { createLateExtensions, type LateExtensions } from "./extensions/late.ts";
import { createLoading, isObserver, type Loading } from "./extensions/loading.ts";
import { setFlags } from "./extensions/options.ts";
import type { ExtensionSource, FlagValues } from "./extensions/types.ts";
import { createWatcher, type Watcher } from "./extensions/watch.ts";
import { createHeadlessFrontEnd } from "./headless/front-end.ts";
import type { Host } from "./host/load.ts";
import type { AskerOptions } from "./models/asker.ts";
import { createModels, type Models } from "./models/index.ts";
import { createDroppedRuns } from "./runtime/dropped-runs.ts";
import { type PiOptions, startRuntime } from "./runtime/start.ts";
import { createTrust } from "./runtime/trust.ts";
import { type Activity, createActivity } from "./session/activity.ts";
import { createDriver, type Driver } from "./session/driver.ts";
import type { StrictChecks } from "./strict/index.ts";
import { attachSubagents } from "./subagents/index.ts";
import type { Terminal } from "./terminal/index.ts";
import { withoutPaths } from "./terminal/repeatable.ts";
import { createJudge, NO_JUDGE } from "./values/index.ts";

/** What Pi is connected to. */
export interface Surroundings {
	readonly host: Host;
	readonly core: Core;
	readonly world: World;
	readonly drawing: Drawing;
	/** Pi's own interactive UI, in place of the headless front end. */
	readonly terminal: Terminal | undefined;
	readonly strict: StrictChecks | undefined;
	/** Has the last word on the `ctx.ui` that extensions get, given the mode's own and the scripted one. */
	wrapUi?(base: ExtensionUIContext, scripted: ExtensionUIContext): ExtensionUIContext;
	/** For each reply that gives none, in place of an estimate. */
	readonly usage?: AskerOptions["usage"];
}

interface WiringOptions extends PiOptions {
	mode?: ExtensionContext["mode"];
	extensions?: readonly ExtensionSource[];
	builtins?: boolean;
	trusted?: boolean | "never";
	flags?: FlagValues;
	models?: readonly ModelOption[];
	model?: string;
	login?: LoginKind | Login;
}

/** A real Pi connected to a fake world, and not yet started. */
export interface Wiring extends Surroundings {
	readonly mode: ExtensionContext["mode"];
	readonly driver: Driver;
	readonly activity: Activity;
	readonly models: Models;
	readonly watcher: Watcher;
	readonly loading: Loading;
	readonly late: LateExtensions;
	readonly runs: RunRecorder;
	readonly eventLog: readonly ExtensionEvent[];
	readonly recordEvent: RecordEvent;
	readonly handlerLog: HandlerLog;
	/** Pi's keys, with the user's keybindings.json. */
	keybindings(): KeybindingsManager;
}

export function wirePi(surroundings: Surroundings, options: WiringOptions): Wiring {
	const { host, core, world, drawing, terminal, strict, wrapUi = (_, scripted) => scripted } = surroundings;
	const { scope, faults } = core;
	const { mode = "tui", extensions: sources = [], builtins = false, flags = {} } = options;
	const activity = createActivity(core);
	watchFactories(host, scope, activity);
	const errors = createPiErrors(faults);

	// What is recorded of each event, which the kit's own extension passes to `onEvent`.
	const recordEvent = createEventRecorder(core.journal);
	const eventLog = core.journal.view("event", ({ event }: EventEntry) => event);
	const handlerLog = createHandlerLog(core.journal);
	const runs = createRunRecorder(core.journal, world.model.member.requests);
	const late = createLateExtensions(faults);
	let watched: { runner: ExtensionRunner; record: RecordEvent } | undefined;

	function onEvent(event: ExtensionEvent, ctx: ExtensionContext): void {
		const { extensionRunner: runner, resourceLoader } = driver.session;
		// Pi makes a runner at each load, and tells nobody before its first event.
		if (runner !== watched?.runner) {
			const loaded = resourceLoader.getExtensions();
			errors.watchStaleUse(runner, loaded);
			watched = { runner, record: listenTo(runner, loaded.extensions, recordEvent) };
		}
		if (event.type === "session_start") late.started();
		if (event.type === "session_start" || event.type === "session_shutdown")
			world.output.setScreen(event.reason !== "quit");
		watched.record(event);
		handlerLog.link(ctx);
		runs.onEvent(event);
		strict?.onEvent(event);
	}

	// The extensions: how they are loaded, and what watches their callbacks, renderers and values.
	const statuses = (): Record<string, string> => world.user.member.status;
	const judge =
		mode === "tui" ? createJudge({ host, core, drawing, statuses, session: () => driver.session }) : NO_JUDGE;
	const watcher = createWatcher({
		judge,
		host,
		faults,
		activity,
		renderers: createRenderWatcher(drawing),
		strict,
		handlerLog,
		isObserver,
		onBlocked: runs.onBlocked,
		shortcutContext: (ctx) => (terminal && driver.uiContext ? { ...ctx, ui: driver.uiContext } : ctx),
	});
	const loading = createLoading({
		host,
		sources,
		builtins,
		activity,
		watcher,
		errors,
		onEvent,
		onLoaded(loaded, attached) {
			setFlags(loaded, flags);
			late.loaded(attached);
			world.user.reloaded();
			drawing.shown.clear();
		},
	});

	// The models, which the script answers.
	const offered = { host, core, models: options.models ?? ["model"], model: options.model };
	const models: Models = createModels({
		...offered,
		script: attachSubagents({ ...offered, world, connected: () => models }),
		network: world.network,
		login: options.login,
		usage: surroundings.usage,
		handlerLog,
		async pace() {
			await activity.pace();
			// A real model leaves time for a frame, and a widget may be up only while the run lasts.
			driver.draw();
		},
		hold: activity.hold,
		// The terminal's footer shows the counts.
		asCounted: (context) => (terminal ? withoutPaths(host, scope.fs, context) : context),
	});

	// Pi itself, and the mode that it runs in.
	const askForTrust = () =>
		createTrust({
			host,
			core,
			mode,
			answer: options.trusted ?? true,
			scriptUi: world.user.script,
			watch: loading.beforeTrust,
			record: recordEvent,
			onError: errors.reported,
		});
	const keybindings = (): KeybindingsManager =>
		runInScope(scope, () => host.internals.KeybindingsManager.create(scope.fs.agentDir));
	const dropped = mode === "print" || mode === "json" ? createDroppedRuns(core) : undefined;
	const driver: Driver = createDriver({
		activity,
		onError: errors.reported,
		scriptUi: (base) => wrapUi(base, judge.ui(world.user.script(base, driver.draw))),
		onExit: world.exit.exit,
		startUp: world.user.startUp,
		createFrontEnd: (runtime) =>
			terminal?.createFrontEnd(runtime, activity) ??
			createHeadlessFrontEnd({ host, core, drawing, runtime, mode, activity, keybindings: keybindings() }),
		startRuntime: (onSession, sessionFile) =>
			startRuntime(
				{
					host,
					core,
					loading,
					models,
					given: options,
					trust: askForTrust(),
					hasEnv: world.environment.isCustomized,
					onSession(session) {
						onSession(session);
						judge.follow(session);
						dropped?.follow(session);
					},
				},
				sessionFile,
			),
	});

	return {
		...surroundings,
		mode,
		driver,
		activity,
		models,
		watcher,
		loading,
		late,
		runs,
		eventLog,
		recordEvent,
		handlerLog,
		keybindings,
	};
}
