import type { ExtensionContext, KeybindingsManager } from "@earendil-works/pi-coding-agent";
import type { AutocompleteProvider, SlashCommand } from "@earendil-works/pi-tui";
import type { FaultLog } from "../faults/log.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Host } from "../host/load.ts";
import type { Completion } from "../pi-types.ts";
import { shortcutsOf } from "../resources/index.ts";
import type { Driver } from "../session/driver.ts";
import type { Ui } from "../ui/index.ts";
import type { Calls } from "./calls.ts";
import type { Editor } from "./types.ts";

export interface EditorOptions {
	host: Host;
	mode: ExtensionContext["mode"];
	driver: Driver;
	calls: Calls;
	ui: Ui;
	raise: FaultLog["raise"];
	keybindings(): KeybindingsManager;
}

/** Modifiers may come in any order. */
const spelling = (key: string): string => key.toLowerCase().split("+").sort().join("+");

export function createEditor(options: EditorOptions): Editor & { checkCommand(line: string): void } {
	const { host, mode, driver, calls, ui, raise, keybindings } = options;

	function commands(): SlashCommand[] {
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

	function checkCommand(line: string): void {
		const [word = ""] = line.split(/\s/);
		const isBuiltIn = host.internals.BUILTIN_SLASH_COMMANDS.some(({ name }) => `/${name}` === word);
		const names = commands().map(({ name }) => `/${name}`);
		if (names.includes(word) && !(isBuiltIn && mode === "tui")) return;
		raise(
			"not-found",
			isBuiltIn
				? `${word} is a command of Pi's terminal, where it comes before an extension's of that name.\n` +
						"Use pi.session, or type it with terminal: true. If it is yours, rename it."
				: `There is no command ${show(word)}.\nCommands: ${listOf(names)}.`,
		);
	}

	async function completions(text: string): Promise<Completion[]> {
		if (/^\/\S+\s/.test(text)) checkCommand(text);
		const base: AutocompleteProvider = new host.tui.CombinedAutocompleteProvider(commands(), driver.runtime.cwd);
		const provider = ui.completers.reduce((inner, wrap) => wrap(inner), base);
		const lines = text.split("\n");
		const { signal } = new AbortController();
		const found = await provider.getSuggestions(lines, lines.length - 1, lines.at(-1)?.length ?? 0, { signal });
		return found?.items ?? [];
	}

	async function shortcut(key: string): Promise<void> {
		if (mode !== "tui") return raise("not-found", `There are no shortcuts in ${mode} mode. Use mode: "tui".`);
		const runner = driver.session.extensionRunner;
		const { shortcuts, diagnostics } = shortcutsOf(runner, keybindings());
		const found = shortcuts.find(({ shortcut }) => spelling(shortcut) === spelling(key));
		// Pi shows a shortcut's error and carries on. The shortcut's watcher has made it a fault.
		if (found) return void (await Promise.allSettled([found.handler(runner.createContext())]));
		const problems = diagnostics.map(({ message }) => `\nPi says: ${message}`).join("");
		const keys = listOf(shortcuts.map(({ shortcut }) => shortcut));
		raise("not-found", `There is no shortcut ${show(key)}.\nShortcuts: ${keys}.${problems}`);
	}

	return {
		checkCommand,
		completions: (text) => calls.act(() => completions(text)),
		shortcut: (key) => calls.act(() => shortcut(key)),
	};
}
