import type { IBufferCell, IBufferLine } from "@xterm/headless";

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
export function toAnsi(row: IBufferLine, columns: number): string {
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
