/** Whether the project is trusted. Pi decides, as under the `pi` command, and the kit only plays the user. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type * as Pi from "@earendil-works/pi-coding-agent";
import type { Core } from "../../core/index.ts";
import type { Host } from "../host/load.ts";

export interface TrustOptions {
	host: Host;
	core: Core;
	mode: Pi.ExtensionContext["mode"];
	/** The user's answer if Pi asks. `"never"` is `--no-approve`. */
	answer: boolean | "never";
	/** Lays the test's queued answers over these dialogs. */
	scriptUi(base: Pi.ExtensionUIContext): Pi.ExtensionUIContext;
	/** The extensions that Pi loads before it knows, in the test's order and with their handlers watched. */
	watch(loaded: Pi.LoadExtensionsResult, ctx: Pi.ProjectTrustContext): Pi.LoadExtensionsResult;
	record(event: Pi.ProjectTrustEvent): void;
	onError(error: Pi.ExtensionError): void;
}

type Start = Parameters<Pi.CreateAgentSessionRuntimeFactory>[0];

/** What Pi needs to load one session's resources with the right trust. */
export type Trust = (
	start: Start,
) => Promise<Pick<Pi.CreateAgentSessionServicesOptions, "settingsManager" | "resourceLoaderReloadOptions">>;

/** Pi reports the error of a `project_trust` handler only as this text. */
const HANDLER_ERROR = /^Extension "(.*?)" project_trust error: (.*)$/s;

/** For one run of the `pi` command, which settles each folder's trust once. */
export function createTrust({ host, core, mode, answer, scriptUi, watch, record, onError }: TrustOptions): Trust {
	const { pi, internals } = host;
	const settled = new Map<string, boolean>();

	/** The `ctx` of a `project_trust` handler. Only the terminal has dialogs at this point. */
	function contextFor({ cwd, sessionStartEvent, projectTrustContext }: Start, settingsManager: Pi.SettingsManager) {
		const hasUI = projectTrustContext?.hasUI ?? (mode === "tui" && sessionStartEvent === undefined);
		const appMode = mode === "tui" ? "interactive" : mode;
		const ctx =
			projectTrustContext ?? internals.createProjectTrustContext({ cwd, mode: appMode, settingsManager, hasUI });
		if (!hasUI) return ctx;
		// Pi would draw these on the process's own terminal, so only a queued answer can close one.
		const unanswered = (dialog: string, example: unknown) => async (title: string) =>
			core.faults.raise({ code: "dialog-unscripted", dialog, title, example, queued: [] });
		const base = {
			select: unanswered("select", "a choice"),
			confirm: unanswered("confirm", true),
			input: unanswered("input", "text"),
		};
		const { select, confirm, input } = scriptUi(base as object as Pi.ExtensionUIContext);
		return { ...ctx, ui: { ...ctx.ui, select, confirm, input } };
	}

	/** The user at Pi's own question. In a mode that can't ask, this stands for an earlier run in the terminal. */
	function userAt(ctx: Pi.ProjectTrustContext): Pi.ProjectTrustContext {
		const select = async () =>
			internals.getProjectTrustOptions(ctx.cwd).find(({ trusted }) => trusted === answer)?.label;
		return { ...ctx, hasUI: true, ui: { ...ctx.ui, select } };
	}

	function onExtensionError(message: string): void {
		const [, extensionPath = "<unknown>", error = message] = HANDLER_ERROR.exec(message) ?? [];
		onError({ extensionPath, event: "project_trust", error });
	}

	return async (start) => {
		const { cwd, agentDir } = start;
		const settingsFor = (projectTrusted: boolean) => pi.SettingsManager.create(cwd, agentDir, { projectTrusted });
		const known = answer === "never" ? false : settled.get(cwd);
		if (known !== undefined) return { settingsManager: settingsFor(known) };
		const needsTrust = pi.hasTrustRequiringProjectResources(cwd);
		// Pi locks its file of decisions to read it, also where there is none. That is a twentieth of a test's time.
		if (host.takesShortCuts && !needsTrust && !existsSync(join(agentDir, "trust.json")))
			return { settingsManager: settingsFor(true) };

		const settingsManager = settingsFor(false);
		const ctx = contextFor(start, settingsManager);
		const resolve = (extensionsResult?: Pi.LoadExtensionsResult): Promise<boolean> =>
			internals.resolveProjectTrusted({
				cwd,
				trustStore: new pi.ProjectTrustStore(agentDir),
				defaultProjectTrust: settingsManager.getDefaultProjectTrust(),
				extensionsResult,
				projectTrustContext: userAt(ctx),
				onExtensionError,
			});
		if (!needsTrust) {
			settingsManager.setProjectTrusted(await resolve());
			return { settingsManager };
		}
		async function resolveProjectTrust({ extensionsResult }: { extensionsResult: Pi.LoadExtensionsResult }) {
			record({ type: "project_trust", cwd });
			const trusted = await resolve(watch(extensionsResult, ctx));
			settled.set(cwd, trusted);
			return trusted;
		}
		return { settingsManager, resourceLoaderReloadOptions: { resolveProjectTrust } };
	};
}
