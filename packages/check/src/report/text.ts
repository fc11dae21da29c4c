/** What a terminal would act on: controls, line separators and changes of writing direction. */
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** GitHub's runner obeys `::name::` at the start of a line, and `##[name]` anywhere. */
const COMMAND = /(?<=^\s*):(?=:)|#(?=#\[)/g;

const SHORT: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escaped(character: string): string {
	return SHORT[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line that a terminal or a CI log only shows. The escapes are JSON's. */
export function printable(text: string): string {
	return text.replace(ACTIVE, escaped).replace(COMMAND, escaped);
}

export function formatJson(value: unknown): string {
	return JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
}

export function counted(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
