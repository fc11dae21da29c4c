import type {
	AgentSessionRuntime,
	ExtensionCommandContextActions,
	ExtensionContext,
	KeybindingsManager,
} from "@earendil-works/pi-coding-agent";
import { nextTurn } from "../../core/timing.ts";
import type { DrawingParts } from "../drawing/ui.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/front-end.ts";
import { createRpcUi } from "./rpc-ui.ts";
import { drawTranscript } from "./transcript.ts";
import { createTuiUi, type ModeUi } from "./tui-ui.ts";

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
	const rpcUi = mode === "rpc" ? { context: createRpcUi(host) } : undefined;
	const ui: ModeUi | undefined = mode === "tui" ? createTuiUi(options, runtime) : rpcUi;
	let quitting: Promise<void> | undefined;
	const quit = (): Promise<void> => {
		if (!quitting) ui?.leave?.();
		quitting ??= runtime.dispose().finally(ui?.dispose);
		return quitting;
	};

	const commandContextActions: ExtensionCommandContextActions = {
		waitForIdle: () => runtime.session.waitForIdle(),
		newSession: (options) => runtime.newSession(options),
		fork: async (entryId, options) => ({ cancelled: (await runtime.fork(entryId, options)).cancelled }),
		navigateTree: async (id, options) => ({ cancelled: (await runtime.session.navigateTree(id, options)).cancelled }),
		switchSession: (path, options) => runtime.switchSession(path, options),
		async reload() {
			if (runtime.session.isIdle) ui?.reset?.();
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
			host.internals.setRegisteredThemes(mode === "tui" ? session.resourceLoader.getThemes().themes : []);
		registerThemes();
		host.pi.initTheme(session.settingsManager.getTheme());
		if (mode === "tui") drawTranscript(options, session);
		await session.bindExtensions({
			mode,
			uiContext: ui?.context,
			commandContextActions,
			// The modes without a UI end by themselves, and pay no heed to ctx.shutdown().
			shutdownHandler: ui && (() => void activity.track(quitWhenIdle())),
		});
		registerThemes();
	}

	return {
		async start() {
			runtime.setRebindSession(bind);
			runtime.setBeforeSessionInvalidate(() => ui?.reset?.());
			await bind();
		},
		get hasQuit() {
			return quitting !== undefined;
		},
		quit,
	};
}
