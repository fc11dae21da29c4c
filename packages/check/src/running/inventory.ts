import type { Extension, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Run } from "@pi-testkit/explore";
import type { FakePi } from "@pi-testkit/harness";
import { findToolRefusals, type Host } from "@pi-testkit/harness/internal";
import type { Inventory, Registration, ToolFacts } from "./types.ts";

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

export function listFailures(pi: FakePi): Inventory["failures"] {
	const failed = pi.agentSession.resourceLoader
		.getExtensions()
		.errors.filter(({ path }) => !listLoaded(pi).includes(path));
	return failed.map(({ path, error }) => ({ extension: path, error }));
}

const PARTS: Readonly<Record<string, string>> = {
	setEditorComponent: "editor",
	setFooter: "footer",
	setHeader: "header",
};

/** The parts of the screen that extensions have replaced. An editor that wraps the one before it replaces nothing. */
export function listParts({ outcomes }: Run): Registration[] {
	const calls = outcomes.flatMap(({ ui }) => ui);
	const wrapping = calls.filter(({ method }) => method === "getEditorComponent").map(({ extension }) => extension);
	return calls.flatMap(({ method, args, extension }) => {
		const name = PARTS[method];
		if (!name || !extension || !args[0] || (name === "editor" && wrapping.includes(extension))) return [];
		return { kind: "part", name, extension };
	});
}

/** What providers make of each tool. */
export async function judgeTools(host: Host, pi: FakePi): Promise<Inventory["verdicts"]> {
	const verdicts = new Map();
	for (const tool of definitionsOf(pi)) verdicts.set(tool.name, await findToolRefusals(host, tool));
	return verdicts;
}

const lengthOf = (messages: readonly object[]): number =>
	messages
		.flatMap((message) => Object(message).content ?? [])
		.reduce((sum, part) => sum + String(part.text ?? part).length, 0);

/** What the first request has beyond the user's words and Pi's own prompt. A tool counts with its lines in that prompt. */
export function countCharacters(pi: FakePi): Inventory["characters"] {
	const definitions = definitionsOf(pi);
	const request = pi.model.requests.findLast(({ tools }) => tools.length > 0);
	if (!request) return { tools: 0, prompt: 0 };
	const texts = request.tools.flatMap(({ name, description, parameters }) => {
		const own = definitions.find((definition) => definition.name === name);
		return own ? [JSON.stringify({ name, description, parameters }), own.promptSnippet, own.promptGuidelines] : [];
	});
	const asked = pi.journal.flatMap((entry) =>
		entry.kind === "action" && entry.action.type === "prompt" ? entry.action.text : [],
	);
	const sent = request.systemPrompt.length + lengthOf(request.messages);
	return {
		tools: texts.flat().join("").length,
		prompt: Math.max(0, sent - pi.agentSession.systemPrompt.length - asked.join("").length),
	};
}
