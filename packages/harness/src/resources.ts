import type * as Pi from "@earendil-works/pi-coding-agent";
import type { Driver } from "./session/driver.ts";

/** A problem that Pi found in a resource or in the settings, and went on from. */
export type Diagnostic = Pi.ResourceDiagnostic;

/** What Pi has loaded, as of now. */
export interface Resources {
	/** Built-in tools too. The model is offered the `active` ones. */
	readonly tools: readonly (Pi.ToolInfo & { active: boolean })[];
	/** The commands of extensions. `name` is what a person types, without the slash. */
	readonly commands: readonly Pick<Pi.RegisteredCommand, "name" | "description" | "sourceInfo">[];
	readonly flags: readonly (Pi.ExtensionFlag & { value: boolean | string | undefined })[];
	/** Those that Pi accepted. `name` is the key. */
	readonly shortcuts: readonly (Pick<Pi.ExtensionShortcut, "description" | "extensionPath"> & { name: string })[];
	readonly skills: readonly Pi.Skill[];
	readonly prompts: readonly Pi.PromptTemplate[];
	/** Themes from files and packages, without Pi's own. */
	readonly themes: readonly Pi.Theme[];
	readonly diagnostics: readonly Diagnostic[];
}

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
