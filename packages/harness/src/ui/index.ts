import { setMaxListeners } from "node:events";
import type { AutocompleteProviderFactory, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { runInScope, type Scope } from "@pi-testkit/fs/internal";
import type { FaultLog } from "../faults/log.ts";
import type { Draw } from "../render/draw.ts";
import { type Answers, createAnswers } from "./answers.ts";
import { type DialogOptions, scriptDialogs } from "./dialogs.ts";
import { createUiRecorder, type UiRecorder } from "./recorder.ts";
import type { FakeUi } from "./types.ts";

export interface UiOptions {
	scope: Scope;
	faults: FaultLog;
	draw: Draw;
	screen: DialogOptions["screen"];
}

export interface Ui {
	readonly ui: FakeUi;
	readonly answers: Answers;
	readonly recorder: UiRecorder;
	/** What extensions have added to the editor's completions. */
	readonly completers: readonly AutocompleteProviderFactory[];
	/** A mode's own `ctx.ui`, with its dialogs scripted and its calls recorded. */
	script(base: ExtensionUIContext): ExtensionUIContext;
	/** Pi has loaded its extensions anew. */
	reloaded(): void;
	/** Dismisses the dialogs that are open. */
	close(): void;
}

export function createUi({ scope, faults, draw, screen }: UiOptions): Ui {
	const answers = createAnswers(faults.report);
	const recorder = createUiRecorder(draw);
	const completers: AutocompleteProviderFactory[] = [];
	const closing = new AbortController();
	setMaxListeners(0, closing.signal);

	return {
		answers,
		recorder,
		completers,
		ui: {
			answer: answers.answer,
			hold: answers.hold,
			calls: recorder.calls,
			notifications: recorder.notifications,
			get status() {
				return recorder.status;
			},
			get widgets() {
				return runInScope(scope, () => recorder.widgets);
			},
		},
		script: (base) =>
			recorder.record({
				...base,
				...scriptDialogs(base, { answers, faults, draw, screen, closing: closing.signal }),
				addAutocompleteProvider(factory) {
					if (screen !== "rpc") completers.push(factory);
					base.addAutocompleteProvider(factory);
				},
			}),
		reloaded() {
			completers.length = 0;
			// In RPC mode the client keeps what it was sent.
			if (screen !== "rpc") recorder.clearScreen();
		},
		close: () => closing.abort(),
	};
}
