import type { Extension, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { FakePi } from "@pi-testkit/harness";
import { findToolRefusals, type Host } from "@pi-testkit/harness/internal";
import type { Inventory, Registration, ToolFacts } from "./core/types.ts";

function reachOf(pi: FakePi, { name, exposure = "direct" }: ToolDefinition): ToolFacts["reach"] {
	if (exposure === "hidden") return "hidden";
	const isActive = pi.resources.tools.some((tool) => tool.name === name && tool.active);
	if (isActive || exposure === "direct" || exposure === "model-only") return "declared";
	return exposure === "deferred" ? "searched" : "scripted";
}

function describeTool(pi: FakePi, definition: ToolDefinition): ToolFacts {
	return {
		reach: reachOf(pi, definition),
		members: Object.getPrototypeOf(definition) === Object.prototype ? Object.keys(definition) : [],
		hasDescription: typeof definition.description === "string",
		canExecute: typeof definition.execute === "function",
	};
}

function extensionsOf(pi: FakePi): Extension[] {
	return pi.agentSession.resourceLoader.getExtensions().extensions.filter(({ path }) => !/^(<|builtin:)/.test(path));
}

function definitionsOf(pi: FakePi): ToolDefinition[] {
	return extensionsOf(pi).flatMap(({ tools }) => [...tools.values()].map(({ definition }) => definition));
}

/** All that the extensions on disk have registered, even what Pi then set aside. */
export function listRegistrations(pi: FakePi): Registration[] {
	const accepted = pi.resources.shortcuts.map(({ name }) => name.toLowerCase());
	const complaints = pi.resources.diagnostics.map(({ message }) => message);
	function builtInKey(key: string): Registration["builtInKey"] {
		if (!accepted.includes(key.toLowerCase())) return "refused";
		return complaints.some((message) => message.includes(`'${key}' is built-in shortcut`)) ? "overridden" : undefined;
	}
	return extensionsOf(pi).flatMap(({ path: extension, tools, commands, flags, shortcuts }): Registration[] => [
		...[...tools].map(
			([name, { definition }]) =>
				({ kind: "tool", name: String(name ?? ""), extension, tool: describeTool(pi, definition) }) as const,
		),
		...[...commands.keys()].map((name) => ({ kind: "command", name, extension }) as const),
		...[...flags.keys()].map((name) => ({ kind: "flag", name: String(name), extension }) as const),
		...[...shortcuts.keys()].map(
			(name) => ({ kind: "shortcut", name, extension, builtInKey: builtInKey(name) }) as const,
		),
	]);
}

export function listLoaded(pi: FakePi): string[] {
	return pi.agentSession.resourceLoader.getExtensions().extensions.map(({ path }) => path);
}

/** Adds what providers make of each tool that isn't among the `known`. */
export async function addVerdicts(
	host: Host,
	pi: FakePi,
	known: Inventory["verdicts"],
): Promise<Inventory["verdicts"]> {
	const all = new Map(known);
	for (const tool of definitionsOf(pi).filter(({ name }) => !all.has(name))) {
		all.set(tool.name, await findToolRefusals(host, tool));
	}
	return all;
}

/** The declarations that the model was sent, and the lines that they add to the system prompt. */
export function countToolCharacters(pi: FakePi): number {
	const definitions = definitionsOf(pi);
	const declared = pi.model.requests.findLast(({ tools }) => tools.length > 0)?.tools ?? [];
	const texts = declared.flatMap(({ name, description, parameters }) => {
		const own = definitions.find((definition) => definition.name === name);
		return own ? [JSON.stringify({ name, description, parameters }), own.promptSnippet, own.promptGuidelines] : [];
	});
	return texts.flat().join("").length;
}
