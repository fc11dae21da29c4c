import { join } from "node:path";
import type { Host } from "@pi-testkit/harness/host";
import { isWithin, relativePath } from "../system/paths.ts";
import { RESOURCE_KINDS, type ResourceKind } from "../targets/resolve.ts";
import type { Placement } from "../targets/stage.ts";
import { type Module, readGraph, readScriptImports } from "./graph.ts";
import type { HostFacts } from "./host.ts";
import { describeResources, type Resources } from "./resources.ts";

/** The files that Pi's package manager finds, before any is loaded. */
export type Discovery = Readonly<Record<ResourceKind, readonly string[]>>;

/** What can be learnt of a target without running its code. */
export interface Inspection {
	readonly host: HostFacts;
	readonly discovered: Discovery;
	/** What Pi would find in the author's folder. */
	readonly discoveredAtOrigin: Discovery | undefined;
	readonly resources: Resources;
	/** The commands of the extensions that come with Pi, such as `mcp`. */
	readonly builtInCommands: readonly string[];
	readonly modules: readonly Module[];
	readonly scriptImports: ReadonlyMap<string, readonly string[]>;
}

export async function inspect(host: Host, facts: HostFacts, placement: Placement): Promise<Inspection> {
	const { DefaultPackageManager, DefaultResourceLoader, SettingsManager } = host.pi;
	const { root, origin, agentDir, settings } = placement;
	// Untrusted, so that Pi doesn't look for a project's skills in the folders above.
	const userWith = (own: Placement["settings"]) => ({
		cwd: agentDir,
		agentDir,
		settingsManager: SettingsManager.inMemory(own, { projectTrusted: false }),
	});

	async function discover(folder: string, own: Placement["settings"]): Promise<Discovery> {
		const found = await new DefaultPackageManager(userWith(own)).resolve();
		const filesOf = (kind: ResourceKind): string[] =>
			found[kind]
				.filter(({ enabled, path }) => enabled && isWithin(folder, path))
				.map(({ path }) => relativePath(folder, path) || ".");
		return Object.fromEntries(RESOURCE_KINDS.map((kind) => [kind, filesOf(kind)])) as Record<ResourceKind, string[]>;
	}

	async function listBuiltInCommands(): Promise<string[]> {
		const extensionFactories = host.internals.builtInExtensions;
		const bare = new DefaultResourceLoader({ ...userWith({}), extensionFactories, noContextFiles: true });
		await bare.reload();
		return bare.getExtensions().extensions.flatMap(({ commands }) => [...commands.keys()]);
	}

	const discovered = await discover(root, settings);
	const loader = new DefaultResourceLoader({ ...userWith(settings), noExtensions: true, noContextFiles: true });
	await loader.reload();
	const absolute = (files: readonly string[]): string[] => files.map((file) => join(root, file));
	return {
		host: facts,
		discovered,
		discoveredAtOrigin: origin && origin !== root ? await discover(origin, { packages: [origin] }) : undefined,
		resources: describeResources(host, loader, root, absolute(discovered.skills)),
		builtInCommands: await listBuiltInCommands(),
		modules: readGraph(host, facts, placement, absolute(discovered.extensions)),
		scriptImports: readScriptImports(placement),
	};
}
