/**
 * Pi's RPC mode reads its input only once start-up has ended, so no answer reaches a dialog before then. If start-up
 * waits for one, Pi exits without a word, or hangs.
 */
import type { Core } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { show } from "../../core/values/text.ts";

export interface StartUp {
	/** Runs the start-up, during which no answer is heard. */
	run(work: () => Promise<void>): Promise<void>;
	isDeaf(): boolean;
	/** Waits for the end of start-up. Resolves to false if the dialog closes first, by its timeout or its signal. */
	outlast(closed: Promise<unknown>, dialog: { kind: string; title: string; timeout?: number }): Promise<boolean>;
}

/** In milliseconds: how long a start-up that doesn't wait for its dialog may take over work that no fake knows of. */
const GRACE = 500;
/** How much time is let pass for a dialog with no timeout, in case a timer of the extension's closes it. */
const MAX_WAIT = 60_000;

export function createStartUp({ clock, idle, faults }: Core): StartUp {
	let starting: Promise<unknown> | undefined;

	return {
		isDeaf: () => starting !== undefined,
		run(work) {
			const ended = Promise.withResolvers<void>();
			starting = ended.promise;
			return work().finally(() => {
				starting = undefined;
				ended.resolve();
			});
		},
		async outlast(closed, { kind, title, timeout }) {
			let isOpen = true;
			const over = Promise.race([starting, closed.then(() => (isOpen = false))]);
			const isOver = (): boolean => !isOpen || !starting;
			if (!(await clock.endsWithin(GRACE, over))) await idle.advance(timeout || MAX_WAIT, isOver);
			if (isOver()) return isOpen;
			const extension = currentExtension();
			const running = extension ? [{ extension, callback: { kind: "handler", name: "session_start" } as const }] : [];
			faults.raise({ code: "hang", call: "Start-up", running, waits: [], dialog: `${kind}(${show(title)})` });
			return true;
		},
	};
}
