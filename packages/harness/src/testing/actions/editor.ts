import type { AutocompleteProvider, SlashCommand } from "@earendil-works/pi-tui";
import type { Completion } from "../../core/pi-types.ts";
import { shortcutsOf } from "../../pi/resources/index.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Editor } from "../members/runs.ts";
import type { ActionOf, Definitions } from "./definition.ts";

/** Modifiers may come in any order. */
const spelling = (key: string): string => key.toLowerCase().split("+").sort().join("+");

function commandsOf({ driver }: Wiring): SlashCommand[] {
	const { extensionRunner, promptTemplates, resourceLoader } = driver.session;
	return [
		...promptTemplates.map(({ name, description, argumentHint }) => ({ name, description, argumentHint })),
		...extensionRunner.getRegisteredCommands().map(({ invocationName, description, getArgumentCompletions }) => ({
			name: invocationName,
			description,
			getArgumentCompletions,
		})),
		...resourceLoader.getSkills().skills.map(({ name, description }) => ({ name: `skill:${name}`, description })),
	];
}

/** Raises a fault unless the line starts with a command that Pi would run. */
export function checkCommand(line: string, wiring: Wiring): void {
	const [word = ""] = line.split(/\s/);
	const isBuiltIn = wiring.host.internals.BUILTIN_SLASH_COMMANDS.some(({ name }) => `/${name}` === word);
	const known = commandsOf(wiring).map(({ name }) => `/${name}`);
	if (known.includes(word) && !(isBuiltIn && wiring.mode === "tui")) return;
	wiring.core.faults.raise({ code: "not-found", thing: isBuiltIn ? "built-in command" : "command", name: word, known });
}

async function complete({ text }: ActionOf<"completions">, wiring: Wiring): Promise<Completion[]> {
	if (/^\/\S+\s/.test(text)) checkCommand(text, wiring);
	const base: AutocompleteProvider = new wiring.host.tui.CombinedAutocompleteProvider(
		commandsOf(wiring),
		wiring.driver.runtime.cwd,
	);
	const provider = wiring.world.user.completers.reduce((inner, wrap) => wrap(inner), base);
	const lines = text.split("\n");
	const { signal } = new AbortController();
	const found = await provider.getSuggestions(lines, lines.length - 1, lines.at(-1)?.length ?? 0, { signal });
	return found?.items ?? [];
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
