/** How values and messages are shown, and what changed between two of them. */
import { inspect } from "node:util";
import { diffOf, type Hunk, type Section, type Step } from "@pi-testkit/trace";
import type { AgentMessage, AssistantMessage, Content as Blocks } from "../../core/pi-types.ts";
import { isPlainObject, sameData, sharedLength } from "../../core/values/snapshot.ts";

/** A step, without what follows from its place in the journal. */
export type Content = Omit<Step, "kind" | "depth" | "screen">;

export const countOf = (count: number, thing: string): string =>
	`${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

/** A body, an input or an output: as data if it is JSON, and not at all if it is empty. */
export function bodyOf(title: string, text: string, isCut = false): Section[] {
	if (!text) return [];
	try {
		if (/^\s*[{[]/.test(text)) return [{ title, data: JSON.parse(text) }];
	} catch {
		// Then it is text.
	}
	return [{ title, note: isCut ? "its first 64 KB" : undefined, text }];
}

/** In place of a model's streamed reply. A stream cuts a secret into pieces, none of which could be recognised. */
export const streamed = (title: string): Section => ({
	title,
	note: "a model's reply in pieces, which message_end has whole",
	parts: [],
});

/** What JSON escapes, and a reader would rather see as it is. */
const ESCAPED: Record<string, string> = { "\\n": "\n", "\\r": "\r", "\\t": "\t", "\\u001b": "\x1b" };

/** A value with one field a line, so that two of them can be compared. A text within it keeps its own lines. */
export function printValue(value: unknown): string {
	if (typeof value === "string") return value;
	try {
		return (JSON.stringify(value, undefined, 2) ?? "").replace(/\\(u001b|.)/g, (code) => ESCAPED[code] ?? code);
	} catch {
		return inspect(value, { compact: false, depth: 6 });
	}
}

function printBlock(block: Blocks[number] | AssistantMessage["content"][number]): string {
	if (block?.type === "text") return block.text;
	if (block?.type === "thinking") return `(thinking) ${block.thinking}`;
	if (block?.type === "image") return `(${block.mimeType}, ${String(block.data).length} characters of base64)`;
	return block?.type === "toolCall" ? `${block.name} ${printValue(block.arguments)}` : printValue(block);
}

/** What a model reads of a message. An extension may have made it, so it can have any shape. */
export function printContent(message: AgentMessage): string {
	const { content = message } = Object(message);
	return Array.isArray(content) ? content.map(printBlock).join("\n") : printValue(content);
}

export function printMessage(message: AgentMessage): string {
	const { role, toolName, customType, isError } = Object(message);
	return `── ${[role, toolName ?? customType, isError && "(error)"].filter(Boolean).join(" ")}\n${printContent(message)}`;
}

/** The difference of two lists. What they share at either end isn't printed, since a conversation can be long. */
export function diffOfLists<Item>(
	before: readonly Item[],
	after: readonly Item[],
	print: (item: Item) => string,
): Hunk[] {
	const start = sharedLength(before, after);
	const end = sharedLength(before.slice(start).reverse(), after.slice(start).reverse());
	const [old = "", now = ""] = [before, after].map((list) =>
		list
			.slice(start, list.length - end)
			.map((item) => print(item))
			.join("\n"),
	);
	return diffOf(old, now);
}

/** Whether a field is better shown by itself than as a part of its owner's JSON. */
const standsAlone = (value: unknown): boolean =>
	Array.isArray(value) || (typeof value === "string" && value.includes("\n"));

/** For the items of a list, by its name. A payload's messages are in a provider's format, and have other paths. */
const PRINTERS: Record<string, (item: never) => string> = { messages: printMessage, content: printBlock };

/** What differs between two values, as diffs that are titled with their paths. */
export function changesOf(path: string, before: unknown, after: unknown): Section[] {
	if (sameData(before, after)) return [];
	const titled = (diff: ReturnType<typeof diffOf>): Section[] => (diff.length > 0 ? [{ title: path, diff }] : []);
	if (Array.isArray(before) && Array.isArray(after))
		return titled(
			diffOfLists(before as never[], after as never[], PRINTERS[path.replace(/^message\./, "")] ?? printValue),
		);
	if (!isPlainObject(before) || !isPlainObject(after)) return titled(diffOf(printValue(before), printValue(after)));
	const alone = Object.keys(before).filter((key) => standsAlone(before[key]));
	const printRest = (fields: object): string =>
		printValue(Object.fromEntries(Object.entries(fields).filter(([key]) => !alone.includes(key))));
	return [
		...titled(diffOf(printRest(before), printRest(after))),
		...alone.flatMap((key) => changesOf(`${path}.${key}`, before[key], after[key])),
	];
}
