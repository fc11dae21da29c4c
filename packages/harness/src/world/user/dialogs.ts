import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import type { ExtensionUIContext, ExtensionUIDialogOptions } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import { ABANDONED } from "../../core/fault-log.ts";
import { placedAt } from "../../core/origin/function.ts";
import { nextTurn } from "../../core/timing.ts";
import type { Answers, OpenDialog, QueuedAnswer } from "./answers.ts";
import type { StartUp } from "./start-up.ts";
import type { DialogKind } from "./types.ts";

export type Dialogs = Pick<ExtensionUIContext, DialogKind>;

export const DIALOGS: ReadonlySet<string> = new Set<DialogKind>(["confirm", "select", "input", "editor", "custom"]);

export interface DialogOptions {
	answers: Answers;
	faults: FaultLog;
	draw?(): void;
	/** `terminal`: the test can press keys. `rpc`: there are no custom dialogs. */
	screen: "terminal" | "tui" | "rpc";
	/** Aborts when the instance is disposed, which dismisses what is still open. */
	closing: AbortSignal;
	startUp: StartUp;
}

interface Dialog<T> {
	kind: Exclude<DialogKind, "custom">;
	title: string;
	choices?: readonly string[];
	dismissed: T;
	example: unknown;
	options?: ExtensionUIDialogOptions;
	/** Shows it in the mode's own UI. */
	show(signal: AbortSignal): Promise<T>;
}

/** A handler of session_shutdown may open a few. An extension that asks until it gets an answer opens no end of them. */
const MAX_WHILE_CLOSING = 10;

const plain = (text: string): string => stripVTControlCharacters(String(text));

/** Lays the queued answers over the dialogs of a mode's own UI. */
export function scriptDialogs(
	base: Dialogs,
	{ answers, faults, draw, screen, closing, startUp }: DialogOptions,
): Dialogs {
	let openedWhileClosing = 0;

	function take(dialog: OpenDialog): QueuedAnswer | undefined {
		if (closing.aborted && ++openedWhileClosing > MAX_WHILE_CLOSING) throw ABANDONED;
		return answers.take(dialog);
	}

	/** Throws into the extension, since one that asks until it gets an answer would never end. */
	function unscripted(dialog: DialogKind, title?: string, example?: unknown): undefined {
		faults.raise({ code: "dialog-unscripted", dialog, title, example, queued: answers.describe() });
	}

	async function open<T>({ kind, title, choices, dismissed, example, options, show: display }: Dialog<T>): Promise<T> {
		// Pi shows no dialog whose signal has aborted.
		if (options?.signal?.aborted) return dismissed;
		const answer = take({ kind, title: plain(title), choices });
		const endings = [closing, ...(options?.signal ? [options.signal] : [])];
		if (answer?.held || (!answer && screen === "terminal")) return display(AbortSignal.any(endings));
		if (startUp.isDeaf()) {
			const heard = new AbortController();
			const shown = display(AbortSignal.any([...endings, heard.signal]));
			const isOpen = await startUp
				.outlast(shown, { kind, title: plain(title), timeout: options?.timeout })
				.finally(() => heard.abort());
			if (!isOpen) return dismissed;
		}
		if (answer) return (answer.value as T | undefined) ?? dismissed;
		return unscripted(kind, plain(title), example) ?? dismissed;
	}

	async function select(
		title: string,
		choices: string[],
		options?: ExtensionUIDialogOptions,
	): Promise<string | undefined> {
		const picked = await open<string | undefined>({
			kind: "select",
			choices: choices.map(plain),
			title,
			options,
			dismissed: undefined,
			example: plain(choices[0] ?? ""),
			show: (signal) => base.select(title, choices, { ...options, signal }),
		});
		const choice = choices.find((offered) => offered === picked || plain(offered) === picked);
		if (picked === undefined || choice !== undefined) return choice;
		faults.raise({
			code: "script-invalid",
			problem: "choice",
			title: plain(title),
			picked,
			choices: choices.map(plain),
		});
	}

	const custom: Dialogs["custom"] = async (factory, options) => {
		if (screen === "rpc") return base.custom(factory, options);
		const answer = take({ kind: "custom", title: "" });
		const closed = Promise.withResolvers<never>();
		let finished = false;
		// The component is built and drawn whatever the answer, so that its faults show. It may also close itself.
		const build: typeof factory = async (tui, theme, keybindings, done) => {
			const finish = (value: unknown): void => {
				finished = true;
				closing.removeEventListener("abort", dismiss);
				done(value as never);
			};
			const dismiss = (): void => finish(undefined);
			const component = await factory(tui, theme, keybindings, finish);
			if (closing.aborted) dismiss();
			if (!finished) closing.addEventListener("abort", dismiss);
			if (!answer && screen === "terminal") return component;
			void nextTurn().then(() => {
				if (finished) return;
				try {
					draw?.();
					if (!answer?.held) finish(answer ? answer.value : unscripted("custom"));
				} catch (fault) {
					closed.reject(fault);
					dismiss();
				}
			});
			return component;
		};
		const result = base.custom(placedAt(factory, build), options);
		return Promise.race([closed.promise, result]) as never;
	};

	return {
		select,
		custom,
		confirm: (title, message, options) =>
			open({
				kind: "confirm",
				title,
				options,
				dismissed: false,
				example: true,
				show: (signal) => base.confirm(title, message, { ...options, signal }),
			}),
		input: (title, placeholder, options) =>
			open<string | undefined>({
				kind: "input",
				title,
				options,
				dismissed: undefined,
				example: "text",
				show: (signal) => base.input(title, placeholder, { ...options, signal }),
			}),
		editor: (title, prefill) =>
			open<string | undefined>({
				kind: "editor",
				title,
				dismissed: undefined,
				example: "text",
				// Pi's editor takes no signal.
				show: (signal) => Promise.race([base.editor(title, prefill), once(signal, "abort").then(() => undefined)]),
			}),
	};
}
