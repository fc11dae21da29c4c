import type * as Pi from "@earendil-works/pi-coding-agent";

/** A problem that Pi found in a resource or in the settings, and went on from. */
export type Diagnostic = Pi.ResourceDiagnostic;

/** What Pi has loaded, as of now. */
export interface Resources {
	/** Built-in tools too. The model is offered the `active` ones. */
	readonly tools: readonly (Pi.ToolInfo & { active: boolean })[];
	/** The commands of extensions. `name` is what a person types, without the slash. */
	readonly commands: readonly Pick<Pi.RegisteredCommand, "name" | "description" | "sourceInfo">[];
	/** The events that are listened to, once for each extension, in the order in which the extensions run. */
	readonly events: readonly { name: string; extensionPath: string }[];
	readonly flags: readonly (Pi.ExtensionFlag & { value: boolean | string | undefined })[];
	/** Those that Pi accepted. `name` is the key. */
	readonly shortcuts: readonly (Pick<Pi.ExtensionShortcut, "description" | "extensionPath"> & { name: string })[];
	readonly skills: readonly Pi.Skill[];
	readonly prompts: readonly Pi.PromptTemplate[];
	/** Themes from files and packages, without Pi's own. */
	readonly themes: readonly Pi.Theme[];
	readonly diagnostics: readonly Diagnostic[];
}
