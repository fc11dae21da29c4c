/** The text blocks of a message or tool result, one a line. */
export function textOf(content: string | readonly { type: string; text?: string }[] | undefined): string {
	if (typeof content === "string") return content;
	return (content ?? []).flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

/** Whether `text` has this substring or matches this RegExp. Unlike `test`, `search` keeps no position between calls. */
export function contains(text: string, pattern: string | RegExp | undefined): boolean {
	return pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern ?? "");
}
