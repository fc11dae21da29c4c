import type * as Ai from "@earendil-works/pi-ai";
import type { AgentSession, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { createScopeSlot, processWide, runInScope } from "@pi-testkit/fs/internal";
import type { ModelOption } from "../../world/model/types.ts";
import { SERVED_APIS } from "../../world/model/wire/index.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import { type AskerOptions, createAsker, type Stream } from "./asker.ts";
import { watchFailures } from "./failures.ts";
import { createScripted, defineModel, type ModelDefinition, SCRIPTED_API, type ScriptedOptions } from "./scripted.ts";
import { createServer, type Serve, type ServerOptions } from "./server.ts";

export interface ModelName {
	readonly provider: string;
	readonly id: string;
}

export interface ModelsOptions extends AskerOptions, Pick<ScriptedOptions, "models" | "asCounted"> {
	model: string | undefined;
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

const instances = createScopeSlot<{ stream: Stream; serve: Serve | undefined }>("model");
/** pi-ai's registry of APIs is the whole process's, and so is what the kit knows of it. */
const registry = processWide("api-registry", () => ({
	/** Once one instance needs it served, every instance must keep it so. */
	isServed: false,
	/** The entries that are served already. */
	wrapped: new WeakSet<object>(),
}));

const streamForScope: Stream = (...args) => {
	const instance = instances.current();
	if (!instance) throw new Error("A scripted model answers only code that its own fake Pi runs.");
	return instance.stream(...args);
};

const servedForScope =
	(stream: Stream): Stream =>
	(...args) =>
		instances.current()?.serve?.(() => stream(...args), ...args) ?? stream(...args);

function registerApis({ ai }: Host): void {
	ai.registerApiProvider({ api: SCRIPTED_API, stream: streamForScope, streamSimple: streamForScope });
	for (const api of registry.isServed ? SERVED_APIS : []) {
		const real = ai.getApiProvider(api);
		if (!real || registry.wrapped.has(real)) continue;
		ai.registerApiProvider({
			api,
			stream: servedForScope(real.stream),
			streamSimple: servedForScope(real.streamSimple),
		});
		registry.wrapped.add(ai.getApiProvider(api) as object);
	}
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
	const asker = createAsker(options);
	const { providers, add, stream, estimate } = createScripted({ ...options, asker });
	const chosen = options.model === undefined ? undefined : defineModel(options.model);
	const isChosen = chosen !== undefined && !providers.some(({ id }) => id === chosen.provider);
	const serve = createServer({ host, core, script, asker, estimate, isChosen, network });
	instances.set(core.scope, { stream, serve: isChosen ? serve : undefined });
	registry.isServed ||= isChosen;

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
					serve(() => real(model, context, given), model, host.ai.normalizeContext(context), given),
				);
			}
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
