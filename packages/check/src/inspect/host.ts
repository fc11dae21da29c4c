import { readFileSync } from "node:fs";
import { join } from "node:path";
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
	/** The members of a tool's definition. */
	readonly toolMembers: readonly string[];
}

/** Pi lists them nowhere but in its types. */
function readToolMembers(folder: string): string[] {
	const types = readFileSync(join(folder, "dist/core/extensions/types.d.ts"), "utf8");
	const members = /^export interface ToolDefinition\b.*?^}/ms.exec(types)?.[0] ?? "";
	return members.match(/(?<=^ {4})\w+/gm) ?? [];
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
		toolMembers: readToolMembers(installed.folder),
	};
}

export function hostPackagesOf({ modules }: HostFacts): string[] {
	return [...new Set([...modules.keys()].map(packageNameOf))];
}
