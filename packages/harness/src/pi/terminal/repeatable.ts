/** Takes the clock and the machine out of what Pi draws. Each change holds only for an instance with a terminal. */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import { createScopeSlot, type Scope, withForwardSlashes } from "@pi-testkit/fs/internal";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { CONTRACT } from "../host/contract.ts";
import { steadyComponents, type ToolRenderers } from "../host/interactive-mode.ts";
import { loadLibrary } from "../host/internals.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";

const rewriters = createScopeSlot<(text: string) => string>("terminal");

const TRUE_COLOUR = 3;
const SHELLS = ["bash", "powershell"];

/** Writes the fake home as `~`, since its path is another on every run, and the rest of such a path as POSIX does. */
export function shortenHome({ home }: PiFs, text: string): string {
	const short = text.replaceAll(home, "~").replaceAll(withForwardSlashes(home), "~");
	return short.replace(/~\\\S*/g, withForwardSlashes);
}

/** A copy of messages to count tokens in, which doesn't depend on where Pi and the workspace are. */
export function withoutPaths<T>({ installed }: Host, { home }: PiFs, messages: T): T {
	const shorten = (text: string): string =>
		[home, installed.folder]
			.flatMap((path) => [path, withForwardSlashes(path)])
			.reduce((shortened, path) => shortened.replaceAll(path, "~"), text);
	// Not by way of JSON, since Pi holds what an extension gave it before it finds that it can't save it.
	function copy(value: unknown, parents: unknown[]): unknown {
		if (typeof value === "string") return shorten(value);
		if (parents.includes(value)) return value;
		const inner = (part: unknown): unknown => copy(part, [...parents, value]);
		if (Array.isArray(value)) return value.map(inner);
		if (!isPlainObject(value)) return value;
		return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
	}
	return copy(messages, []) as T;
}

/** Patches Pi's components for the process. It is safe to repeat. */
export async function makeComponentsRepeatable(host: Host): Promise<void> {
	const chalk = await loadLibrary<{ level: number }>(host.installed, "colours");
	// Pi loads these in the background, and colours code again when they come.
	await loadLibrary(host.installed, "grammars");
	// Paths are shortened before text is wrapped or cut, which would depend on their length.
	steadyComponents(host, rewriters.current);
	// Pi's chalk goes by the real stdout.
	for (const style of CONTRACT.members.terminal.Theme) {
		patchPi(host.pi.Theme.prototype, style, "repeatable", (real, [text]) => {
			const { level } = chalk;
			if (rewriters.current()) chalk.level = TRUE_COLOUR;
			try {
				return real(text);
			} finally {
				chalk.level = level;
			}
		});
	}
}

/** Turns those patches on for one instance. */
export function makeRepeatable(scope: Scope): void {
	rewriters.set(scope, (text) => shortenHome(scope.fs, text));
}

/** Until the model has reported its usage, Pi estimates it from the system prompt, which has paths in it. */
export function countWithoutPaths(host: Host, fs: PiFs, session: AgentSession): void {
	patchPi(session, "getContextUsage", "repeatable", (getUsage) => {
		const undo = patchPi(session.sessionManager, "buildSessionProjection", "repeatable", (project) =>
			withoutPaths(host, fs, project()),
		);
		try {
			return getUsage();
		} finally {
			undo();
		}
	});
}

/** The same renderers, for which a tool takes no time. */
export function withoutDurations(name: string, renderers: ToolRenderers | undefined): ToolRenderers | undefined {
	const renderResult = renderers?.renderResult;
	if (!renderResult) return renderers;
	return {
		...renderers,
		renderResult(result, options, theme, context) {
			// While they run, Pi's shells keep a clock of their own.
			if (SHELLS.includes(name) && context.state.startedAt) context.state.endedAt = context.state.startedAt;
			return renderResult(result, options, theme, { ...context, durationMs: context.durationMs && 0 });
		},
	};
}
