// The joiners are left alone: emoji and several scripts are spelled with them.
const INVISIBLE = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

const ROW_LENGTH = 76;
const ROWS = new RegExp(`.{1,${ROW_LENGTH}}\\n?|\\n`, "gu");
const HEAD_ROWS = 6;
const TAIL_ROWS = 3;

/** Spells out the characters that could move the cursor, or hide or reorder what the user is approving. */
export function escapeLine(text: string): string {
	return text.replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** Escapes the text and, where it would push the dialog off a small screen, cuts its middle and says so. */
export function excerpt(text: string): string {
	const escaped = text.split(/\r?\n/).map(escapeLine).join("\n");
	const rows = escaped.match(ROWS) ?? [];
	if (rows.length <= HEAD_ROWS + TAIL_ROWS + 1) return escaped;

	const hidden = [...rows.slice(HEAD_ROWS, -TAIL_ROWS).join("")].length;
	const head = rows.slice(0, HEAD_ROWS).join("").trimEnd();
	return `${head}\n[${hidden} characters not shown]\n${rows.slice(-TAIL_ROWS).join("")}`;
}
