/** The terminal that Pi draws on: xterm, and its past screens. */
import type { Terminal } from "@earendil-works/pi-tui";
import xterm, { type IBufferCell, type IBufferLine } from "@xterm/headless";
import type { Keyboard, Size } from "./types.ts";

/** A terminal emulator, from both sides. */
export interface Emulator {
	/** What Pi draws on. */
	readonly device: Terminal;
	send(input: string): void;
	resize(size: Size): void;
	text(ansi: boolean): string;
}

/** What happened to an emulator: it was made, resized or written to. */
type Change = { readonly opened: Size } | { readonly resized: Size } | { readonly output: string };

const ATTRIBUTES = { isBold: 1, isDim: 2, isItalic: 3, isUnderline: 4, isInverse: 7, isStrikethrough: 9 } as const;

function colourCode(layer: 38 | 48, value: number, isRgb: boolean): string {
	return isRgb ? `${layer};2;${value >> 16};${(value >> 8) & 0xff};${value & 0xff}` : `${layer};5;${value}`;
}

function styleOf(cell: IBufferCell): string {
	const codes = Object.entries(ATTRIBUTES).flatMap(([has, code]) =>
		cell[has as keyof typeof ATTRIBUTES]() ? `${code}` : [],
	);
	if (!cell.isFgDefault()) codes.push(colourCode(38, cell.getFgColor(), cell.isFgRGB()));
	if (!cell.isBgDefault()) codes.push(colourCode(48, cell.getBgColor(), cell.isBgRGB()));
	return codes.join(";");
}

/** A row with its colours. Each stretch of one style sets all of it and resets it, so a row stands alone. */
function toAnsi(row: IBufferLine, columns: number): string {
	const stretches: { style: string; text: string }[] = [];
	for (let x = 0; x < columns; x++) {
		const cell = row.getCell(x);
		// The second half of a wide character has no width.
		if (!cell?.getWidth()) continue;
		const [style, text, last] = [styleOf(cell), cell.getChars() || " ", stretches.at(-1)];
		if (last?.style === style) last.text += text;
		else stretches.push({ style, text });
	}
	return stretches.map(({ style, text }) => (style ? `\x1b[${style}m${text}\x1b[0m` : text)).join("");
}

const ignore = (): void => {};

export function createEmulator(
	{ columns, rows }: Size,
	keyboard: Keyboard,
	onChange: (change: Change) => void = ignore,
): Emulator {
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

/**
 * Only Pi's output is kept, and it is drawn again when a trace is saved. `at` is the length that the journal had, and
 * `isLight` whether Pi's theme was for a light background.
 */
export type Recording = readonly (Change & { readonly at: number; readonly isLight: boolean })[];

export interface PastScreen {
	readonly columns: number;
	readonly height: number;
	readonly isLight: boolean;
	/** With colour codes. */
	readonly lines: readonly string[];
}

/** For each of these lengths of the journal, the last screen that there was before it grew longer. */
export function screensAt(recording: Recording, lengths: readonly number[]): Map<number, PastScreen | undefined> {
	const screens = new Map<number, PastScreen | undefined>();
	let emulator: Emulator | undefined;
	let shown: PastScreen | undefined;
	let next = 0;
	for (const length of lengths.toSorted((a, b) => a - b)) {
		const first = next;
		for (let change = recording[next]; change && change.at <= length; change = recording[++next]) {
			if ("opened" in change) emulator = createEmulator(change.opened, "legacy");
			else if ("resized" in change) emulator?.resize(change.resized);
			else emulator?.device.write(change.output);
		}
		if (emulator && next > first) {
			const { columns, rows: height } = emulator.device;
			shown = {
				columns,
				height,
				isLight: Boolean(recording[next - 1]?.isLight),
				lines: emulator.text(true).split("\n"),
			};
		}
		screens.set(length, shown);
	}
	return screens;
}
