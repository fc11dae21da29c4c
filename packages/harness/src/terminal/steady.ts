/** Takes the clock and the machine out of what Pi draws. Each change holds only for an instance with a terminal. */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { createScopeSlot, processWide } from "@pi-testkit/fs/internal";
import { loadLibrary } from "../host/internals.ts";
import type { Host } from "../host/load.ts";
import type { ToolRenderers } from "../render/watch.ts";
import type { World } from "../world.ts";
import { shortenHome, withoutPaths } from "./paths.ts";

const worlds = createScopeSlot<World>("terminal");
const patched = processWide("terminal-classes", () => new WeakSet<object>());

const TEXT_STYLES = ["bold", "italic", "underline", "inverse", "strikethrough"];
const TRUE_COLOUR = 3;
const SHELLS = ["bash", "powershell"];

function onTerminal<Self>(
	{ prototype }: { prototype: object },
	method: string,
	around: (run: () => unknown, self: Self, world: World) => unknown,
): void {
	const real = Reflect.get(prototype, method);
	Reflect.set(prototype, method, function (this: Self, ...args: unknown[]) {
		const world = worlds.current();
		return world ? around(() => real.apply(this, args), this, world) : real.apply(this, args);
	});
}

/** Once for each Pi. */
export async function steadyComponents({ pi, tui, installed }: Host): Promise<void> {
	if (patched.has(pi)) return;
	const chalk = await loadLibrary<{ level: number }>(installed, "chalk");
	// Pi loads these grammars in the background, and colours code again when they come.
	await loadLibrary(installed, "highlight.js/lib/index.js");
	if (patched.has(pi)) return;
	patched.add(pi);
	onTerminal<{ currentFrame: number }>(tui.Loader, "updateDisplay", (run, spinner) => {
		spinner.currentFrame = 0;
		return run();
	});
	// Before the text is wrapped or cut, which would depend on the length of the path.
	for (const component of [tui.Text, tui.TruncatedText, tui.Markdown]) {
		onTerminal<{ text: unknown }>(component, "render", (run, self, { fs }) => {
			if (typeof self.text === "string") self.text = shortenHome(fs, self.text);
			return run();
		});
	}
	// Pi's chalk goes by the real stdout.
	for (const style of TEXT_STYLES) {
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

export function steadyInstance(world: World): void {
	worlds.set(world.scope, world);
}

/** Until the model has reported its usage, Pi estimates it from the system prompt, which has paths in it. */
export function steadyContextUsage({ host, fs }: World, session: AgentSession): void {
	const { sessionManager } = session;
	const getContextUsage = session.getContextUsage.bind(session);
	const project = sessionManager.buildSessionProjection.bind(sessionManager);
	session.getContextUsage = () => {
		sessionManager.buildSessionProjection = () => withoutPaths(host, fs, project());
		try {
			return getContextUsage();
		} finally {
			Reflect.deleteProperty(sessionManager, "buildSessionProjection");
		}
	};
}

/** The same renderers, for which a tool takes no time. */
export function steadyDurations(name: string, renderers: ToolRenderers | undefined): ToolRenderers | undefined {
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
