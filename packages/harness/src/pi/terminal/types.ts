import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** One of Pi's key names, such as `"down"`, `"ctrl+o"` or `"escape"`, or a single character. */
export type Key = Parameters<ExtensionAPI["registerShortcut"]>[0] | (string & {});

/**
 * Pi's own interactive UI on a headless terminal. It needs `createFakePi({ terminal: true })`.
 * An action resolves when what it set off has ended, or waits for the test at a dialog or a step of the script.
 */
export interface FakeTerminal {
	/** Types the text a character at a time. A line break is Enter. */
	type(text: string): Promise<void>;
	/** Presses each key in turn. */
	press(...keys: Key[]): Promise<void>;
	resize(columns: number, rows: number): Promise<void>;
	/** Waits until the screen shows this, for 3000 ms by default. If it never does, the error has the screen. */
	waitFor(wanted: string | RegExp, options?: { timeout?: number }): Promise<void>;
	/** The screen now, without trailing spaces. With `ansi` it keeps the colours. */
	text(options?: { ansi?: boolean }): string;
}

/** How keys are sent: as by xterm, or under the Kitty protocol, which Pi turns on wherever a terminal has it. */
export type Keyboard = "legacy" | "kitty";

export interface Size {
	columns: number;
	rows: number;
}
