import type { Host } from "@pi-testkit/harness/host";
import { packageNameOf } from "../system/paths.ts";

/** What the rules need to know of the Pi that is checked against, all read from it. */
export interface HostFacts {
	readonly version: string;
	/** Each import that Pi's loader maps, with the names that it exports. */
	readonly modules: ReadonlyMap<string, ReadonlySet<string>>;
	/** From a package's old name to its present one. */
	readonly renamed: ReadonlyMap<string, string>;
	readonly commands: readonly string[];
}

export function describeHost({ installed, internals }: Host, modules: Record<string, object>): HostFacts {
	const specifiers = Object.keys(modules);
	const names = specifiers.filter((specifier) => specifier === packageNameOf(specifier));
	// The map lists a module under its present name first.
	const present = (name: string): string => names.find((other) => modules[other] === modules[name]) ?? name;
	return {
		version: installed.version,
		modules: new Map(Object.entries(modules).map(([specifier, module]) => [specifier, new Set(Object.keys(module))])),
		renamed: new Map(names.filter((name) => present(name) !== name).map((name) => [name, present(name)])),
		commands: internals.BUILTIN_SLASH_COMMANDS.map(({ name }) => name),
	};
}

export function hostPackagesOf({ modules }: HostFacts): string[] {
	return [...new Set([...modules.keys()].map(packageNameOf))];
}
