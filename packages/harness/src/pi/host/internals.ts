/** What the kit imports of Pi where that has no export. Pi has loaded most of it already, so it costs nothing. */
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
import { CONTRACT, misfit, type Packages, pathOf } from "./contract.ts";
import type { InstalledPackage } from "./locate.ts";

/** The checks that pi-ai's clients make of a tool's `constrainedSampling`. */
type Sampling = Pick<
	typeof import("@earendil-works/pi-ai/api/constrained-sampling"),
	"resolveJsonSchemaStrictSampling" | "resolveGrammarConstrainedSampling"
>;

export interface Expandable extends Container {
	setExpanded(expanded: boolean): void;
}

export interface PiInternals extends Sampling {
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

export type Module = Record<string, unknown>;
export type Importer = (url: string) => Promise<Module>;

export const importModule: Importer = (url) => import(/* @vite-ignore */ url);

async function importNames(
	pi: InstalledPackage,
	path: string,
	names: readonly string[],
	load: Importer,
): Promise<Module> {
	const url = pathToFileURL(path).href;
	const file = url.slice(url.lastIndexOf("dist/"));
	const module = await load(url).catch((cause: unknown) => {
		throw misfit(pi, file, cause);
	});
	const missing = names.find((name) => !(name in module));
	if (missing) throw misfit(pi, `${missing} in ${file}`);
	return Object.fromEntries(names.map((name) => [name, module[name]]));
}

type Imported = (typeof CONTRACT.imports)[keyof typeof CONTRACT.imports][number];

/** The result has only the names that the contract lists, so a name that is declared here alone doesn't compile. */
export async function loadInternals(packages: Packages, load: Importer): Promise<Pick<PiInternals, Imported>> {
	const imports = Object.entries(CONTRACT.imports).map(([file, names]) =>
		importNames(packages["pi-coding-agent"], pathOf(packages, file), names, load),
	);
	return Object.assign({}, ...(await Promise.all(imports)));
}

/** The default export of Pi's own copy of a library. */
export async function loadLibrary<T>(pi: InstalledPackage, library: keyof typeof CONTRACT.libraries): Promise<T> {
	const specifier = CONTRACT.libraries[library];
	try {
		return (await importModule(pathToFileURL(createRequire(pi.entry).resolve(specifier)).href)).default as T;
	} catch (cause) {
		throw misfit(pi, `dependency ${specifier}`, cause);
	}
}

/** What Pi's loader gives an extension for each import that it maps: specifier to module. */
export async function loadHostModules(pi: InstalledPackage): Promise<Record<string, Module>> {
	const path = join(pi.folder, CONTRACT.parsed.importMap);
	return (await importNames(pi, path, ["VIRTUAL_MODULES"], importModule)).VIRTUAL_MODULES as Record<string, Module>;
}
