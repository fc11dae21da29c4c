/**
 * Every method of Pi's that the kit patches. `patchPi` takes no other, and a Pi that lacks one is refused as it loads,
 * so a patch can't fail in silence.
 */
import { type Around, patch } from "@pi-testkit/fs/internal";
import { type InstalledPackage, misfit } from "./locate.ts";

/** By the class that Pi or pi-tui exports. */
export const PATCHED = {
	AgentSession: ["bindExtensions", "prompt", "sendCustomMessage", "subscribe", "compact"],
	DefaultResourceLoader: ["reload", "loadExtensionPaths"],
	ExtensionRunner: [
		"emit",
		"emitBoundary",
		"emitContext",
		"emitInput",
		"emitBeforeAgentStart",
		"createContext",
		"createCommandContext",
		"assertActive",
	],
	ModelRuntime: [
		"refresh",
		"registerProvider",
		"registerNativeProvider",
		"registerVirtualModel",
		"unregisterProvider",
		"stream",
		"streamSimple",
		"getAuth",
	],
	SessionManager: ["_appendEntry"],
	SettingsManager: ["getCompactionSettings", "getRetrySettings"],
} as const;

/** These are checked when the first terminal is made, since tests without one don't depend on them. */
export const PATCHED_FOR_TERMINAL = {
	AgentSession: ["getContextUsage", "navigateTree", "reload", "setModel", "cycleModel"],
	AgentSessionRuntime: ["newSession", "fork", "switchSession"],
	SessionManager: ["buildSessionProjection"],
	InteractiveMode: [
		...["init", "getUserInput", "createExtensionUIContext", "getRegisteredToolDefinition", "setupEditorSubmitHandler"],
		...["applyRuntimeSettings", "registerSignalHandlers", "showManagedToolStatus", "shutdown"],
		...["handleFatalRuntimeError", "handleCtrlZ", "handleClipboardPaste", "handleCopyCommand"],
	] as const,
	Theme: ["bold", "italic", "underline", "inverse", "strikethrough"],
	TuiMainScreen: ["showOverlay"],
	Loader: ["updateDisplay"],
	Text: ["render"],
	TruncatedText: ["render"],
	Markdown: ["render"],
} as const;

/** These are checked when the first child Pi is scripted. */
export const PATCHED_FOR_SUBAGENTS = {
	ExtensionRunner: ["emitError", "emitToolCall"],
	ModelRuntime: ["create"],
} as const;

type MethodsOf<Table extends Record<string, readonly string[]>> = Table[keyof Table][number];

/** The agent's class has no export, so `patch` checks these when it is first asked to. */
type AgentMethod = "continue" | "prepareRequest" | "beforeToolCall" | "finishTurn";

type PatchedMethod =
	| MethodsOf<typeof PATCHED>
	| MethodsOf<typeof PATCHED_FOR_TERMINAL>
	| MethodsOf<typeof PATCHED_FOR_SUBAGENTS>
	| AgentMethod;

export const patchPi: <Owner extends object, Name extends PatchedMethod>(
	owner: Owner,
	name: Name,
	purpose: string,
	around: Around<Owner, Name>,
) => () => void = patch;

export function checkPatches(
	{ installed, pi, tui }: { installed: InstalledPackage; pi: object; tui: object },
	table: Record<string, readonly string[]>,
): void {
	for (const [owner, methods] of Object.entries(table)) {
		const type = Reflect.get(pi, owner) ?? Reflect.get(tui, owner);
		const missing = methods.find((method) => typeof (type?.prototype[method] ?? type?.[method]) !== "function");
		if (missing) throw misfit(installed, `${owner}.${missing}`);
	}
}
