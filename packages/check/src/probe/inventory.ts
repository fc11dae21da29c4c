import type { Extension, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { FakePi } from "@pi-testkit/harness";
import type { Registration } from "./types.ts";

/** As a provider would get it. Null when it can't be sent. */
function asJson(value: unknown): unknown {
	try {
		return JSON.parse(JSON.stringify(value ?? null));
	} catch {
		return null;
	}
}

function describeTool({ parameters, description, execute }: ToolDefinition): Registration["tool"] {
	return {
		parameters: asJson(parameters),
		description: asJson(description),
		canExecute: typeof execute === "function",
	};
}

function extensionsOf(pi: FakePi): Extension[] {
	return pi.agentSession.resourceLoader.getExtensions().extensions.filter(({ path }) => !/^(<|builtin:)/.test(path));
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
				({ kind: "tool", name: String(name ?? ""), extension, tool: describeTool(definition) }) as const,
		),
		...[...commands.keys()].map((name) => ({ kind: "command", name, extension }) as const),
		...[...flags.keys()].map((name) => ({ kind: "flag", name: String(name), extension }) as const),
		...[...shortcuts.keys()].map(
			(name) => ({ kind: "shortcut", name, extension, builtInKey: builtInKey(name) }) as const,
		),
	]);
}

/** The declarations that the model was sent, and the lines that they add to the system prompt. */
export function countToolCharacters(pi: FakePi): number {
	const definitions = extensionsOf(pi).flatMap(({ tools }) => [...tools.values()].map(({ definition }) => definition));
	const declared = pi.model.requests.findLast(({ tools }) => tools.length > 0)?.tools ?? [];
	const texts = declared.flatMap(({ name, description, parameters }) => {
		const own = definitions.find((definition) => definition.name === name);
		return own
			? [JSON.stringify(asJson({ name, description, parameters })), own.promptSnippet, own.promptGuidelines]
			: [];
	});
	return texts.flat().join("").length;
}
