/** What no rule judges, but a user or the model would notice if it changed: descriptions, skills, messages. */
import { readFileSync } from "node:fs";
import type { FakePi } from "@pi-testkit/harness";
import { printValue } from "../core/data.ts";
import type { Recorder } from "./recorder.ts";
import { ownExtensions } from "./state.ts";
import type { Subject } from "./subject.ts";

/** What has been described. A reload makes new objects, which are described again. */
const told = new WeakSet<object>();
const isNew = (value: object): boolean => !told.has(value) && Boolean(told.add(value));

/** The members that have a value, one a line. */
function linesOf(members: object, { plain }: Recorder): string {
	const given = Object.entries(members).filter(([, value]) => value !== undefined && typeof value !== "function");
	const print = (value: unknown): string => (typeof value === "string" ? value : printValue(value));
	return given.map(([name, value]) => `${name}: ${print(plain(value))}`).join("\n");
}

function readSkill(path: string): string | undefined {
	try {
		return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
	} catch {
		// An extension made it, in the instance's own files.
		return undefined;
	}
}

function resourcesOf({ agentSession }: FakePi, { shorten }: Subject): [string, object][] {
	const loader = agentSession.resourceLoader;
	const skills = loader.getSkills().skills.filter(({ filePath }) => shorten(filePath));
	const prompts = loader.getPrompts().prompts.filter(({ filePath }) => shorten(filePath));
	const themes = loader.getThemes().themes.filter(({ sourcePath }) => shorten(sourcePath));
	return [
		...skills.map(({ name, filePath }) => [`skill ${name}`, { name, text: readSkill(filePath) }]),
		...prompts.map(({ name, description, content }) => [`prompt template /${name}`, { name, description, content }]),
		...themes.map(({ name }) => [`theme ${name}`, { name }]),
	] as [string, object][];
}

function registrationsOf(pi: FakePi, subject: Subject): [string, object][] {
	return ownExtensions(pi, subject).flatMap(({ tools, commands, flags, shortcuts }) => [
		...[...tools].flatMap(([name, tool]) => {
			if (!isNew(tool)) return [];
			const { label, description, promptSnippet, promptGuidelines, parameters, exposure } = tool.definition;
			return [[`tool ${name}`, { name, label, description, promptSnippet, promptGuidelines, parameters, exposure }]];
		}),
		...Object.entries({ "command /": commands, "flag --": flags, "shortcut ": shortcuts }).flatMap(([kind, all]) =>
			[...all].flatMap(([name, one]) =>
				isNew(one) ? [[kind + name, { name, description: one.description, default: Object(one).default }]] : [],
			),
		),
	]) as [string, object][];
}

/** Adds what has been registered during the step, and what its new entries of the session say. */
export function noteDescribed(
	pi: FakePi,
	subject: Subject,
	entries: FakePi["session"]["entries"],
	recorder: Recorder,
): void {
	const { step, registered, entered } = recorder.outcome;
	const resources = step.type === "start" ? resourcesOf(pi, subject) : [];
	for (const [name, members] of [...registrationsOf(pi, subject), ...resources])
		registered[name] = linesOf(members, recorder);
	for (const entry of entries) {
		const { type, customType, content, display, summary, name, label, modelId, thinkingLevel, message } = Object(entry);
		const isUsers = message?.role === "user";
		if (type === "custom" || (message && !isUsers)) continue;
		const blocks: { text?: string }[] = [(isUsers ? message.content : content) ?? []].flat();
		const text = blocks.map((block) => block.text ?? (typeof block === "string" ? block : "[image]")).join("\n");
		const members = { summary, name, label, modelId, thinkingLevel, display };
		const kind = customType ? `message "${customType}"` : isUsers ? "user's message" : `entry ${type}`;
		entered.push({ kind, text: `${recorder.tidy(text)}\n${linesOf(members, recorder)}`.trim() });
	}
}
