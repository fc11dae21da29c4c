import type { FaultLog } from "../../core/fault-log.ts";
import { contains, listOf, show } from "../../core/values/text.ts";
import type { DialogFilter, DialogKind, FakeUi } from "./types.ts";

export interface QueuedAnswer extends DialogFilter {
	kind: DialogKind;
	/** Whether the dialog is to stay open instead. */
	held: boolean;
	value?: unknown;
}

export interface OpenDialog {
	kind: DialogKind;
	title: string;
	choices?: readonly string[];
}

export interface Answers extends Pick<FakeUi, "answer" | "hold"> {
	take(dialog: OpenDialog): QueuedAnswer | undefined;
	/** Answers the dialogs that nothing is queued for, until the result is called. */
	answerWith(answer: (dialog: OpenDialog) => unknown): () => void;
	/** The queue, as the test wrote it. */
	describe(): string[];
	reportUnused(): void;
	clear(): void;
}

const ANSWER_TYPES: Record<DialogKind, string | undefined> = {
	confirm: "boolean",
	select: "string",
	input: "string",
	editor: "string",
	custom: undefined,
};

function check({ kind, value, title }: QueuedAnswer): void {
	if (!Object.hasOwn(ANSWER_TYPES, kind)) {
		throw new TypeError(`${show(kind)} is not a kind of dialog. Kinds: ${listOf(Object.keys(ANSWER_TYPES))}.`);
	}
	const type = ANSWER_TYPES[kind];
	if (type && value !== undefined && typeof value !== type) {
		throw new TypeError(`The answer to ${kind} is a ${type}, or undefined to dismiss it, not ${show(value)}.`);
	}
	if (kind === "custom" && title !== undefined) throw new TypeError("A custom dialog has no title. Leave it out.");
}

function describe({ kind, held, value, title }: QueuedAnswer): string {
	const filter = title === undefined ? "" : `, { title: ${show(title)} }`;
	return held ? `hold("${kind}"${filter})` : `answer("${kind}", ${show(value)}${filter})`;
}

export function createAnswers(faults: FaultLog): Answers {
	const queue: QueuedAnswer[] = [];
	let fallback: ((dialog: OpenDialog) => unknown) | undefined;
	const add = (answer: QueuedAnswer): void => {
		check(answer);
		queue.push(answer);
	};
	return {
		answer: (kind, value, filter) => add({ kind, held: false, value, title: filter?.title }),
		hold: (kind, filter) => add({ kind, held: true, title: filter?.title }),
		answerWith(answer) {
			fallback = answer;
			return () => (fallback = undefined);
		},
		take(dialog) {
			const { kind, title } = dialog;
			const index = queue.findIndex((answer) => answer.kind === kind && contains(title, answer.title));
			return index < 0 ? fallback && { kind, held: false, value: fallback(dialog) } : queue.splice(index, 1)[0];
		},
		describe: () => queue.map(describe),
		reportUnused() {
			if (queue.length === 0) return;
			faults.report({ code: "script-unused", script: "answers", left: queue.splice(0).map(describe) });
		},
		clear: () => void queue.splice(0),
	};
}
