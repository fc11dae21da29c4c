/** Draws the result of `terminal.text({ ansi: true })` as a window. Every character is taken to be one column wide. */

const CELL = { width: 9, height: 20 };
const FONT = { size: 15, baseline: 15, family: "DejaVu Sans Mono, Menlo, Consolas, monospace" };
const MARGIN = 16;
const TITLE_BAR = 36;
const COLOURS = { background: "#18181e", titleBar: "#26262e", text: "#d4d4d4", title: "#9a9aa6" };

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with one
const STRETCH = /\x1b\[([\d;]+)m([^\x1b]*)\x1b\[0m|[^\x1b]+/g;
const CODE = /([34]8);2;(\d+);(\d+);(\d+)|[34]8;5;\d+|\d+/g;

const ATTRIBUTES: Record<string, string> = { 1: ' font-weight="bold"', 2: ' opacity="0.6"', 3: ' font-style="italic"' };

const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function readStyle(codes: string): { colour: string; background: string | undefined; attributes: string } {
	const colours: Record<string, string> = {};
	let attributes = "";
	for (const [code, layer, red, green, blue] of codes.matchAll(CODE)) {
		if (layer) colours[layer] = `rgb(${red},${green},${blue})`;
		else attributes += ATTRIBUTES[code] ?? "";
	}
	return { colour: colours[38] ?? COLOURS.text, background: colours[48], attributes };
}

function drawStretch(text: string, codes: string, column: number, row: number): string[] {
	const { colour, background, attributes } = readStyle(codes);
	const [x, y, width] = [column * CELL.width, row * CELL.height, text.length * CELL.width];
	const shapes = background
		? [`<rect x="${x}" y="${y}" width="${width}" height="${CELL.height}" fill="${background}"/>`]
		: [];
	// In many fonts a row of these has gaps.
	if (/^─+$/.test(text))
		return [...shapes, `<path d="M${x} ${y + CELL.height / 2 + 0.5}h${width}" stroke="${colour}"/>`];
	// Each word has a place and a length of its own, so the columns line up whatever the reader's font.
	for (const { 0: word, index } of text.matchAll(/\S+/g)) {
		const place = `x="${x + index * CELL.width}" y="${y + FONT.baseline}" textLength="${word.length * CELL.width}"`;
		shapes.push(`<text ${place} fill="${colour}"${attributes}>${escapeXml(word)}</text>`);
	}
	return shapes;
}

function drawRow(line: string, row: number): string[] {
	let column = 0;
	return [...line.matchAll(STRETCH)].flatMap(([whole, codes = "", text = whole]) => {
		const shapes = drawStretch(text, codes, column, row);
		column += text.length;
		return shapes;
	});
}

export function toSvg(screen: string, { columns, rows }: { columns: number; rows: number }, title: string): string {
	const width = columns * CELL.width + 2 * MARGIN;
	const height = TITLE_BAR + rows * CELL.height + 2 * MARGIN;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT.family}" font-size="${FONT.size}" role="img">`,
		`<title>${escapeXml(title)}</title>`,
		`<rect width="${width}" height="${height}" rx="8" fill="${COLOURS.background}"/>`,
		`<path d="M0 ${TITLE_BAR}V8a8 8 0 0 1 8-8h${width - 16}a8 8 0 0 1 8 8V${TITLE_BAR}z" fill="${COLOURS.titleBar}"/>`,
		`<text x="${width / 2}" y="23" font-size="13" text-anchor="middle" fill="${COLOURS.title}">${escapeXml(title)}</text>`,
		`<g transform="translate(${MARGIN} ${TITLE_BAR + MARGIN})" shape-rendering="crispEdges">`,
		...screen.split("\n").flatMap(drawRow),
		"</g>",
		"</svg>",
		"",
	].join("\n");
}
