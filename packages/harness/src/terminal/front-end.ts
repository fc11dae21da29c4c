import type { AgentSession, AgentSessionRuntime } from "@earendil-works/pi-coding-agent";
import { endsWithin, nextTurn } from "../clock.ts";
import { currentExtension } from "../extensions/names.ts";
import { messageOf } from "../faults/wording.ts";
import type { FrontEnd } from "../host/front-end.ts";
import type { Activity } from "../session/activity.ts";
import type { World } from "../world.ts";
import { createMode } from "./mode.ts";
import { createPatience } from "./patience.ts";
import type { Screen } from "./screen.ts";
import { steadyContextUsage, steadyDurations } from "./steady.ts";
import { watchUi } from "./ui.ts";

/** One run of the `pi` command on a screen. */
export interface Interactive extends FrontEnd {
	/** Gives Pi one key's input. */
	send(input: string): void;
	/** Resolves when Pi has nothing more to do by itself. */
	rest(): Promise<void>;
	/** Brings the screen up to date. */
	draw(): void;
}

const DIALOG_GRACE_MS = 50;
const START_GRACE_MS = 1000;

/** Makes keys wait for these methods, which Pi's own pickers call without awaiting. */
function noteCalls<T extends object>(activity: Activity, owner: T, names: (keyof T)[]): void {
	for (const name of names) {
		const real = (owner[name] as (...args: unknown[]) => Promise<unknown>).bind(owner);
		Reflect.set(owner, name, (...args: unknown[]) => activity.note(real(...args)));
	}
}

export function createInteractive(
	world: World,
	screen: Screen,
	runtime: AgentSessionRuntime,
	activity: Activity,
): Interactive {
	const { host, faults, drawing } = world;
	const dialogs = new Set<Promise<unknown>>();
	const sessions = new WeakSet<AgentSession>();
	let starting: Promise<void> = Promise.resolve();
	let quitting: Promise<void> | undefined;
	let completing: Promise<void> | undefined;

	const patience = createPatience(activity, () => {
		const { isDue, request } = mode.completing();
		if (request && request !== completing) completing = activity.note(request);
		return isDue;
	});

	function onDialog(closed: Promise<unknown>): void {
		dialogs.add(closed);
		void Promise.allSettled([activity.hold(closed)]).then(() => {
			dialogs.delete(closed);
			patience.renew();
		});
	}

	function onSession(session: AgentSession): void {
		if (sessions.has(session)) return;
		sessions.add(session);
		steadyContextUsage(world, session);
		noteCalls(activity, session, ["navigateTree", "reload", "setModel", "cycleModel"]);
	}

	/** For the components that the kit doesn't see, such as one that an extension mounts by itself. */
	function drawSafely(work: () => void): void {
		try {
			work();
		} catch (cause) {
			drawing.report("screen", "renderer-failed", `Pi would crash drawing its screen: ${messageOf(cause)}`, { cause });
		}
	}

	async function stop(): Promise<void> {
		await endsWithin(START_GRACE_MS, Promise.allSettled([starting, nextTurn()]));
		// Pi's order: extensions can't draw over the last frame.
		drawSafely(mode.stop);
		await runtime.dispose();
	}

	function quit(): Promise<void> {
		quitting ??= stop();
		return quitting;
	}

	// Pi keeps them for the process, from the environment of whoever asked first.
	host.tui.resetCapabilitiesCache();
	const { settingsManager } = runtime.session;
	// The banner has Pi's version, and the real paths of extensions.
	if (settingsManager.getGlobalSettings().quietStartup === undefined) settingsManager.setQuietStartup(true);
	noteCalls(activity, runtime, ["newSession", "fork", "switchSession"]);

	const mode = createMode({
		host,
		runtime,
		device: screen.device,
		onSubmit: activity.note,
		wrapRenderers: steadyDurations,
		onOverlay(component) {
			if (currentExtension()) world.renderers.component(component, "overlay", currentExtension());
		},
		wrapUi(ui) {
			onSession(runtime.session);
			return watchUi(world, ui, onDialog);
		},
		quit: () => activity.track(quit()),
		crash(what, cause) {
			const message = `Pi would crash. ${what}: ${messageOf(cause)}`;
			faults.report("handler-error", message, { cause, extension: currentExtension() });
			return quit();
		},
	});

	return {
		async start() {
			starting = activity.note(mode.start());
			// A dialog in session_start waits for keys, which the test can press only once it has the instance.
			while (!(await endsWithin(DIALOG_GRACE_MS, starting)) && dialogs.size === 0);
			await settingsManager.flush();
		},
		get hasQuit() {
			return quitting !== undefined;
		},
		quit,
		rest: patience.rest,
		send(input) {
			if (mode.claimKeys().matches(input, "app.interrupt")) patience.renew();
			try {
				screen.send(input);
			} catch (cause) {
				faults.report("handler-error", `Pi would crash on a key: ${messageOf(cause)}`, { cause });
			}
		},
		draw() {
			if (quitting) return;
			mode.claimKeys();
			drawSafely(mode.flush);
		},
	};
}
