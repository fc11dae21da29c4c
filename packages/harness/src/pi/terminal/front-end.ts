import type { AgentSessionRuntime } from "@earendil-works/pi-coding-agent";
import { currentExtension } from "../../core/origin/extension.ts";
import { nextTurn, TIMING } from "../../core/timing.ts";
import type { DrawingParts } from "../drawing/ui.ts";
import { watchUi } from "../drawing/ui.ts";
import { watchComponent } from "../drawing/watch.ts";
import { createLiveScreen } from "../host/interactive-mode.ts";
import { patchPi } from "../host/patches.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/front-end.ts";
import { countWithoutPaths, withoutDurations } from "./repeatable.ts";
import type { Screen } from "./screen.ts";

/** One run of the `pi` command on a screen. */
export interface Interactive extends FrontEnd {
	/** Gives Pi one key's input. */
	send(input: string): void;
	/** Resolves when Pi has nothing more to do by itself. */
	untilIdle(): Promise<void>;
	/** Brings the screen up to date. */
	draw(): void;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
}

/** Makes keys wait for these methods, which Pi's own pickers call without awaiting. */
function noteCalls(activity: Activity, owner: object, names: Parameters<typeof patchPi>[1][]): void {
	for (const name of names)
		patchPi(owner, name, "keys", (real, args) => activity.note(real(...args) as Promise<unknown>));
}

export function createInteractive(
	parts: DrawingParts,
	screen: Screen,
	runtime: AgentSessionRuntime,
	activity: Activity,
): Interactive {
	const { host, drawing } = parts;
	const { scope, faults, clock } = parts.core;
	const dialogs = new Set<Promise<unknown>>();
	let starting: Promise<void> = Promise.resolve();
	let quitting: Promise<void> | undefined;
	let completing: Promise<void> | undefined;

	function isCompletionDue(): boolean {
		const { isDue, request } = mode.completing();
		if (request && request !== completing) completing = activity.note(request);
		return isDue;
	}

	function onDialog(closed: Promise<unknown>): void {
		dialogs.add(closed);
		void Promise.allSettled([activity.hold(closed)]).then(() => {
			dialogs.delete(closed);
			activity.waitAgain();
		});
	}

	async function stop(): Promise<void> {
		await clock.endsWithin(TIMING.windDown, Promise.allSettled([starting, nextTurn()]));
		// Pi stops its screen before session_shutdown, so that extensions can't draw over the last frame.
		drawing.safely(mode.stop);
		await runtime.dispose();
	}

	function quit(): Promise<void> {
		quitting ??= stop();
		return quitting;
	}

	// Pi keeps the terminal's capabilities for the process, from the environment of whoever asked first.
	host.tui.resetCapabilitiesCache();
	const { settingsManager } = runtime.session;
	// The banner has Pi's version, and the real paths of extensions.
	if (settingsManager.getGlobalSettings().quietStartup === undefined) settingsManager.setQuietStartup(true);
	noteCalls(activity, runtime, ["newSession", "fork", "switchSession"]);

	const mode = createLiveScreen({
		host,
		runtime,
		device: screen.device,
		onSubmit: activity.note,
		wrapRenderers: withoutDurations,
		onOverlay(component) {
			if (currentExtension()) watchComponent(drawing, component, { kind: "overlay" }, currentExtension());
		},
		wrapUi(ui) {
			countWithoutPaths(host, scope.fs, runtime.session);
			noteCalls(activity, runtime.session, ["navigateTree", "reload", "setModel", "cycleModel"]);
			return watchUi(parts, ui, onDialog);
		},
		quit: () => activity.track(quit()),
		crash(reason, cause) {
			faults.report({ code: "handler-error", problem: "crash", reason, cause });
			return quit();
		},
	});

	return {
		async start() {
			starting = activity.note(mode.start());
			// A dialog in session_start waits for keys, which the test can press only once it has the instance.
			while (!(await clock.endsWithin(TIMING.startUpDialog, starting)) && dialogs.size === 0);
			await settingsManager.flush();
		},
		get hasQuit() {
			return quitting !== undefined;
		},
		quit,
		untilIdle: () => activity.afterKey(isCompletionDue),
		submit: mode.submit,
		send(input) {
			if (mode.claimKeys().matches(input, "app.interrupt")) activity.waitAgain();
			// pi-tui knows one protocol for the process, so it is this terminal's only while it reads the key.
			host.tui.setKittyProtocolActive(screen.device.kittyProtocolActive);
			try {
				screen.send(input);
			} catch (cause) {
				faults.report({ code: "handler-error", problem: "crash", cause });
			} finally {
				host.tui.setKittyProtocolActive(false);
			}
		},
		draw() {
			if (quitting) return;
			mode.claimKeys();
			drawing.safely(mode.flush);
		},
	};
}
