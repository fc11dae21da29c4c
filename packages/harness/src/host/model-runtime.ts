import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Provider } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import type { Host } from "./load.ts";

export interface ModelRuntimeOptions {
	host: Host;
	agentDir: string;
	providers: readonly Provider[];
	/** Whether the test's environment might hold a provider's key. */
	hasEnv: boolean;
}

/**
 * Gives `start` a ModelRuntime of its own with the scripted providers.
 * Most of Pi's start-up goes into asking each built-in provider whether it has a key. Where none can have one, only
 * the registered providers are asked.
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
	const refresh = models.refresh.bind(models);

	// Registering starts a refresh, and Pi's start-up makes another.
	models.refresh = async () => ({ aborted: false, errors: new Map() });
	for (const provider of providers) models.registerNativeProvider(provider);

	const asksAll = hasEnv || hasAuth || hasModels;
	models.refresh = (options) =>
		refresh(asksAll ? options : { ...options, providers: models.getRegisteredProviderIds() });
	try {
		return await start(models);
	} finally {
		Reflect.deleteProperty(models, "refresh");
	}
}
