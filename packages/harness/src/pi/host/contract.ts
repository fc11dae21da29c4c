/**
 * All that the kit needs of Pi beyond calling its public API. A Pi that lacks any of it is refused by name, so nothing
 * fails in silence or at an extension's expense. Private names appear in this folder alone.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { KitError } from "../../core/kit-error.ts";
import type { PiPurpose } from "../../world/processes/rules.ts";
import type { InstalledPackage } from "./locate.ts";

export const CONTRACT = {
	/** What the kit imports although Pi's packages don't export it, by file. */
	imports: {
		"pi-coding-agent/dist/modes/interactive/theme/theme.js": [
			...["theme", "getAvailableThemesWithPaths", "getThemeByName", "setRegisteredThemes", "setTheme"],
			...["setThemeInstance", "setTerminalColors", "stopThemeWatcher", "onThemeChange", "setThemeJsonValidator"],
		] as const,
		"pi-coding-agent/dist/modes/interactive/theme/theme-schema.js": ["validateThemeJson"],
		"pi-coding-agent/dist/modes/interactive/components/custom-entry.js": ["CustomEntryComponent"],
		"pi-coding-agent/dist/core/tools/renderers/index.js": ["withBuiltInRenderers"],
		"pi-coding-agent/dist/core/keybindings.js": ["KeybindingsManager"],
		"pi-coding-agent/dist/core/auth-storage.js": ["AuthStorage"],
		"pi-coding-agent/dist/core/slash-commands.js": ["BUILTIN_SLASH_COMMANDS"],
		"pi-coding-agent/dist/extensions/index.js": ["builtInExtensions"],
		"pi-coding-agent/dist/core/usage-totals.js": ["createUsageTotals", "addUsageToTotals"],
		"pi-coding-agent/dist/core/system-prompt.js": ["buildSystemPrompt"],
		"pi-coding-agent/dist/core/extensions/loader.js": ["clearExtensionCache"],
		"pi-coding-agent/dist/core/extensions/runner.js": ["emitProjectTrustEvent"],
		"pi-coding-agent/dist/cli/project-trust.js": ["createProjectTrustContext"],
		"pi-coding-agent/dist/core/project-trust.js": ["resolveProjectTrusted"],
		"pi-coding-agent/dist/core/trust-manager.js": ["getProjectTrustOptions"],
		"pi-ai/dist/api/constrained-sampling.js": ["resolveJsonSchemaStrictSampling", "resolveGrammarConstrainedSampling"],
	},

	/** The files in which Pi starts programs for itself: a command line doesn't tell Pi's `git` from an extension's. */
	programs: {
		"pi-coding-agent/dist/utils/shell.js": "lookup",
		"pi-coding-agent/dist/utils/tools-manager.js": "lookup",
		"pi-coding-agent/dist/core/footer-data-provider.js": "lookup",
		"pi-tui/dist/autocomplete.js": "lookup",
		"pi-coding-agent/dist/core/tools/grep.js": "search",
		"pi-coding-agent/dist/core/tools/find.js": "search",
		"pi-coding-agent/dist/config.js": "optional",
		"pi-coding-agent/dist/utils/paths.js": "optional",
		"pi-coding-agent/dist/modes/interactive/interactive-mode.js": "optional",
		"pi-tui/dist/terminal-image.js": "optional",
		"pi-coding-agent/dist/core/package-manager.js": "packages",
		"pi-coding-agent/dist/utils/child-process.js": "passes on",
	} satisfies Record<string, PiPurpose | "passes on">,

	/** The files that `pi-files.ts` parses, for what Pi lists nowhere else. */
	parsed: {
		types: "dist/core/extensions/types.d.ts",
		importMap: "dist/core/extensions/virtual-modules.js",
	},

	/** Pi's own dependencies, whose state the terminal sets. */
	libraries: { colours: "chalk", grammars: "highlight.js/lib/index.js" },

	/**
	 * The members of Pi's classes that the kit patches, or uses although they are private. Each part is checked when it is
	 * first needed, so a change to Pi's screen stops no test that draws nothing.
	 */
	members: {
		core: {
			Agent: ["continue", "prepareRequest", "beforeToolCall", "finishTurn"],
			AgentSession: ["bindExtensions", "prompt", "sendCustomMessage", "subscribe", "compact"],
			DefaultResourceLoader: ["reload", "loadExtensionPaths"],
			ExtensionRunner: [
				...["emit", "emitBoundary", "emitContext", "emitInput", "emitBeforeAgentStart", "emitError", "emitToolCall"],
				...["createContext", "createCommandContext", "assertActive"],
			] as const,
			InteractiveMode: ["MAX_WIDGET_LINES"],
			ModelRuntime: [
				...["create", "refresh", "stream", "streamSimple", "getAuth"],
				...["registerProvider", "registerNativeProvider", "registerVirtualModel", "unregisterProvider"],
			] as const,
			SessionManager: ["_appendEntry"],
			SettingsManager: ["getCompactionSettings", "getRetrySettings"],
		},
		screen: {
			Editor: ["applyAutocompleteSuggestions"],
			InteractiveMode: [
				...["createExtensionUIContext", "createBaseAutocompleteProvider", "prefixAutocompleteDescription"],
				...["setupEditorSubmitHandler", "addMessageToChat", "renderer", "defaultEditor", "builtInHeader"],
				...["headerContainer", "chatContainer", "statusContainer", "editorContainer", "footerContainer"],
				...["widgetContainerAbove", "widgetContainerBelow"],
			] as const,
		},
		terminal: {
			AgentSession: ["getContextUsage", "navigateTree", "reload", "setModel", "cycleModel"],
			AgentSessionRuntime: ["newSession", "fork", "switchSession"],
			Editor: ["autocompleteDebounceTimer", "autocompleteRequestTask"],
			InteractiveMode: [
				...["init", "getUserInput", "getRegisteredToolDefinition", "applyRuntimeSettings", "registerSignalHandlers"],
				...["shutdown", "handleFatalRuntimeError", "handleCtrlZ", "handleClipboardPaste", "handleCopyCommand"],
				...["showManagedToolStatus", "fdPath"],
			] as const,
			Loader: ["updateDisplay", "currentFrame"],
			Markdown: ["render", "text"],
			SessionManager: ["buildSessionProjection"],
			Text: ["render", "text"],
			Theme: ["bold", "italic", "underline", "inverse", "strikethrough"],
			TruncatedText: ["render", "text"],
			TuiMainScreen: ["showOverlay", "renderRequested"],
		},
		/** Only speed depends on these, so a Pi that lacks one takes the plain path. */
		shortCut: { ModelRuntime: ["snapshot", "models", "updateModelSnapshot"] },
	},
} as const;

type Members = typeof CONTRACT.members;

export type ContractPart = keyof Members;

/** The listed members of one class, or by default of all. */
export type Member<Owner = string> = {
	[Part in ContractPart]: Extract<Members[Part][keyof Members[Part] & Owner], readonly string[]>[number];
}[ContractPart];

/** Pi's packages, by the names that the table's paths begin with. */
export type Packages = Readonly<Record<"pi-coding-agent" | "pi-ai" | "pi-tui", InstalledPackage>>;

/** A Pi to check: its version, and the exports of its packages. */
interface Checked {
	readonly installed: InstalledPackage;
	readonly pi: object;
	readonly tui: object;
	readonly agent: object;
}

/** The error for a Pi that lacks something which the kit needs. */
export function misfit({ version }: InstalledPackage, missing: string, cause?: unknown): KitError {
	const message = `This pi-testkit doesn't fit Pi ${version}, which has no ${missing}.\nUpdate pi-testkit.`;
	return new KitError(message, cause === undefined ? undefined : { cause });
}

/** Where one of the table's files is on the disk. */
export function pathOf(packages: Packages, file: string): string {
	const [name, ...inside] = file.split("/");
	return join(packages[name as keyof Packages].folder, ...inside);
}

export function checkPrograms(packages: Packages): void {
	const missing = Object.keys(CONTRACT.programs).find((file) => !existsSync(pathOf(packages, file)));
	if (missing) throw misfit(packages["pi-coding-agent"], missing);
}

/** A field exists only on instances, so the sign of one is that the class's own code uses it. */
function hasMember(type: unknown, name: string): boolean {
	if (typeof type !== "function" || !type.prototype) return false;
	if (name in type.prototype || name in type) return true;
	return new RegExp(`\\bthis\\.${name}\\b`).test(String(type)) || hasMember(Object.getPrototypeOf(type), name);
}

/** The first member of this part that Pi lacks, such as `InteractiveMode.addMessageToChat`. */
function findMissing({ pi, tui, agent }: Checked, part: ContractPart): string | undefined {
	for (const [owner, names] of Object.entries<readonly string[]>(CONTRACT.members[part])) {
		const type = Reflect.get(pi, owner) ?? Reflect.get(tui, owner) ?? Reflect.get(agent, owner);
		const missing = names.find((name) => !hasMember(type, name));
		if (missing) return `${owner}.${missing}`;
	}
}

const answers = new WeakMap<Checked, Map<ContractPart, string | undefined>>();

function missingFrom(host: Checked, part: ContractPart): string | undefined {
	const known = answers.get(host) ?? new Map<ContractPart, string | undefined>();
	if (!known.has(part)) answers.set(host, known.set(part, findMissing(host, part)));
	return known.get(part);
}

export const hasMembers = (host: Checked, part: ContractPart): boolean => !missingFrom(host, part);

export function checkMembers(host: Checked, ...parts: ContractPart[]): void {
	for (const part of parts) {
		const missing = missingFrom(host, part);
		if (missing) throw misfit(host.installed, missing);
	}
}
