import type { AgentSessionRuntime } from "@earendil-works/pi-coding-agent";
import { currentExtension } from "../../core/origin/extension.ts";
import { nextTurn, TIMING } from "../../core/timing.ts";
import type { DrawingParts } from "../drawing/index.ts";
import { watchUi } from "../drawing/ui.ts";
import { createLiveScreen } from "../host/interactive-mode.ts";
import { patchPi } from "../host/patches.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/driver.ts";
import type { Emulator } from "./emulator.ts";
import { countWithoutPaths, withoutDurations } from "./repeatable.ts";

/** One run of the `pi` command on a terminal. */
export interface TerminalFrontEnd extends FrontEnd {
	/** Gives Pi one key's input. */
	send(input: string): void;
	/** Resolves when Pi has nothing more to do by itself. */
	untilIdle(): Promise<void>;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
}

/** Makes a key press wait for these methods, which Pi's own pickers call without awaiting. */
function noteCalls(activity: Activity, owner: object, names: Parameters<typeof patchPi>[1][]): void {
	for (const name of names)
		patchPi(owner, name, "keys", (real, args) => activity.note(real(...args) as Promise<unknown>));
}

export function createTerminalFrontEnd(
	parts: DrawingParts,
	emulator: Emulator,
	runtime: AgentSessionRuntime,
	activity: Activity,
): TerminalFrontEnd {
	const { host, drawing } = parts;
	const { scope, faults, clock } = parts.core;
	const dialogs = new Set<Promise<unknown>>();
	let starting: Promise<void> = Promise.resolve();
	let quitting: Promise<void> | undefined;
	let completing: Promise<void> | undefined;

	function isCompletionDue(): boolean {
		const { isDue, request } = screen.completing();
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
		drawing.safely(runtime.session, screen.stop);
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

	const screen = createLiveScreen({
		host,
		runtime,
		device: emulator.device,
		onSubmit: activity.note,
		wrapRenderers: withoutDurations,
		onOverlay(component) {
			if (currentExtension()) drawing.watch(component, { kind: "overlay" }, currentExtension());
		},
		wrapUi(ui) {
			countWithoutPaths(host, scope.fs, runtime.session);
			noteCalls(activity, runtime.session, ["navigateTree", "reload", "setModel", "cycleModel"]);
			return watchUi(parts, { ui, tui: screen.tui, onDialog });
		},
		quit: () => activity.track(quit()),
		crash(reason, cause) {
			faults.report({ code: "handler-error", problem: "crash", reason, cause });
			return quit();
		},
	});

	return {
		async start() {
			starting = activity.note(screen.start());
			// A dialog in session_start waits for keys, which the test can press only once it has the instance.
			while (!(await clock.endsWithin(TIMING.startUpDialog, starting)) && dialogs.size === 0);
			await settingsManager.flush();
		},
		get hasQuit() {
			return quitting !== undefined;
		},
		quit,
		untilIdle: () => activity.afterKey(isCompletionDue),
		submit: screen.submit,
		send(input) {
			if (screen.claimKeys().matches(input, "app.interrupt")) activity.waitAgain();
			// pi-tui knows one protocol for the process, so it is this terminal's only while it reads the key.
			host.tui.setKittyProtocolActive(emulator.device.kittyProtocolActive);
			try {
				emulator.send(input);
			} catch (cause) {
				faults.report({ code: "handler-error", problem: "crash", cause });
			} finally {
				host.tui.setKittyProtocolActive(false);
			}
		},
		draw() {
			if (quitting) return;
			screen.claimKeys();
			drawing.safely(runtime.session, screen.flush);
		},
	};
}
