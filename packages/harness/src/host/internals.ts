/**
 * The one file that reaches into Pi where it has no export. test/internals.test.ts fails when Pi moves any of it.
 * Pi's entry point has already imported most of these modules, so they cost nothing to load.
 */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { InlineExtension, KeybindingsManager, Theme } from "@earendil-works/pi-coding-agent";
import type { InstalledPackage } from "./locate.ts";

export interface PiInternals {
	/** The current theme. Pi has one for the whole process. */
	theme: Theme;
	getAvailableThemesWithPaths(): { name: string; path: string | undefined }[];
	getThemeByName(name: string): Theme | undefined;
	setRegisteredThemes(themes: Theme[]): void;
	setTheme(name: string): { success: boolean; error?: string };
	setThemeInstance(theme: Theme): void;
	stopThemeWatcher(): void;
	setThemeJsonValidator(validator: PiInternals["validateThemeJson"]): void;
	validateThemeJson(label: string, json: unknown): unknown;
	KeybindingsManager: { create(agentDir?: string): KeybindingsManager };
	BUILTIN_SLASH_COMMANDS: readonly { name: string; description: string }[];
	builtInExtensions: InlineExtension[];
}

const EXPORTS_BY_FILE: Record<string, (keyof PiInternals)[]> = {
	"modes/interactive/theme/theme.js": [
		"theme",
		"getAvailableThemesWithPaths",
		"getThemeByName",
		"setRegisteredThemes",
		"setTheme",
		"setThemeInstance",
		"stopThemeWatcher",
		"setThemeJsonValidator",
	],
	"modes/interactive/theme/theme-schema.js": ["validateThemeJson"],
	"core/keybindings.js": ["KeybindingsManager"],
	"core/slash-commands.js": ["BUILTIN_SLASH_COMMANDS"],
	"extensions/index.js": ["builtInExtensions"],
};

async function reach(pi: InstalledPackage, file: string, names: string[]): Promise<Record<string, unknown>> {
	const moved = (what: string, cause?: unknown): Error =>
		new Error(`This pi-testkit doesn't fit Pi ${pi.version}, which has no ${what}.\nUpdate pi-testkit.`, { cause });
	const url = pathToFileURL(join(pi.folder, "dist", file)).href;
	const module = await import(/* @vite-ignore */ url).catch((cause: unknown) => {
		throw moved(`dist/${file}`, cause);
	});
	const missing = names.find((name) => !(name in module));
	if (missing) throw moved(`${missing} in dist/${file}`);
	return Object.fromEntries(names.map((name) => [name, module[name]]));
}

export async function loadInternals(pi: InstalledPackage): Promise<PiInternals> {
	const parts = await Promise.all(Object.entries(EXPORTS_BY_FILE).map(([file, names]) => reach(pi, file, names)));
	return Object.assign({}, ...parts);
}

/** What Pi's loader gives an extension for each import that it maps: specifier to module. */
export async function loadHostModules(pi: InstalledPackage): Promise<Record<string, Record<string, unknown>>> {
	const { VIRTUAL_MODULES } = await reach(pi, "core/extensions/virtual-modules.js", ["VIRTUAL_MODULES"]);
	return VIRTUAL_MODULES as Record<string, Record<string, unknown>>;
}
