import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CredentialStore } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { createUnmerged, mergeOnly } from "../host/catalogue.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import type { Models } from "../models/index.ts";

export interface ModelRuntimeOptions {
	host: Host;
	agentDir: string;
	credentials: CredentialStore;
	scripted: Pick<Models, "providers" | "connect">;
	/** Whether the environment might hold a provider's key by now. */
	hasEnv(): boolean;
}

const REGISTRATIONS = ["registerProvider", "registerNativeProvider", "registerVirtualModel"] as const;

/**
 * Gives `start` a ModelRuntime of its own with the scripted providers.
 * Most of Pi's start-up goes into asking each built-in provider whether it has a key. Where none can have one, and
 * no extension registers a provider, only the scripted ones are asked.
 */
export async function withModelRuntime<T>(
	{ host, agentDir, credentials, scripted: { providers, connect }, hasEnv }: ModelRuntimeOptions,
	start: (models: ModelRuntime) => Promise<T>,
): Promise<T> {
	const authPath = join(agentDir, "auth.json");
	const modelsPath = join(agentDir, "models.json");
	const hasModels = existsSync(modelsPath);
	const mayHaveKey = (): boolean => hasModels || hasEnv() || existsSync(authPath);
	const options = { credentials, modelsPath: hasModels ? modelsPath : null, refreshOnCreate: false };
	const models = await (host.takesShortCuts ? createUnmerged(host, options) : host.pi.ModelRuntime.create(options));
	if (!host.takesShortCuts || mayHaveKey()) {
		connect(models);
		return start(models);
	}

	const ids = providers.map(({ id }) => id);
	const mergeAll = mergeOnly(models, ids);
	// Registering starts a refresh, and Pi's start-up makes another.
	patchPi(models, "refresh", "fast start", async () => ({ aborted: false, errors: new Map() }));
	connect(models);
	const undoes = [
		mergeAll,
		patchPi(models, "refresh", "fast start", (real, [given]) => {
			// An extension may have set one as it loaded, from a .env file or a keychain.
			if (!mayHaveKey()) return real({ ...given, providers: ids });
			restore();
			return real(given);
		}),
		...REGISTRATIONS.map((name) =>
			patchPi(models as object, name, "fast start", (real, args) => {
				restore();
				return real(...args);
			}),
		),
	];
	function restore(): void {
		for (const undo of undoes.splice(0)) undo();
	}
	return start(models).finally(restore);
}
