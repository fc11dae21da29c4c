import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Provider } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { pauseModelListing } from "./internals.ts";
import type { Host } from "./load.ts";

export interface ModelRuntimeOptions {
	host: Host;
	agentDir: string;
	providers: readonly Provider[];
	/** Whether the test's environment might hold a provider's key. */
	hasEnv: boolean;
}

const REGISTRATIONS = ["registerProvider", "registerNativeProvider", "registerVirtualModel"] as const;

/**
 * Gives `start` a ModelRuntime of its own with the scripted providers.
 * Most of Pi's start-up goes into asking each built-in provider whether it has a key. Where none can have one, and
 * no extension registers a provider, only the scripted ones are asked.
 */
export async function withModelRuntime<T>(
	{ host, agentDir, providers, hasEnv }: ModelRuntimeOptions,
	start: (models: ModelRuntime) => Promise<T>,
): Promise<T> {
	const authPath = join(agentDir, "auth.json");
	const modelsPath = join(agentDir, "models.json");
	const [hasAuth, hasModels] = [existsSync(authPath), existsSync(modelsPath)];
	const models = await host.pi.ModelRuntime.create({
		...(hasAuth ? { authPath } : { credentials: new host.ai.InMemoryCredentialStore() }),
		modelsPath: hasModels ? modelsPath : null,
		refreshOnCreate: false,
	});
	const register = (): void => {
		for (const provider of providers) models.registerNativeProvider(provider);
	};
	if (hasEnv || hasAuth || hasModels) {
		register();
		return start(models);
	}

	const { refresh } = models;
	const resumeListing = pauseModelListing(models);
	// Registering starts a refresh, and Pi's start-up makes another.
	models.refresh = async () => ({ aborted: false, errors: new Map() });
	register();
	models.refresh = (options) => refresh.call(models, { ...options, providers: providers.map(({ id }) => id) });
	const restore = (): void => {
		resumeListing();
		for (const name of ["refresh", ...REGISTRATIONS]) Reflect.deleteProperty(models, name);
	};
	for (const name of REGISTRATIONS) {
		models[name] = (...args: unknown[]) => {
			restore();
			Reflect.apply(models[name], models, args);
		};
	}
	return start(models).finally(restore);
}
