import { join } from "node:path";
import type { Host } from "@pi-testkit/harness/host";
import { isWithin, relativePath } from "../system/paths.ts";
import { RESOURCE_KINDS, type ResourceKind } from "../targets/resolve.ts";
import type { Placement } from "../targets/staged.ts";
import { type Module, readGraph, readScriptImports, type ScriptNeeds } from "./graph.ts";
import type { HostFacts } from "./host.ts";
import { describeResources, type Resources } from "./resources.ts";
import { readSkillScripts, type SkillScript } from "./skill-scripts.ts";

/** The files that Pi's package manager finds, before any is loaded. */
export type Discovery = Readonly<Record<ResourceKind, readonly string[]>>;

/** A tool, command or flag that comes with Pi. */
export interface BuiltIn {
	readonly kind: "tool" | "command" | "flag";
	readonly name: string;
	/** The built-in extension that registers it, such as `builtin:mcp`. Tools such as `read` have none. */
	readonly extension?: string;
}

/** What can be learnt of a target without running its code. */
export interface Inspection {
	readonly host: HostFacts;
	readonly discovered: Discovery;
	/** What Pi would find in the author's folder. */
	readonly discoveredAtOrigin: Discovery | undefined;
	readonly resources: Resources;
	readonly builtIn: readonly BuiltIn[];
	readonly modules: readonly Module[];
	readonly skillScripts: readonly SkillScript[];
	readonly scriptImports: ReadonlyMap<string, ScriptNeeds>;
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

	async function listBuiltIn(): Promise<BuiltIn[]> {
		const extensionFactories = host.internals.builtInExtensions;
		const bare = new DefaultResourceLoader({ ...userWith({}), extensionFactories, noContextFiles: true });
		await bare.reload();
		const named = (kind: BuiltIn["kind"], names: Iterable<string>, extension?: string): BuiltIn[] =>
			Array.from(names, (name) => ({ kind, name, extension }));
		const ofExtensions = bare
			.getExtensions()
			.extensions.flatMap(({ path, tools, commands, flags }) => [
				...named("tool", tools.keys(), path),
				...named("command", commands.keys(), path),
				...named("flag", flags.keys(), path),
			]);
		const { createCodingTools, createReadOnlyTools } = host.pi;
		const tools = [...createCodingTools(agentDir), ...createReadOnlyTools(agentDir)].map(({ name }) => name);
		return [...named("tool", new Set([...tools, "powershell"])), ...ofExtensions];
	}

	const discovered = await discover(root, settings);
	const loader = new DefaultResourceLoader({ ...userWith(settings), noExtensions: true, noContextFiles: true });
	await loader.reload();
	const absolute = (files: readonly string[]): string[] => files.map((file) => join(root, file));
	const resources = describeResources(host, loader, root, absolute(discovered.skills));
	const readModules = (path: string): Module[] => readGraph(host, facts, placement, [path]);
	return {
		host: facts,
		discovered,
		discoveredAtOrigin: origin && origin !== root ? await discover(origin, { packages: [origin] }) : undefined,
		resources,
		builtIn: await listBuiltIn(),
		modules: readGraph(host, facts, placement, absolute(discovered.extensions)),
		skillScripts: resources.skills.flatMap(({ name, file }) => (name ? readSkillScripts(root, file, readModules) : [])),
		scriptImports: readScriptImports(host, placement),
	};
}
