import { wrapTextWithAnsi } from "@earendil-works/pi-tui";

// The joiners are left alone: emoji and several scripts are spelled with them.
const INVISIBLE = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

// Pi clips a dialog that is taller than the screen. This much text fits on one of 80 by 24.
const COLUMNS = 78;
const ROWS = 10;
const TAIL_ROWS = 3;

/** Spells out the characters that could move the cursor, or hide or reorder what the user is approving. */
export function escapeLine(text: string): string {
	return text.replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** Escapes the text and, where it is too tall for a dialog, cuts its middle and says so. */
export function excerpt(text: string): string {
	const escaped = text.split(/\r?\n/).map(escapeLine).join("\n");
	const rows = rowsOf(escaped);
	if (rows.length <= ROWS) return escaped;

	const head = rows.slice(0, ROWS - TAIL_ROWS - 1);
	const note = `[${rows.length - head.length - TAIL_ROWS} lines not shown]`;
	return [...head, note, ...rows.slice(-TAIL_ROWS)].join("\n");
}

/** Spreads the items over as few dialogs as will show them. */
export function paginate(items: string[]): string[] {
	const pages: string[] = [];
	for (const item of items.map(excerpt)) {
		const joined = `${pages.at(-1)}\n${item}`;
		if (pages.length > 0 && rowsOf(joined).length <= ROWS) pages[pages.length - 1] = joined;
		else pages.push(item);
	}
	return pages;
}

function rowsOf(text: string): string[] {
	return wrapTextWithAnsi(text.replaceAll("\t", "   "), COLUMNS);
}
