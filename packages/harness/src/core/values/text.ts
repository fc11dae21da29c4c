import { inspect } from "node:util";

/** A value as it would be written in a test, on one line and cut short. */
export function show(value: unknown): string {
	if (typeof value === "string") return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
	return inspect(value, { breakLength: Number.POSITIVE_INFINITY, depth: 2, maxStringLength: 80, maxArrayLength: 10 });
}

export function listOf(names: readonly string[]): string {
	return names.length > 0 ? names.join(", ") : "none";
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** The text blocks of a message or tool result, one a line. */
export function textOf(content: string | readonly { type: string; text?: string }[] | undefined): string {
	if (typeof content === "string") return content;
	return (content ?? []).flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

/** Whether `text` has this substring or matches this RegExp. Unlike `test`, `search` keeps no position between calls. */
export function contains(text: string, pattern: string | RegExp | undefined): boolean {
	return pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern ?? "");
}
