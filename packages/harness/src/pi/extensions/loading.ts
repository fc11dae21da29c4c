import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type {
	EventBus,
	Extension,
	ExtensionAPI,
	ExtensionContext,
	ExtensionEvent,
	ExtensionFactory,
	InlineExtension,
	LoadExtensionsResult,
} from "@earendil-works/pi-coding-agent";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { nameOfProject } from "../../core/origin/extension.ts";
import { unwrapDefault } from "../../core/values/interop.ts";
import { messageOf } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";
import type { Activity } from "../session/activity.ts";
import type { PiErrors } from "./errors.ts";
import { createImportedModules, type ImportedModules } from "./modules/copies.ts";
import type { ExtensionSource } from "./types.ts";
import type { Watcher } from "./watch.ts";

export interface LoadingOptions {
	host: Host;
	sources: readonly ExtensionSource[];
	builtins: boolean;
	activity: Activity;
	watcher: Watcher;
	errors: PiErrors;
	onEvent(event: ExtensionEvent, ctx: ExtensionContext): void;
	/** Called after each load: at start-up, on reload and for each new session. */
	onLoaded(loaded: LoadExtensionsResult, attached: Extension): void;
}

export interface Loading {
	/** The options of Pi's resource loader that concern extensions. */
	readonly loaderOptions: {
		additionalExtensionPaths: string[];
		extensionFactories: InlineExtension[];
		extensionsOverride(loaded: LoadExtensionsResult): LoadExtensionsResult;
	};
	/** The extensions that Pi loads before it knows whether the project is trusted, ready for `project_trust`. */
	beforeTrust(loaded: LoadExtensionsResult, ctx: object): LoadExtensionsResult;
	readonly imported: ImportedModules;
	/** The `pi.events` of one session. Pi 1.3 only prints what its listeners throw. */
	createEventBus(): EventBus;
	/** The API of an empty extension that runs last, for the test to use. */
	api(): ExtensionAPI;
}

const OBSERVER = "pi-testkit";
const ATTACHED = "pi.api";
/** A handler for either would change what Pi does. */
const NOT_NEUTRAL = new Set(["project_trust", "mcp_servers_change"]);

/** The names that Node, Vite and Babel give to a function that is exported by default, and has none. */
const DEFAULT_EXPORT = /^(_?default|__vite_ssr_export_default__)$/;

const inlinePath = (name: string): string => `<inline:${name}>`;

/** The path of the extension behind `pi.api`. */
export const ATTACHED_PATH = inlinePath(ATTACHED);

/** Whether this is the extension with which the kit listens to events. */
export const isObserver = (path: string): boolean => path === inlinePath(OBSERVER);

export function isKitExtension(path: string): boolean {
	return isObserver(path) || path === inlinePath(ATTACHED);
}

/** A relative path counts from the test's own folder, not from the instance's. */
export function toRealPath(source: string | URL): string {
	if (source instanceof URL || source.startsWith("file:")) return fileURLToPath(source);
	return runOutsideScope(() => resolve(source));
}

export function createLoading({
	host,
	sources,
	builtins,
	activity,
	watcher,
	errors,
	onEvent,
	onLoaded,
}: LoadingOptions): Loading {
	const given = sources.map((source) => unwrapDefault(source) as ExtensionFactory | string | URL);
	const imported = createImportedModules(given);
	const causes = new Map<string, unknown>();
	const factories: InlineExtension[] = builtins ? [...host.internals.builtInExtensions] : [];
	const paths: string[] = [];
	/** The paths that Pi will know the sources by, in the order given. */
	const order: string[] = [inlinePath(OBSERVER)];
	let api: ExtensionAPI;

	function addFactory(factory: ExtensionFactory, position: number): string {
		const own = (DEFAULT_EXPORT.test(factory.name) ? nameOfProject() : factory.name) || `extensions[${position}]`;
		const name = order.includes(inlinePath(own)) ? `${own}[${position}]` : own;
		const path = inlinePath(name);
		factories.push({
			name,
			// Pi keeps only the message of what a factory throws.
			factory: (pi) =>
				activity
					.call(path, { kind: "factory" }, async () => (await imported.copyOf(factory))(pi))
					.catch((error: unknown) => {
						causes.set(path, error);
						throw error;
					}),
		});
		return path;
	}

	for (const [position, source] of given.entries()) {
		const path = typeof source === "function" ? addFactory(source, position) : toRealPath(source);
		if (typeof source !== "function") paths.push(path);
		order.push(path);
	}

	const observe: ExtensionFactory = (pi) => {
		for (const name of host.eventNames) {
			if (!NOT_NEUTRAL.has(name)) pi.on(name as "agent_start", (event, ctx) => void onEvent(event, ctx));
		}
	};
	const attach: ExtensionFactory = (pi) => {
		api = pi;
	};
	factories.push({ name: OBSERVER, hidden: true, factory: observe }, { name: ATTACHED, hidden: true, factory: attach });

	/** Those given come first, as with `pi -e`; what Pi discovered keeps Pi's order after them. */
	function rank({ path }: Extension): number {
		const index = order.findIndex((source) => path === source || path.startsWith(source + sep));
		return index < 0 ? order.length : index;
	}

	function extensionsOverride(loaded: LoadExtensionsResult): LoadExtensionsResult {
		for (const { path, error } of loaded.errors) errors.loadFailed(path, error, causes.get(path));
		const extensions = loaded.extensions.toSorted((a, b) => rank(a) - rank(b));
		onLoaded(loaded, extensions.find(({ path }) => path === inlinePath(ATTACHED)) as Extension);
		return { ...loaded, extensions: extensions.map(watcher.watch) };
	}

	function createEventBus(): EventBus {
		const bus = host.pi.createEventBus();
		const on: EventBus["on"] = (channel, listener) =>
			bus.on(channel, async (data) => {
				try {
					await listener(data);
				} catch (error) {
					const { stack } = Object(error);
					errors.reported({
						extensionPath: "<events>",
						event: `events:${channel}`,
						error: messageOf(error),
						stack,
					});
				}
			});
		return { ...bus, on };
	}

	return {
		imported,
		createEventBus,
		beforeTrust: (loaded, ctx) => ({
			...loaded,
			extensions: loaded.extensions.toSorted((a, b) => rank(a) - rank(b)).map((one) => watcher.beforeTrust(one, ctx)),
		}),
		loaderOptions: { additionalExtensionPaths: paths, extensionFactories: factories, extensionsOverride },
		api: () => api,
	};
}
