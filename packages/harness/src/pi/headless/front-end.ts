import type {
	AgentSessionRuntime,
	ExtensionCommandContextActions,
	ExtensionContext,
	KeybindingsManager,
} from "@earendil-works/pi-coding-agent";
import { nextTurn } from "../../core/timing.ts";
import type { DrawingParts } from "../drawing/index.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/driver.ts";
import { createRpcUi } from "./rpc-ui.ts";
import { createHeadlessScreen } from "./screen.ts";

export interface HeadlessOptions extends DrawingParts {
	runtime: AgentSessionRuntime;
	mode: ExtensionContext["mode"];
	keybindings: KeybindingsManager;
	activity: Activity;
}

/** Any of the four modes without its input and output. Pi's own loops for them own the process's stdio and exit. */
export function createHeadlessFrontEnd(options: HeadlessOptions): FrontEnd {
	const { host, runtime, mode, keybindings, activity } = options;
	host.tui.setKeybindings(keybindings);
	const screen = mode === "tui" ? createHeadlessScreen(options, runtime, activity) : undefined;
	const ui = mode === "rpc" ? createRpcUi(host) : screen?.ui;
	let quitting: Promise<void> | undefined;
	const quit = (): Promise<void> => {
		if (!quitting) screen?.leave();
		quitting ??= runtime.dispose().finally(screen?.dispose);
		return quitting;
	};

	const commandContextActions: ExtensionCommandContextActions = {
		waitForIdle: () => runtime.session.waitForIdle(),
		newSession: (options) => runtime.newSession(options),
		fork: async (entryId, options) => ({ cancelled: (await runtime.fork(entryId, options)).cancelled }),
		navigateTree: async (id, options) => ({ cancelled: (await runtime.session.navigateTree(id, options)).cancelled }),
		switchSession: (path, options) => runtime.switchSession(path, options),
		async reload() {
			if (runtime.session.isIdle) screen?.reset();
			await runtime.session.reload();
		},
	};

	async function quitWhenIdle(): Promise<void> {
		await nextTurn();
		// RPC mode lets the command that asked finish. The terminal doesn't.
		if (mode === "rpc") await activity.commandsEnded();
		await runtime.session.waitForIdle();
		await quit();
	}

	async function bind(): Promise<void> {
		const { session } = runtime;
		const registerThemes = (): void =>
			host.internals.setRegisteredThemes(screen ? session.resourceLoader.getThemes().themes : []);
		registerThemes();
		host.pi.initTheme(session.settingsManager.getTheme());
		screen?.follow(session);
		await session.bindExtensions({
			mode,
			uiContext: ui,
			commandContextActions,
			// The modes without a UI end by themselves, and pay no heed to ctx.shutdown().
			shutdownHandler: ui && (() => void activity.track(quitWhenIdle())),
		});
		registerThemes();
	}

	return {
		async start() {
			runtime.setRebindSession(bind);
			runtime.setBeforeSessionInvalidate(() => screen?.reset());
			await bind();
		},
		get hasQuit() {
			return quitting !== undefined;
		},
		quit,
		draw: () => screen?.draw(),
	};
}
