import type { Terminal } from "@earendil-works/pi-tui";
import xterm from "@xterm/headless";
import { toAnsi } from "./ansi.ts";
import type { Keyboard, Size } from "./types.ts";

/** A terminal emulator, from both sides. */
export interface Screen {
	/** What Pi draws on. */
	readonly device: Terminal;
	send(input: string): void;
	resize(size: Size): void;
	text(ansi: boolean): string;
}

/** What happened to a screen: it was made, resized or written to. */
export type ScreenChange = { readonly opened: Size } | { readonly resized: Size } | { readonly output: string };

const ignore = (): void => {};

export function createScreen(
	{ columns, rows }: Size,
	keyboard: Keyboard,
	onChange: (change: ScreenChange) => void = ignore,
): Screen {
	onChange({ opened: { columns, rows } });
	const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: "off" });
	let listener: { onInput(input: string): void; onResize(): void } | undefined;

	function write(output: string): void {
		onChange({ output });
		// xterm parses on a timer, except for what follows a user's input.
		emulator.input("");
		emulator.write(output);
	}

	// Its replies to Pi's queries, without which start-up waits for a timeout.
	emulator.onData((reply) => reply && queueMicrotask(() => listener?.onInput(reply)));

	const device: Terminal = {
		start(onInput, onResize) {
			listener = { onInput, onResize };
		},
		stop() {
			listener = undefined;
		},
		get columns() {
			return emulator.cols;
		},
		get rows() {
			return emulator.rows;
		},
		kittyProtocolActive: keyboard === "kitty",
		write,
		moveBy: (lines) => write(lines === 0 ? "" : `\x1b[${Math.abs(lines)}${lines > 0 ? "B" : "A"}`),
		clearLine: () => write("\x1b[K"),
		clearFromCursor: () => write("\x1b[J"),
		clearScreen: () => write("\x1b[2J\x1b[H"),
		drainInput: async () => {},
		hideCursor: ignore,
		showCursor: ignore,
		setTitle: ignore,
		setProgress: ignore,
		setProgramStatus: ignore,
	};

	return {
		device,
		send: (input) => listener?.onInput(input),
		resize(size) {
			onChange({ resized: size });
			emulator.resize(size.columns, size.rows);
			listener?.onResize();
		},
		text(ansi) {
			const buffer = emulator.buffer.active;
			const lines = Array.from({ length: emulator.rows }, (_, y) => {
				const row = buffer.getLine(buffer.baseY + y);
				if (!row) return "";
				return (ansi ? toAnsi(row, emulator.cols) : row.translateToString(false, 0, emulator.cols)).trimEnd();
			});
			return lines.join("\n").trimEnd();
		},
	};
}
