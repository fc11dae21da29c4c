import type * as Ai from "@earendil-works/pi-ai";
import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Login, LoginKind, ModelOption } from "../../world/model/types.ts";
import { patchPi } from "../host/patches.ts";
import { type AskerOptions, createAsker } from "./asker.ts";
import { applyLogin, LOGINS } from "./credentials.ts";
import { watchFailures } from "./failures.ts";
import { instances, registerApis } from "./registry.ts";
import { createScripted, defineModel, type ModelDefinition, type ScriptedOptions } from "./scripted.ts";
import { createServer, type ServerOptions } from "./server.ts";

export interface ModelName {
	readonly provider: string;
	readonly id: string;
}

export interface ModelsOptions extends Omit<AskerOptions, "loginOf">, Pick<ScriptedOptions, "models" | "asCounted"> {
	model: string | undefined;
	login?: LoginKind | Login;
	network: ServerOptions["network"];
}

/** Connects the script to Pi: as providers of its own, and as the server of real ones. */
export interface Models {
	/** The scripted providers. */
	readonly providers: readonly Ai.Provider[];
	readonly first: ModelName;
	/** The one that the `model` option names. */
	readonly chosen: ModelName | undefined;
	connect(runtime: ModelRuntime): void;
	/** Scripts these too, in place of any real ones of their providers. */
	add(models: readonly ModelDefinition[], runtime: ModelRuntime): Promise<void>;
	/** Lets pi-ai's own `complete(ctx.model, …)` find the script. Pi empties that registry at each reload. */
	registerApi(): void;
	/** Follows each new session, to know who asks the model and to report a run that fails although no step said so. */
	watch(session: AgentSession): void;
}

/** Registers the scripted providers, and puts one back when an extension's of the same name displaces it. */
function keepRegistered(runtime: ModelRuntime, providers: readonly Ai.Provider[]): void {
	function restore(): void {
		const displaced = providers.filter((one) => runtime.getRegisteredNativeProvider(one.id) !== one);
		for (const provider of displaced) register(provider);
	}
	const register = runtime.registerNativeProvider.bind(runtime);
	restore();
	for (const name of ["registerProvider", "registerNativeProvider", "unregisterProvider"] as const) {
		patchPi(runtime as object, name, "scripted providers", (real, args) => {
			real(...args);
			restore();
		});
	}
}

export function createModels(options: ModelsOptions): Models {
	const { host, core, script, network } = options;
	const login = typeof options.login === "string" ? LOGINS[options.login] : options.login;
	const hasLogin = (provider: string): boolean =>
		provider === chosen?.provider || providers.some(({ id }) => id === provider);
	const asker = createAsker({ ...options, loginOf: (provider) => (hasLogin(provider) ? login : undefined) });
	const { providers, add, stream, estimate } = createScripted({ ...options, asker });
	const chosen = options.model === undefined ? undefined : defineModel(options.model);
	const isChosen = chosen !== undefined && !providers.some(({ id }) => id === chosen.provider);
	const serve = createServer({ host, core, script, asker, estimate, isChosen, network });
	instances.set(core.scope, { stream, serve });

	return {
		providers,
		chosen,
		first: defineModel(options.models[0] as ModelOption),
		registerApi: () => registerApis(host),
		async add(models, runtime) {
			add(models);
			for (const provider of providers) runtime.registerNativeProvider(provider);
			await runtime.refresh({ providers: providers.map(({ id }) => id) });
		},
		connect(runtime) {
			keepRegistered(runtime, providers);
			for (const name of ["stream", "streamSimple"] as const) {
				patchPi(runtime, name as "streamSimple", "served", (real, [model, context, given]) =>
					serve(
						(_, __, sent) => real(model, context, sent),
						[model, host.ai.normalizeContext(context), given],
						"runtime",
					),
				);
			}
			if (login) applyLogin(runtime, login, hasLogin);
			// A test can call these through `pi.ctx.modelRegistry`, and they would then use the real network.
			for (const name of ["stream", "streamSimple", "refresh", "getAuth"] as const) {
				patchPi(runtime as object, name, "scope", (real, args) => runInScope(core.scope, () => real(...args)));
			}
		},
		watch(session) {
			asker.watch(session);
			watchFailures(session, core, script, asker);
		},
	};
}
