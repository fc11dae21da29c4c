import type * as Pi from "@earendil-works/pi-coding-agent";
import { isObserver } from "../extensions/loading.ts";
import type { Driver } from "../session/driver.ts";
import type { Diagnostic, Resources } from "./types.ts";

export function shortcutsOf(
	runner: Pi.ExtensionRunner,
	keybindings: Pi.KeybindingsManager,
): { shortcuts: Pi.ExtensionShortcut[]; diagnostics: Diagnostic[] } {
	// Only the terminal asks for shortcuts. Asked in a mode without a UI, Pi prints their conflicts.
	const quiet: Pi.ExtensionRunner = Object.create(runner, { hasUI: { value: () => true } });
	const shortcuts = [...quiet.getShortcuts(keybindings.getEffectiveConfig()).values()];
	return { shortcuts, diagnostics: quiet.getShortcutDiagnostics() };
}

export function createResources(driver: Driver, keybindings: () => Pi.KeybindingsManager): Resources {
	const runner = (): Pi.ExtensionRunner => driver.session.extensionRunner;
	const loader = (): Pi.ResourceLoader => driver.session.resourceLoader;
	return {
		get tools() {
			const active = driver.session.getActiveToolNames();
			return driver.session.getAllTools().map((tool) => ({ ...tool, active: active.includes(tool.name) }));
		},
		get commands() {
			const commands = runner().getRegisteredCommands();
			return commands.map(({ invocationName, description, sourceInfo }) => ({
				name: invocationName,
				description,
				sourceInfo,
			}));
		},
		get events() {
			const extensions = loader()
				.getExtensions()
				.extensions.filter(({ path }) => !isObserver(path));
			return extensions.flatMap(({ handlers, path }) =>
				[...handlers].flatMap(([name, listeners]) => (listeners.length > 0 ? { name, extensionPath: path } : [])),
			);
		},
		get flags() {
			const values = runner().getFlagValues();
			return [...runner().getFlags().values()].map((flag) => ({ ...flag, value: values.get(flag.name) }));
		},
		get shortcuts() {
			const { shortcuts } = shortcutsOf(runner(), keybindings());
			return shortcuts.map(({ shortcut, description, extensionPath }) => ({
				name: shortcut,
				description,
				extensionPath,
			}));
		},
		get skills() {
			return loader().getSkills().skills;
		},
		get prompts() {
			return loader().getPrompts().prompts;
		},
		get themes() {
			return loader().getThemes().themes;
		},
		get diagnostics() {
			const { warnings = [] } = loader().getExtensions();
			return [
				...driver.runtime.diagnostics.flatMap(({ type, message }) => (type === "info" ? [] : [{ type, message }])),
				...warnings.map(({ path, warning }) => ({ type: "warning" as const, message: warning, path })),
				...loader().getSkills().diagnostics,
				...loader().getPrompts().diagnostics,
				...loader().getThemes().diagnostics,
				...shortcutsOf(runner(), keybindings()).diagnostics,
			];
		},
	};
}
