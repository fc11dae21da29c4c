import type { AgentSession, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { AutocompleteProvider } from "@earendil-works/pi-tui";
import { patch } from "@pi-testkit/fs/internal";
import { currentExtension } from "../../core/origin/extension.ts";
import type { Completion } from "../../core/pi-types.ts";
import type { DrawingParts } from "../drawing/index.ts";
import { withOffscreen } from "../host/interactive-mode.ts";
import { type ConversationJudge, createConversationJudge } from "./conversation.ts";
import { blame, isRefused, type Suspect, suspectCall, suspectResult } from "./suspects.ts";
import { isUsualCall, isUsualCompletion } from "./usual.ts";

/**
 * Tries what extensions hand to Pi on Pi's own components, and reports a value that those crash on. It works in the same
 * way with and without a terminal, which never gets a value that was refused.
 */
export interface Judge extends ConversationJudge {
	/** `ui`, with the arguments of its calls judged. */
	ui(ui: ExtensionUIContext): ExtensionUIContext;
	/** A command's completions, or none if Pi would crash on them. */
	completions(items: Completion[] | null, command: string, giver: object, extension: string): Completion[] | null;
}

/** For the modes that draw nothing. */
export const NO_JUDGE: Judge = {
	ui: (ui) => ui,
	follow() {},
	execute: (_tool, args, through) => through.execute(...args),
	returned() {},
	completions: (items) => items,
};

interface JudgeOptions extends DrawingParts {
	session(): AgentSession;
	/** What the status line has now. */
	statuses(): Readonly<Record<string, string>>;
}

type Member = (...args: unknown[]) => unknown;

/**
 * Makes the call on a screen that is thrown away. What Pi throws at the caller is thrown on, and is the extension's to
 * catch. What it throws later, as it draws, is a fault.
 * @returns The promise of a dialog, which Pi may have rejected.
 */
function tryCall({ host, core, session, statuses }: JudgeOptions, method: string, args: unknown[]): unknown {
	const suspect = suspectCall(`ctx.ui.${method}`, args);
	return withOffscreen(host, session(), ({ ui, showWorking, draw }) => {
		for (const [key, text] of Object.entries(statuses())) ui.setStatus(key, text);
		const outcome = Reflect.get(ui, method)(...args);
		try {
			showWorking();
			draw();
		} catch (cause) {
			core.faults.raise(blame(host, session(), suspect, cause));
		}
		return outcome;
	});
}

/**
 * `items`, or none if Pi's editor would crash on listing one of them, or on taking it.
 * @param take By default, Pi's own provider takes it as a command's argument.
 */
function judgeCompletions<Items>(
	{ host, core, session }: JudgeOptions,
	items: Items,
	suspect: (item: unknown) => Suspect,
	take?: (item: Completion) => void,
): Items | Completion[] {
	const unusual = Array.isArray(items) ? [...items].filter((item) => !isUsualCompletion(item)) : [];
	if (unusual.length === 0) return items;
	return withOffscreen(host, session(), ({ showSuggestions, draw, completer }) => {
		for (const item of unusual) {
			try {
				showSuggestions({ items: [item], prefix: " " });
				draw();
				if (take) take(item);
				else completer().applyCompletion(["/command "], 0, "/command ".length, item, "");
			} catch (cause) {
				return isRefused(core, blame(host, session(), suspect(item), cause)) ? [] : items;
			}
		}
		return items;
	});
}

function judgeProvider(
	options: JudgeOptions,
	provider: AutocompleteProvider,
	extension?: string,
): AutocompleteProvider {
	const giver = provider?.getSuggestions;
	if (typeof giver !== "function" || !Object.isExtensible(provider)) return provider;
	const suspect = (value: unknown): Suspect => suspectResult({ from: { kind: "provider" }, value }, giver, extension);
	patch(provider, "getSuggestions", "values", async (real, args) => {
		const found = await real(...args);
		if (!found) return found;
		const [lines, line, column] = args;
		const take = (item: Completion): unknown => provider.applyCompletion([...lines], line, column, item, found.prefix);
		return { ...found, items: judgeCompletions(options, found.items, suspect, take) };
	});
	return provider;
}

function judgeUi(options: JudgeOptions, ui: ExtensionUIContext): ExtensionUIContext {
	const judged =
		(method: string, member: Member): Member =>
		(...args) => {
			const tried = isUsualCall(method, args) ? undefined : tryCall(options, method, args);
			// The trial's dialog never closes, so the race only passes on a rejection that it already has.
			return tried instanceof Promise ? Promise.race([tried, undefined]).then(() => member(...args)) : member(...args);
		};
	const addAutocompleteProvider: typeof ui.addAutocompleteProvider = (factory) => {
		const extension = currentExtension();
		ui.addAutocompleteProvider((inner) => judgeProvider(options, factory(inner), extension));
	};
	const members = Object.entries({ ...ui, addAutocompleteProvider });
	return Object.fromEntries(
		members.map(([name, member]) => [name, typeof member === "function" ? judged(name, member as Member) : member]),
	) as unknown as ExtensionUIContext;
}

export function createJudge(options: JudgeOptions): Judge {
	return {
		...createConversationJudge(options),
		ui: (ui) => judgeUi(options, ui),
		completions: (items, name, giver, extension) =>
			judgeCompletions(options, items, (value) =>
				suspectResult({ from: { kind: "completions", name }, value }, giver, extension),
			),
	};
}
