/** Takes the clock and the machine out of what Pi draws. Each change holds only for an instance with a terminal. */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import type { Scope } from "@pi-testkit/fs/internal";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { ToolRenderers } from "../drawing/watch.ts";
import { loadLibrary } from "../host/internals.ts";
import type { Host } from "../host/load.ts";
import { PATCHED_FOR_TERMINAL, patchPi } from "../host/patches.ts";
import { shortenHome, withoutPaths } from "./paths.ts";

const workspaces = createScopeSlot<PiFs>("terminal");

const TRUE_COLOUR = 3;
const SHELLS = ["bash", "powershell"];

function onTerminal<Self>(
	{ prototype }: { prototype: object },
	method: Parameters<typeof patchPi>[1],
	around: (run: () => unknown, self: Self, fs: PiFs) => unknown,
): void {
	patchPi(prototype, method, "repeatable", (real, args, self) => {
		const fs = workspaces.current();
		return fs ? around(() => real(...args), self as Self, fs) : real(...args);
	});
}

/** Patches Pi's components for the process. It is safe to repeat. */
export async function makeComponentsRepeatable({ pi, tui, installed }: Host): Promise<void> {
	const chalk = await loadLibrary<{ level: number }>(installed, "chalk");
	// Pi loads these grammars in the background, and colours code again when they come.
	await loadLibrary(installed, "highlight.js/lib/index.js");
	onTerminal<{ currentFrame: number }>(tui.Loader, "updateDisplay", (run, spinner) => {
		spinner.currentFrame = 0;
		return run();
	});
	// Before the text is wrapped or cut, which would depend on the length of the path.
	for (const component of [tui.Text, tui.TruncatedText, tui.Markdown]) {
		onTerminal<{ text: unknown }>(component, "render", (run, self, fs) => {
			if (typeof self.text === "string") self.text = shortenHome(fs, self.text);
			return run();
		});
	}
	// Pi's chalk goes by the real stdout.
	for (const style of PATCHED_FOR_TERMINAL.Theme) {
		onTerminal(pi.Theme, style, (run) => {
			const { level } = chalk;
			chalk.level = TRUE_COLOUR;
			try {
				return run();
			} finally {
				chalk.level = level;
			}
		});
	}
}

/** Turns those patches on for one instance. */
export function makeRepeatable(scope: Scope): void {
	workspaces.set(scope, scope.fs);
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
