import type { Completion } from "../../core/pi-types.ts";
import { createOffscreen, withOffscreen } from "../../pi/host/interactive-mode.ts";
import { shortcutsOf } from "../../pi/resources/index.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Editor } from "../members/calls.ts";
import type { ActionOf, Definitions } from "./definition.ts";

/** Modifiers may come in any order. */
const spelling = (key: string): string => key.toLowerCase().split("+").sort().join("+");

function commandsOf({ driver }: Wiring): string[] {
	const { extensionRunner, promptTemplates, resourceLoader } = driver.session;
	return [
		...promptTemplates.map(({ name }) => name),
		...extensionRunner.getRegisteredCommands().map(({ invocationName }) => invocationName),
		...resourceLoader.getSkills().skills.map(({ name }) => `skill:${name}`),
	];
}

const isBuiltInCommand = ({ host }: Wiring, word: string): boolean =>
	host.internals.BUILTIN_SLASH_COMMANDS.some(({ name }) => `/${name}` === word);

/** Raises a fault unless the line starts with a command that Pi would run. */
export function checkCommand(line: string, wiring: Wiring): void {
	const [word = ""] = line.split(/\s/);
	const isBuiltIn = isBuiltInCommand(wiring, word);
	const known = commandsOf(wiring).map((name) => `/${name}`);
	if (known.includes(word) && !(isBuiltIn && wiring.mode === "tui")) return;
	wiring.core.faults.raise({ code: "not-found", thing: isBuiltIn ? "built-in command" : "command", name: word, known });
}

async function complete({ text }: ActionOf<"completions">, wiring: Wiring): Promise<Completion[]> {
	if (/^\/\S+\s/.test(text)) checkCommand(text, wiring);
	const base = withOffscreen(wiring.host, wiring.driver.session, ({ completer }) => completer());
	const provider = wiring.world.user.completers.reduce((inner, wrap) => wrap(inner), base);
	const lines = text.split("\n");
	const { signal } = new AbortController();
	const found = await provider.getSuggestions(lines, lines.length - 1, lines.at(-1)?.length ?? 0, { signal });
	const items = Array.isArray(found?.items) ? found.items : [];
	return /^\/\S*$/.test(text) ? items.filter(({ value }) => !isBuiltInCommand(wiring, `/${value}`)) : items;
}

/** Whether Pi's editor would run this line in the shell, and not send it to the model. */
export const isShellLine = (line: string, { mode }: Wiring): boolean => mode === "tui" && /^!(?!!?$)/.test(line.trim());

export async function runShellLine(line: string, { host, driver, terminal }: Wiring): Promise<void> {
	if (terminal) return terminal.submit(line);
	const offscreen = createOffscreen(host, () => driver.session);
	await offscreen.submit(line).finally(offscreen.dispose);
}

async function pressShortcut(
	{ key }: ActionOf<"shortcut">,
	{ mode, driver, core, keybindings }: Wiring,
): Promise<void> {
	if (mode !== "tui")
		return core.faults.raise({ code: "not-found", thing: "mode with shortcuts", name: mode, known: [] });
	const runner = driver.session.extensionRunner;
	const { shortcuts, diagnostics } = shortcutsOf(runner, keybindings());
	const found = shortcuts.find(({ shortcut }) => spelling(shortcut) === spelling(key));
	// Pi shows a shortcut's error and carries on. The kit's wrapper of the handler has already made it a fault.
	if (found) return void (await Promise.allSettled([found.handler(runner.createContext())]));
	const [known, piSays] = [shortcuts.map(({ shortcut }) => shortcut), diagnostics.map(({ message }) => message)];
	core.faults.raise({ code: "not-found", thing: "shortcut", name: key, known, piSays });
}

export const EDITOR_ACTIONS: Definitions<keyof Editor> = {
	completions: { call: ["completions", "text"], run: complete },
	shortcut: { call: ["shortcut", "key"], run: pressShortcut },
};
