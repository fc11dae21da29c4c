/** The text blocks of a message or tool result, one a line. */
export function textOf(content: string | readonly { type: string; text?: string }[] | undefined): string {
	if (typeof content === "string") return content;
	return (content ?? []).flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}
