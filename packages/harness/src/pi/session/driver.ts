import { existsSync } from "node:fs";
import type {
	AgentSession,
	AgentSessionRuntime,
	ExtensionError,
	ExtensionUIContext,
} from "@earendil-works/pi-coding-agent";
import { patchPi } from "../host/patches.ts";
import type { Activity } from "./activity.ts";

/** One of Pi's modes at work on a runtime. It binds each session's extensions, and quits when they ask. */
export interface FrontEnd {
	/** Resolves when session_start has run. */
	start(): Promise<void>;
	/** Whether Pi has quit, or is quitting. */
	readonly hasQuit: boolean;
	/** Fires session_shutdown unless Pi has quit, and frees what the mode holds. Safe to call twice. */
	quit(): Promise<void>;
	/** Draws what extensions have on the screen, so that its faults show. */
	draw(): void;
}

export interface DriverOptions {
	scriptUi(base: ExtensionUIContext): ExtensionUIContext;
	onError(error: ExtensionError): void;
	/** Pi has quit for a restart, and its process would end now. */
	onExit(): void;
	/** Runs the start of a mode. */
	startUp(work: () => Promise<void>): Promise<void>;
	activity: Activity;
	startRuntime(onSession: (session: AgentSession) => void, sessionFile?: string): Promise<AgentSessionRuntime>;
	createFrontEnd(runtime: AgentSessionRuntime): FrontEnd;
}

/** Holds the running Pi, as a shell holds the `pi` command: starts it, quits it, and knows its current session. */
export interface Driver {
	readonly runtime: AgentSessionRuntime;
	/** The newest session, also while Pi is still switching to it. */
	readonly session: AgentSession;
	readonly hasQuit: boolean;
	/** The `ctx.ui` that extensions got, in a mode that has one. */
	readonly uiContext: ExtensionUIContext | undefined;
	/** Loads Pi and its extensions. The result enters the mode, which fires session_start. */
	load(): Promise<() => Promise<void>>;
	/** Draws what extensions have on the screen, so that its faults show. */
	draw(): void;
	quit(): Promise<void>;
	restart(): Promise<void>;
}

export function createDriver(options: DriverOptions): Driver {
	const { scriptUi, onError, onExit, activity, startRuntime, createFrontEnd } = options;
	let runtime: AgentSessionRuntime;
	let session: AgentSession;
	let frontEnd: FrontEnd | undefined;
	let uiContext: ExtensionUIContext | undefined;

	/** Comes between each session and the mode that binds it, which may be Pi's own terminal. */
	function onSession(created: AgentSession): void {
		session = created;
		activity.follow(created);
		patchPi(created, "bindExtensions", "scripted ui", (bind, [bindings]) => {
			uiContext = bindings.uiContext && scriptUi(bindings.uiContext);
			return bind({
				...bindings,
				uiContext,
				onError(error) {
					onError(error);
					bindings.onError?.(error);
				},
			});
		});
	}

	async function load(sessionFile?: string): Promise<() => Promise<void>> {
		runtime = await startRuntime(onSession, sessionFile);
		frontEnd = createFrontEnd(runtime);
		const { start } = frontEnd;
		return () => options.startUp(start);
	}

	async function quit(): Promise<void> {
		if (!frontEnd) return;
		await activity.stop(session);
		await frontEnd.quit();
		await session.settingsManager.flush();
	}

	return {
		get runtime() {
			return runtime;
		},
		get session() {
			return session;
		},
		get hasQuit() {
			return frontEnd?.hasQuit ?? false;
		},
		get uiContext() {
			return uiContext;
		},
		load: () => load(),
		draw: () => frontEnd?.draw(),
		quit,
		async restart() {
			await quit();
			onExit();
			const { sessionFile } = session;
			// Pi saves nothing before the first message.
			const start = await load(sessionFile && existsSync(sessionFile) ? sessionFile : undefined);
			await start();
		},
	};
}
