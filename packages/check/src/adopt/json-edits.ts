/** Changes to the fields of a package.json that keep its layout. jsonc-parser's own `modify` lays out what it touches. */
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";

function nodeAt(text: string, ...path: string[]): Node | undefined {
	return findNodeAtLocation(parseTree(text) as Node, path);
}

const endOf = ({ offset, length }: Node): number => offset + length;

function splice(text: string, start: number, end: number, inserted = ""): string {
	return text.slice(0, start) + inserted + text.slice(end);
}

function spaceBefore(text: string, { offset }: Node): string {
	return text.slice(text.slice(0, offset).trimEnd().length, offset);
}

/** A member as this file writes one, with or without a space after the colon. */
function member(text: string, key: string, json: string): string {
	const value = nodeAt(text)?.children?.[0]?.children?.[1];
	return `${JSON.stringify(key)}:${value ? spaceBefore(text, value) : " "}${json}`;
}

/** Adds a last item to an object or array, set off as its siblings are. An empty one follows the file's top level. */
function addTo(text: string, parent: Node, item: string): string {
	const last = parent.children?.at(-1);
	if (last) {
		const isOnlyItem = parent.children?.length === 1 && /:\s/.test(text);
		return splice(text, endOf(last), endOf(last), `,${spaceBefore(text, last) || (isOnlyItem ? " " : "")}${item}`);
	}
	const before = parent.parent ? spaceBefore(text, parent.parent) : "";
	const isTall = parent.type === "object" && before.includes("\n");
	const indent = before.slice(before.lastIndexOf("\n") + 1);
	return splice(text, parent.offset + 1, endOf(parent) - 1, isTall ? before + indent + item + before : item);
}

function removeItem(text: string, item: Node): string {
	const parent = item.parent as Node;
	const siblings = parent.children ?? [];
	const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(item) + step]);
	if (next) return splice(text, item.offset, next.offset);
	if (previous) return splice(text, endOf(previous), endOf(item));
	// A field that has become empty goes too.
	return parent.parent ? removeItem(text, parent.parent) : "{}";
}

function withField(text: string, field: string, empty: "{}" | "[]"): string {
	return nodeAt(text, field) ? text : addTo(text, nodeAt(text) as Node, member(text, field, empty));
}

export function setMember(given: string, field: string, key: string, value: string): string {
	const text = withField(given, field, "{}");
	const [parent, old] = [nodeAt(text, field), nodeAt(text, field, key)];
	if (old) return splice(text, old.offset, endOf(old), JSON.stringify(value));
	return parent?.type === "object" ? addTo(text, parent, member(text, key, JSON.stringify(value))) : text;
}

export function appendItem(given: string, field: string, value: string): string {
	const text = withField(given, field, "[]");
	const list = nodeAt(text, field);
	if (list?.type !== "array" || list.children?.some((item) => item.value === value)) return text;
	return addTo(text, list, JSON.stringify(value));
}

/** Removes a member of an object, or an item of an array. */
export function removeFrom(text: string, field: string, name: string): string {
	const item = nodeAt(text, field)?.children?.find((one) => (one.children?.[0] ?? one).value === name);
	return item ? removeItem(text, item) : text;
}

export function renameMember(text: string, field: string, from: string, to: string): string {
	if (nodeAt(text, field, to)) return removeFrom(text, field, from);
	const key = nodeAt(text, field, from)?.parent?.children?.[0];
	return key ? splice(text, key.offset, endOf(key), JSON.stringify(to)) : text;
}
