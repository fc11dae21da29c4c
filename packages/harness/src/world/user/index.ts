import { setMaxListeners } from "node:events";
import type { AutocompleteProviderFactory, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition, Work } from "../../core/index.ts";
import { show } from "../../core/values/text.ts";
import { type Answers, createAnswers } from "./answers.ts";
import { DIALOGS, type DialogOptions, scriptDialogs } from "./dialogs.ts";
import type { Draw } from "./recorder.ts";
import { createUiRecorder, type UiRecorder } from "./recorder.ts";
import { createStartUp } from "./start-up.ts";
import type { FakeUi, UiCall } from "./types.ts";

export interface UserOptions {
	draw: Draw;
	screen: DialogOptions["screen"];
	/** How many lines of a widget Pi's terminal shows. */
	widgetLines: number;
}

export interface User extends Fake, Pick<Answers, "answerWith"> {
	/** `pi.ui`. */
	readonly member: FakeUi;
	readonly recorder: UiRecorder;
	/** What extensions have added to the editor's completions. */
	readonly completers: readonly AutocompleteProviderFactory[];
	/** A mode's own `ctx.ui`, with its dialogs scripted and its calls recorded. */
	script(base: ExtensionUIContext): ExtensionUIContext;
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

function create(core: Core, { draw, screen, widgetLines }: UserOptions): User {
	const { scope, journal, faults } = core;
	const answers = createAnswers(faults);
	const startUp = createStartUp(core);
	const recorder = createUiRecorder(journal, draw, screen === "rpc" ? undefined : widgetLines);
	const completers: AutocompleteProviderFactory[] = [];
	const closing = new AbortController();
	setMaxListeners(0, closing.signal);

	return {
		busy: () => recorder.calls.filter(isOpenDialog).map(describeDialog),
		answerWith: answers.answerWith,
		clearScript: answers.clear,
		reportLeftovers: answers.reportUnused,
		recorder,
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
		script: (base) =>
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
