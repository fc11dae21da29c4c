import type { Host } from "@pi-testkit/harness/host";
import { packageNameOf } from "../system/paths.ts";

/** What the rules need to know of the Pi that is checked against, all read from it. */
export interface HostFacts {
	readonly version: string;
	readonly folder: string;
	/** Each import that Pi's loader maps, with the names that it exports. */
	readonly modules: ReadonlyMap<string, ReadonlySet<string>>;
	/** From a package's old name to its present one. */
	readonly renamed: ReadonlyMap<string, string>;
	readonly commands: readonly string[];
	/** The members of a tool's definition. */
	readonly toolMembers: readonly string[];
	/** All that Pi itself may put in a system prompt. */
	readonly promptTexts: string;
}

/** A prompt with each of its optional parts. */
function readPromptTexts({ pi, internals }: Host): string {
	const cwd = "/project";
	const makers = Object.entries(pi).filter(([name]) =>
		/^create(Read|Bash|Edit|Write|Grep|Find|Ls)ToolDefinition$/.test(name),
	);
	const tools = makers.map(([, make]) => (make as typeof pi.createLsToolDefinition)(cwd));
	const file = `${cwd}/SKILL.md`;
	const sourceInfo = pi.createSyntheticSourceInfo(file, { source: "local" });
	const prompts = [tools, tools.filter(({ name }) => /^(read|bash)$/.test(name)), []].map((selected) =>
		internals.buildSystemPrompt({
			cwd,
			selectedTools: selected.map(({ name }) => name),
			toolSnippets: Object.fromEntries(selected.map(({ name, promptSnippet = "" }) => [name, promptSnippet])),
			promptGuidelines: selected.flatMap(({ promptGuidelines = [] }) => promptGuidelines),
			appendSystemPrompt: "…",
			contextFiles: ["AGENTS.md", "CLAUDE.md"].map((name) => ({ path: `${cwd}/${name}`, content: "…" })),
			skills: [
				{ name: "…", description: "…", filePath: file, baseDir: cwd, sourceInfo, disableModelInvocation: false },
			],
		}),
	);
	return prompts.join("\n");
}

export function describeHost(host: Host, modules: Record<string, object>): HostFacts {
	const { installed, internals } = host;
	const specifiers = Object.keys(modules);
	const names = specifiers.filter((specifier) => specifier === packageNameOf(specifier));
	// The map lists a module under its present name first.
	const present = (name: string): string => names.find((other) => modules[other] === modules[name]) ?? name;
	return {
		version: installed.version,
		folder: installed.folder,
		modules: new Map(Object.entries(modules).map(([specifier, module]) => [specifier, new Set(Object.keys(module))])),
		renamed: new Map(names.filter((name) => present(name) !== name).map((name) => [name, present(name)])),
		commands: internals.BUILTIN_SLASH_COMMANDS.map(({ name }) => name),
		promptTexts: readPromptTexts(host),
		toolMembers: host.toolMembers,
	};
}

export function hostPackagesOf({ modules }: HostFacts): string[] {
	return [...new Set([...modules.keys()].map(packageNameOf))];
}
