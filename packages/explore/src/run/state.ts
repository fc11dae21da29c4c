/** What is there once a step is over: on the screen, in the files, in the session and in Pi's registry. */
import { hash } from "node:crypto";
import type { Extension } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import type { FakePi } from "@pi-testkit/harness";
import { isRecord } from "../core/data.ts";
import type { Outcome, Registry } from "../core/run.ts";
import type { Recorder } from "./recorder.ts";
import type { Subject } from "./subject.ts";

export function ownExtensions(pi: FakePi, { isOwn }: Subject): Extension[] {
	return pi.agentSession.resourceLoader.getExtensions().extensions.filter(({ path }) => isOwn(path));
}

function asJson(value: unknown): unknown {
	try {
		return JSON.parse(JSON.stringify(value));
	} catch {
		// It has a cycle or a BigInt, which Pi fails on by itself.
		return {};
	}
}

/** A few of Pi's providers that speak OpenAI's chat format. */
function otherModels({ host: { ai } }: Subject): string[] {
	const firsts = ai.getProviders().flatMap((id) => ai.getModels(id)[0] ?? []);
	const plain = firsts.filter(({ api, baseUrl }) => api === "openai-completions" && /^https:[^{]+$/.test(baseUrl));
	return plain.slice(0, 6).map(({ provider, id }) => `${provider}/${id}`);
}

/** Adds what the package has registered by now. */
export function noteRegistered(registry: Registry, pi: FakePi, subject: Subject, outcome: Outcome): void {
	const add = (list: string[], items: Iterable<string>): void => {
		for (const item of items) if (!list.includes(item)) list.push(item);
	};
	for (const { tools, commands, flags, shortcuts, handlers } of ownExtensions(pi, subject)) {
		for (const [name, { definition }] of tools) {
			const { parameters, execute, exposure } = definition;
			if (typeof execute !== "function" || exposure === "hidden" || typeof name !== "string") continue;
			registry.tools[name] ??= {
				parameters: asJson(parameters),
				isDeferred: exposure === "deferred" || exposure === "codemode",
			};
		}
		for (const [name, { description }] of commands) registry.commands[name] ??= String(description ?? "");
		for (const [name, { type }] of flags) registry.flags[name] = type;
		const keys = [...shortcuts.keys()].filter((key) => !registry.shortcuts.includes(key));
		if (keys.length > 0 && outcome.step.type === "start")
			add(
				registry.shortcuts,
				keys.filter((key) => pi.resources.shortcuts.some(({ name }) => name === key)),
			);
		add(registry.events, handlers.keys());
	}
	outcome.handled = [...registry.events];
	if (outcome.step.type !== "start") return;
	const { modelRuntime, model } = pi.agentSession;
	const ids = modelRuntime.getRegisteredProviderIds().filter((id) => id !== model?.provider && id !== "scripted");
	add(
		registry.models,
		ids.flatMap((id) =>
			modelRuntime
				.getModels(id)
				.slice(0, 1)
				.map((one) => `${id}/${one.id}`),
		),
	);
	if (registry.events.some((event) => event.startsWith("before_provider")))
		add(registry.otherModels, otherModels(subject));
}

function hasMoreThanJson(value: unknown, depth = 8): boolean {
	if (value instanceof Map || value instanceof Set || value instanceof Date) return true;
	return (
		depth > 0 &&
		(isRecord(value) || Array.isArray(value)) &&
		Object.values(value).some((part) => hasMoreThanJson(part, depth - 1))
	);
}

export function noteSaved(entries: FakePi["session"]["entries"], { outcome, plain }: Recorder): void {
	for (const entry of entries) {
		if (entry.type === "custom") outcome.saved.push({ type: entry.customType, data: plain(entry.data) });
		const kept =
			entry.type === "custom" ? entry.data : Object(entry.type === "message" ? entry.message : entry).details;
		outcome.isUnsavable ||= hasMoreThanJson(kept);
	}
}

/** The recorder has noted each changed path, and this puts the file's text in its place. */
export function noteFiles(fs: PiFs, { outcome: { written, renamed }, tidy, made }: Recorder): void {
	for (const [name, path] of Object.entries(written)) {
		try {
			const text = fs.read(String(path));
			// Bytes have no words to compare, and those that vary by themselves could not be told from the rest.
			const isBinary = text.includes("\0") && text.includes("\uFFFD");
			written[name] = isBinary ? `(binary, ${hash("sha1", text).slice(0, 12)})` : tidy(text);
		} catch {
			// A folder says nothing by itself, nor does a lock or a temp file that was made for a moment.
			if (fs.exists(String(path)) || made.has(String(path)) || renamed.some(({ from }) => from === path))
				delete written[name];
			else written[name] = undefined;
		}
	}
}

export function noteView(pi: FakePi, { outcome, tidy }: Recorder, components: Record<string, string>): void {
	const named = (kind: string, texts: object): string[][] =>
		Object.entries(texts).map(([key, text]) => [`${kind} "${key}"`, tidy([text].flat().join("\n"))]);
	const { resourceLoader } = pi.agentSession;
	outcome.view = {
		...Object.fromEntries([...named("status", pi.ui.status), ...named("widget", pi.ui.widgets)]),
		...components,
	};
	outcome.activeTools = pi.agentSession.getActiveToolNames();
	outcome.instructions = JSON.stringify([
		resourceLoader.getAgentsFiles().agentsFiles.map(({ content }) => content),
		resourceLoader.getAppendSystemPrompt(),
	]);
}
