/** Takes the clock and the machine out of what Pi draws. Each change holds only for an instance with a terminal. */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import type { Scope } from "@pi-testkit/fs/internal";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import { CONTRACT } from "../host/contract.ts";
import { steadyComponents, type ToolRenderers } from "../host/interactive-mode.ts";
import { loadLibrary } from "../host/internals.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";
import { shortenHome, withoutPaths } from "./paths.ts";

const rewriters = createScopeSlot<(text: string) => string>("terminal");

const TRUE_COLOUR = 3;
const SHELLS = ["bash", "powershell"];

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
