/**
 * What the kit uses of Pi where that has no export. A Pi that has moved any of it is refused as it loads.
 * Pi's entry point has already imported most of these modules, so they cost nothing to load.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { CredentialStore } from "@earendil-works/pi-ai";
import type {
	BuildSystemPromptOptions,
	CustomEntry,
	DefaultProjectTrust,
	EntryRenderer,
	ExtensionError,
	InlineExtension,
	KeybindingsManager,
	LoadExtensionsResult,
	ProjectTrustContext,
	ProjectTrustEvent,
	ProjectTrustEventResult,
	ProjectTrustStore,
	SettingsManager,
	Theme,
	ToolDefinition,
} from "@earendil-works/pi-coding-agent";
import type { Container } from "@earendil-works/pi-tui";
import type { InstalledPackage } from "./locate.ts";
import { misfit } from "./locate.ts";

export type Sampling = Pick<
	typeof import("@earendil-works/pi-ai/api/constrained-sampling"),
	"resolveJsonSchemaStrictSampling" | "resolveGrammarConstrainedSampling"
>;

export interface Expandable extends Container {
	setExpanded(expanded: boolean): void;
}

export interface PiInternals {
	/** The current theme. Pi has one for the whole process. */
	theme: Theme;
	getAvailableThemesWithPaths(): { name: string; path: string | undefined }[];
	getThemeByName(name: string): Theme | undefined;
	setRegisteredThemes(themes: Theme[]): void;
	setTheme(name: string): { success: boolean; error?: string };
	setThemeInstance(theme: Theme): void;
	setTerminalColors(colors: object): void;
	stopThemeWatcher(): void;
	onThemeChange(listener: () => void): void;
	withBuiltInRenderers(name: string, tool: ToolDefinition | undefined): ToolDefinition | undefined;
	CustomEntryComponent: new (entry: CustomEntry, renderer: EntryRenderer, outputPad: number) => Expandable;
	setThemeJsonValidator(validator: PiInternals["validateThemeJson"]): void;
	validateThemeJson(label: string, json: unknown): unknown;
	KeybindingsManager: { create(agentDir?: string): KeybindingsManager };
	AuthStorage: { create(authPath: string): CredentialStore };
	BUILTIN_SLASH_COMMANDS: readonly { name: string; description: string }[];
	builtInExtensions: InlineExtension[];
	buildSystemPrompt(options: BuildSystemPromptOptions): string;
	createUsageTotals(): object;
	addUsageToTotals(totals: object, usage: unknown): void;
	clearExtensionCache(): void;
	createProjectTrustContext(options: {
		cwd: string;
		mode: "interactive" | "print" | "json" | "rpc";
		settingsManager: SettingsManager;
		hasUI: boolean;
	}): ProjectTrustContext;
	getProjectTrustOptions(cwd: string): { label: string; trusted: boolean }[];
	resolveProjectTrusted(options: {
		cwd: string;
		trustStore: ProjectTrustStore;
		defaultProjectTrust: DefaultProjectTrust;
		extensionsResult: LoadExtensionsResult | undefined;
		projectTrustContext: ProjectTrustContext;
		onExtensionError(message: string): void;
	}): Promise<boolean>;
	emitProjectTrustEvent(
		extensions: LoadExtensionsResult,
		event: ProjectTrustEvent,
		ctx: ProjectTrustContext,
	): Promise<{ result?: ProjectTrustEventResult; errors: ExtensionError[] }>;
}

const EXPORTS_BY_FILE: Record<string, (keyof PiInternals)[]> = {
	"modes/interactive/theme/theme.js": [
		"theme",
		"getAvailableThemesWithPaths",
		"getThemeByName",
		"setRegisteredThemes",
		"setTheme",
		"setThemeInstance",
		"setTerminalColors",
		"stopThemeWatcher",
		"onThemeChange",
		"setThemeJsonValidator",
	],
	"modes/interactive/theme/theme-schema.js": ["validateThemeJson"],
	"modes/interactive/components/custom-entry.js": ["CustomEntryComponent"],
	"core/tools/renderers/index.js": ["withBuiltInRenderers"],
	"cli/project-trust.js": ["createProjectTrustContext"],
	"core/project-trust.js": ["resolveProjectTrusted"],
	"core/trust-manager.js": ["getProjectTrustOptions"],
	"core/keybindings.js": ["KeybindingsManager"],
	"core/auth-storage.js": ["AuthStorage"],
	"core/slash-commands.js": ["BUILTIN_SLASH_COMMANDS"],
	"extensions/index.js": ["builtInExtensions"],
	"core/usage-totals.js": ["createUsageTotals", "addUsageToTotals"],
	"core/system-prompt.js": ["buildSystemPrompt"],
	"core/extensions/loader.js": ["clearExtensionCache"],
	"core/extensions/runner.js": ["emitProjectTrustEvent"],
};

async function reach(pi: InstalledPackage, file: string, names: string[]): Promise<Record<string, unknown>> {
	const url = pathToFileURL(join(pi.folder, "dist", file)).href;
	const module = await import(/* @vite-ignore */ url).catch((cause: unknown) => {
		throw misfit(pi, `dist/${file}`, cause);
	});
	const missing = names.find((name) => !(name in module));
	if (missing) throw misfit(pi, `${missing} in dist/${file}`);
	return Object.fromEntries(names.map((name) => [name, module[name]]));
}

export async function loadInternals(pi: InstalledPackage): Promise<PiInternals> {
	const parts = await Promise.all(Object.entries(EXPORTS_BY_FILE).map(([file, names]) => reach(pi, file, names)));
	return Object.assign({}, ...parts);
}

/** The checks that pi-ai's clients make of a tool's `constrainedSampling`. */
export async function loadSampling(ai: InstalledPackage): Promise<Sampling> {
	const names = ["resolveJsonSchemaStrictSampling", "resolveGrammarConstrainedSampling"];
	return (await reach(ai, "api/constrained-sampling.js", names)) as Sampling;
}

/** The default export of Pi's own copy of a library. */
export async function loadLibrary<T>(pi: InstalledPackage, specifier: string): Promise<T> {
	const url = pathToFileURL(createRequire(pi.entry).resolve(specifier)).href;
	return (await import(/* @vite-ignore */ url)).default;
}

/** What Pi's loader gives an extension for each import that it maps: specifier to module. */
export async function loadHostModules(pi: InstalledPackage): Promise<Record<string, Record<string, unknown>>> {
	const { VIRTUAL_MODULES } = await reach(pi, "core/extensions/virtual-modules.js", ["VIRTUAL_MODULES"]);
	return VIRTUAL_MODULES as Record<string, Record<string, unknown>>;
}

/**
 * The same map without importing Pi: for each specifier, the one that stands for it when imported from `importer`.
 * Pi's loader keeps its table of files to itself.
 */
export function readImportMap(pi: InstalledPackage): { importer: string; targets: Map<string, string> } {
	const importer = join(pi.folder, "dist/core/extensions/virtual-modules.js");
	const source = readFileSync(importer, "utf8");
	const imported = new Map(
		Array.from(source.matchAll(/^import \* as (\w+) from "(.+)";/gm), ([, name, from]) => [name, from]),
	);
	const entries = source.matchAll(/^\s+"?([^\s":]+)"?: (\w+),/gm);
	return {
		importer,
		targets: new Map(Array.from(entries, ([, key, name]) => [key as string, imported.get(name) as string])),
	};
}

/** The names that `pi.on` has an overload for. Pi lists its events nowhere but in its types. */
export function readEventNames(pi: InstalledPackage): string[] {
	const types = readFileSync(join(pi.folder, "dist/core/extensions/types.d.ts"), "utf8");
	return Array.from(types.matchAll(/\bon\(\s*event: "(\w+)"/g), ([, name]) => name as string);
}
