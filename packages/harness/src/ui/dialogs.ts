import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import type { ExtensionUIContext, ExtensionUIDialogOptions } from "@earendil-works/pi-coding-agent";
import { nextTurn } from "../clock.ts";
import { ABANDONED } from "../extensions/errors.ts";
import { currentExtension, nameOf } from "../extensions/names.ts";
import type { FaultCode } from "../faults/error.ts";
import type { FaultLog } from "../faults/log.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Draw } from "../render/draw.ts";
import type { Answers, QueuedAnswer } from "./answers.ts";
import type { DialogKind } from "./types.ts";

export type Dialogs = Pick<ExtensionUIContext, DialogKind>;

export interface DialogOptions {
	answers: Answers;
	faults: FaultLog;
	draw: Draw;
	/** `terminal`: the test can press keys. `rpc`: there are no custom dialogs. */
	screen: "terminal" | "tui" | "rpc";
	/** Aborts when the instance is disposed, which dismisses what is still open. */
	closing: AbortSignal;
}

interface Dialog<T> {
	kind: Exclude<DialogKind, "custom">;
	title: string;
	dismissed: T;
	example: unknown;
	options?: ExtensionUIDialogOptions;
	/** Shows it in the mode's own UI. */
	show(signal: AbortSignal): Promise<T>;
}

const CUSTOM_REMEDY =
	'Queue its result before the call, pi.ui.answer("custom", value), or drive it with keys: createFakePi({ terminal: true })';

/** A handler of session_shutdown may open a few. An extension that asks until it gets an answer opens no end of them. */
const MAX_WHILE_CLOSING = 10;

const plain = (text: string): string => stripVTControlCharacters(String(text));

/** Lays the queued answers over the dialogs of a mode's own UI. */
export function scriptDialogs(base: Dialogs, { answers, faults, draw, screen, closing }: DialogOptions): Dialogs {
	let openedWhileClosing = 0;

	function take(kind: DialogKind, title: string): QueuedAnswer | undefined {
		if (closing.aborted && ++openedWhileClosing > MAX_WHILE_CLOSING) throw ABANDONED;
		return answers.take(kind, title);
	}

	/** Throws into the extension, since one that asks until it gets an answer would never end. */
	function fail<T>(code: FaultCode, message: string, dismissed: T): T {
		const extension = currentExtension();
		faults.raise(code, `${nameOf(extension)} opened ${message}`, { extension });
		return dismissed;
	}

	function unscripted<T>(call: string, remedy: string, dismissed: T): T {
		const queued = answers.describe();
		const instead = queued.length > 0 ? ` for it. Queued: ${queued.join(", ")}` : "";
		return fail("dialog-unscripted", `${call} and no answer is queued${instead}.\n${remedy}`, dismissed);
	}

	async function open<T>({ kind, title, dismissed, example, options, show: display }: Dialog<T>): Promise<T> {
		// Pi shows no dialog whose signal has aborted.
		if (options?.signal?.aborted) return dismissed;
		const answer = take(kind, plain(title));
		if (answer?.held || (!answer && screen === "terminal")) {
			return display(AbortSignal.any([closing, ...(options?.signal ? [options.signal] : [])]));
		}
		if (answer) return (answer.value as T | undefined) ?? dismissed;
		const remedy = `Queue one before the call: pi.ui.answer("${kind}", ${show(example)})`;
		return unscripted(`${kind}(${show(plain(title))})`, remedy, dismissed);
	}

	async function select(
		title: string,
		choices: string[],
		options?: ExtensionUIDialogOptions,
	): Promise<string | undefined> {
		const picked = await open<string | undefined>({
			kind: "select",
			title,
			options,
			dismissed: undefined,
			example: plain(choices[0] ?? ""),
			show: (signal) => base.select(title, choices, { ...options, signal }),
		});
		if (picked === undefined) return undefined;
		const offered = listOf(choices.map((choice) => show(plain(choice))));
		return (
			choices.find((choice) => choice === picked || plain(choice) === picked) ??
			fail(
				"script-invalid",
				`select(${show(plain(title))}), which doesn't offer ${show(picked)}.\nIt offers: ${offered}.`,
				undefined,
			)
		);
	}

	const custom: Dialogs["custom"] = async (factory, options) => {
		if (screen === "rpc") return base.custom(factory, options);
		const answer = take("custom", "");
		const closed = Promise.withResolvers<never>();
		let finished = false;
		// The component is built and drawn whatever the answer, so that its faults show. It may also close itself.
		const result = base.custom(async (tui, theme, keybindings, done) => {
			const finish = (value: unknown): void => {
				finished = true;
				closing.removeEventListener("abort", dismiss);
				done(value as never);
			};
			const dismiss = (): void => finish(undefined);
			const component = await factory(tui, theme, keybindings, finish);
			if (closing.aborted) dismiss();
			if (!finished) closing.addEventListener("abort", dismiss);
			if (screen !== "terminal") draw(component, tui.terminal.columns, "custom dialog");
			if (answer ? answer.held : screen === "terminal") return component;
			void nextTurn().then(() => {
				if (finished) return;
				if (screen === "terminal") tui.renderNow();
				try {
					finish(answer ? answer.value : unscripted("a custom dialog", CUSTOM_REMEDY, undefined));
				} catch (fault) {
					closed.reject(fault);
					dismiss();
				}
			});
			return component;
		}, options);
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
