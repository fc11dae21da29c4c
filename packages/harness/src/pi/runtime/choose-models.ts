import type * as Pi from "@earendil-works/pi-coding-agent";
import type { Core } from "../../core/index.ts";
import type { Model } from "../../core/pi-types.ts";
import type { Host } from "../host/load.ts";
import type { Credentials } from "../models/credentials.ts";
import type { ModelName, Models } from "../models/index.ts";

interface ChoiceOptions {
	host: Host;
	core: Core;
	models: Models;
	credentials: Credentials;
	services: Pi.AgentSessionServices;
	sessionManager: Pi.SessionManager;
}

type Choice = Pick<Pi.CreateAgentSessionOptions, "model" | "thinkingLevel" | "scopedModels">;

function reportMissing(
	{ core, services }: ChoiceOptions,
	thing: "model" | "default model",
	name: Partial<ModelName>,
): void {
	const { modelRuntime } = services;
	const siblings = name.provider ? modelRuntime.getModels(name.provider) : [];
	const known = (siblings.length > 0 ? siblings : modelRuntime.getAvailableSnapshot()).map(
		({ provider, id }) => `${provider}/${id}`,
	);
	const piSays = [modelRuntime.getError() ?? []].flat();
	core.faults.raise({ code: "not-found", thing, name: [name.provider ?? [], name.id].flat().join("/"), known, piSays });
}

/** The model that the `model` option names. A provider that has no credential is lent one. */
async function findChosen(options: ChoiceOptions, chosen: ModelName): Promise<Model | undefined> {
	const { modelRuntime } = options.services;
	await options.credentials.lend(modelRuntime, chosen.provider);
	const model = modelRuntime.getModel(chosen.provider, chosen.id);
	if (!model) reportMissing(options, "model", chosen);
	return model;
}

/** What the `pi` command makes of `--model` and the settings, for each session. */
export async function chooseModels(options: ChoiceOptions): Promise<Choice> {
	const { host, core, models, sessionManager } = options;
	const { settingsManager, modelRuntime } = options.services;
	const chosen = models.chosen && (await findChosen(options, models.chosen));
	const patterns = settingsManager.getEnabledModels() ?? [];
	const scopedModels =
		patterns.length > 0 ? (await host.pi.resolveModelScopeWithDiagnostics(patterns, modelRuntime)).scopedModels : [];
	// Pi itself restores a session's model and reads the default from the settings.
	if (chosen || sessionManager.buildSessionContext().messages.length > 0) return { model: chosen, scopedModels };
	const [provider, id] = [settingsManager.getDefaultProvider(), settingsManager.getDefaultModel()];
	if (core.strict && id && !modelRuntime.getModels(provider).some((model) => model.id === id)) {
		reportMissing(options, "default model", { provider, id });
	}
	// The `pi` command keeps to the enabled models, and takes the default only if it is among them.
	const scoped = scopedModels.find(({ model }) => model.provider === provider && model.id === id) ?? scopedModels[0];
	if (scoped) return { ...scoped, scopedModels };
	return { model: id ? undefined : modelRuntime.getModel(models.first.provider, models.first.id), scopedModels };
}
