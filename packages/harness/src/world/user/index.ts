import { setMaxListeners } from "node:events";
import type { AutocompleteProviderFactory, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition, Work } from "../../core/index.ts";
import { show } from "../../core/values/text.ts";
import { type Answers, createAnswers } from "./answers.ts";
import { DIALOGS, type DialogOptions, scriptDialogs } from "./dialogs.ts";
import { createUiRecorder, type RecorderOptions } from "./recorder.ts";
import { createStartUp } from "./start-up.ts";
import type { FakeUi, UiCall } from "./types.ts";

export interface UserOptions extends RecorderOptions, Pick<DialogOptions, "screen"> {}

export interface User extends Fake, Pick<Answers, "answerWith"> {
	/** `pi.ui`. */
	readonly member: FakeUi;
	/** What extensions have added to the editor's completions. */
	readonly completers: readonly AutocompleteProviderFactory[];
	/**
	 * A mode's own `ctx.ui`, with its dialogs scripted and its calls recorded.
	 * @param draw Draws the mode's screen.
	 */
	script(base: ExtensionUIContext, draw?: () => void): ExtensionUIContext;
	/** Runs the start-up of a mode, during which an RPC client can't answer. */
	startUp(work: () => Promise<void>): Promise<void>;
	/** Pi has loaded its extensions anew. */
	reloaded(): void;
}

function isOpenDialog(call: UiCall): boolean {
	return DIALOGS.has(call.method) && !("result" in call);
}

function describeDialog({ method, args: [title] }: UiCall): Work {
	return { description: `the dialog ${method}(${typeof title === "string" ? show(title) : ""}), which has no answer` };
}

function create(core: Core, { screen, widgetLines, drawWidget }: UserOptions): User {
	const { scope, journal, faults } = core;
	const answers = createAnswers(faults);
	const startUp = createStartUp(core);
	const recorder = createUiRecorder(journal, { drawWidget, widgetLines: screen === "rpc" ? undefined : widgetLines });
	const completers: AutocompleteProviderFactory[] = [];
	const closing = new AbortController();
	setMaxListeners(0, closing.signal);

	return {
		busy: () => recorder.calls.filter(isOpenDialog).map(describeDialog),
		answerWith: answers.answerWith,
		clearScript: answers.clear,
		reportLeftovers: answers.reportUnused,
		completers,
		startUp: (work) => (screen === "rpc" ? startUp.run(work) : work()),
		member: {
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
		script: (base, draw) =>
			recorder.record({
				...base,
				...scriptDialogs(base, { answers, faults, draw, screen, closing: closing.signal, startUp }),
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
		// Open dialogs, and those that come later, are dismissed.
		leave: () => closing.abort(),
	};
}

/** The person at the keyboard: their queued answers, and a record of what they are shown. */
export const user: FakeDefinition<User, UserOptions> = { create };
