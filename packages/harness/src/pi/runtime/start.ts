import { isAbsolute } from "node:path";
import type * as Pi from "@earendil-works/pi-coding-agent";
import type { Core } from "../../core/index.ts";
import type { Loading } from "../extensions/loading.ts";
import { toRealPath } from "../extensions/loading.ts";
import { forgetModules } from "../extensions/modules/by-path.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import { createCredentials, lendToRoutes } from "../models/credentials.ts";
import type { Models } from "../models/index.ts";
import { chooseModels } from "./choose-models.ts";
import { connectLs } from "./ls.ts";
import { withModelRuntime } from "./model-runtime.ts";
import type { Trust } from "./trust.ts";

/** The options of `createFakePi` that stand for the `pi` command's arguments and surroundings. */
export interface PiOptions {
	packages?: readonly (string | URL)[];
	settings?: { packages?: readonly unknown[]; extensions?: readonly string[] };
	tools?: readonly string[];
}

interface RuntimeOptions {
	host: Host;
	core: Core;
	loading: Loading;
	models: Models;
	given: PiOptions;
	trust: Trust;
	/** Whether the environment might hold a provider's key by now. */
	hasEnv(): boolean;
	/** Called with each session that Pi makes, before its session_start. */
	onSession(session: Pi.AgentSession): void;
}

function createSessionFactory(options: RuntimeOptions): Pi.CreateAgentSessionRuntimeFactory {
	const { host, core, models, loading, hasEnv } = options;
	const { tools } = options.given;
	return async (start) => {
		const { cwd, agentDir, sessionManager, sessionStartEvent } = start;
		const trust = await options.trust(start);
		models.registerApi();
		const credentials = createCredentials(host, agentDir);
		const services = await withModelRuntime(
			{ host, agentDir, credentials, scripted: models, hasEnv },
			(modelRuntime) => {
				lendToRoutes(modelRuntime, credentials);
				return host.pi.createAgentSessionServices({
					cwd,
					agentDir,
					...trust,
					modelRuntime,
					resourceLoaderOptions: { ...loading.loaderOptions, eventBus: loading.createEventBus() },
				});
			},
		);
		// Pi has just emptied pi-ai's registry, which the other instances of this process use too.
		patchPi(services.resourceLoader, "reload", "scripted api", (real, args) => {
			models.registerApi();
			loading.imported.reload();
			return real(...args);
		});
		for (const { type, message } of services.diagnostics) {
			if (type === "error") core.faults.report({ code: "load-failed", reason: message, extension: undefined });
		}
		const created = await host.pi.createAgentSessionFromServices({
			services,
			sessionManager,
			sessionStartEvent,
			tools: tools && [...tools],
			...(await chooseModels({ host, core, models, credentials, services, sessionManager })),
		});
		connectLs(host, created.session);
		models.watch(created.session);
		options.onSession(created.session);
		const settingsProblems = services.settingsManager.drainErrors().map(({ scope, error }) => ({
			type: "warning" as const,
			message: `The ${scope} settings are invalid: ${error.message}`,
		}));
		return { ...created, services, diagnostics: [...services.diagnostics, ...settingsProblems] };
	};
}

/** What the `pi` command does before it enters a mode. With `sessionFile`, as `pi --session` does. */
export async function startRuntime(options: RuntimeOptions, sessionFile?: string): Promise<Pi.AgentSessionRuntime> {
	const { pi, internals } = options.host;
	const { cwd, agentDir } = options.core.scope.fs;
	const { packages = [], settings } = options.given;
	const listed = [settings?.packages, settings?.extensions].flat().map((one) => String(Object(one).source ?? one));
	// Pi keeps the factories that it loaded for a cwd, and with them their modules' state.
	internals.clearExtensionCache();
	forgetModules(options.host, [
		...options.loading.loaderOptions.additionalExtensionPaths,
		...packages.map(toRealPath),
		...listed.filter(isAbsolute),
	]);
	options.loading.imported.start();
	const sessionDir =
		process.env.PI_CODING_AGENT_SESSION_DIR || pi.SettingsManager.create(cwd, agentDir).getSessionDir();
	const sessionManager = sessionFile
		? pi.SessionManager.open(sessionFile, sessionDir, cwd)
		: pi.SessionManager.create(cwd, sessionDir);
	return pi.createAgentSessionRuntime(createSessionFactory(options), { cwd, agentDir, sessionManager });
}
