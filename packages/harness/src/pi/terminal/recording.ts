/** The past screens of a terminal. Only Pi's output is kept, and it is drawn again when a trace is saved. */
import { createScreen, type Screen, type ScreenChange } from "./screen.ts";

/** `at` is the length that the journal had. */
export type Recording = readonly (ScreenChange & { readonly at: number })[];

export interface PastScreen {
	readonly columns: number;
	/** With colour codes. */
	readonly lines: readonly string[];
}

/** For each of these lengths of the journal, the last screen that there was before it grew longer. */
export function screensAt(recording: Recording, lengths: readonly number[]): Map<number, PastScreen | undefined> {
	const screens = new Map<number, PastScreen | undefined>();
	let screen: Screen | undefined;
	let shown: PastScreen | undefined;
	let next = 0;
	for (const length of lengths.toSorted((a, b) => a - b)) {
		const first = next;
		for (let change = recording[next]; change && change.at <= length; change = recording[++next]) {
			if ("opened" in change) screen = createScreen(change.opened, "legacy");
			else if ("resized" in change) screen?.resize(change.resized);
			else screen?.device.write(change.output);
		}
		if (screen && next > first) shown = { columns: screen.device.columns, lines: screen.text(true).split("\n") };
		screens.set(length, shown);
	}
	return screens;
}
