/** Any value, as a tree that unfolds. */
import { Opaque } from "../format/packed.ts";
import { coloured, count, fold, h, paged } from "./dom.ts";
import type { IsWanted } from "./search.ts";

const OPEN_DEPTH = 3;
const OPEN_SIZE = 12;
const LONG_TEXT = 400;
const PREVIEW = 90;

const isTree = (value: unknown): value is object =>
	typeof value === "object" && value !== null && !(value instanceof Opaque);

function drawLeaf(value: unknown): HTMLElement {
	if (value instanceof Opaque) return h("span", "opaque", value.description);
	if (typeof value !== "string") return h("span", "literal", String(value));
	return h("span", value.includes("\n") ? "string block" : "string", coloured(value));
}

function previewOf(value: object): string {
	if (Array.isArray(value)) return value.length === 1 ? "[1 item]" : `[${count(value.length)} items]`;
	const fields = Object.entries(value).map(([key, field]) =>
		typeof field === "object" ? key : `${key}: ${JSON.stringify(field).slice(0, PREVIEW)}`,
	);
	return `{ ${fields.join(", ").slice(0, PREVIEW)} }`;
}

function drawField(key: string, value: unknown, isWanted: IsWanted, depth: number): HTMLElement {
	const name = h("span", "key", key);
	if (typeof value === "string" && value.length > LONG_TEXT) {
		const ends = `${value.slice(0, PREVIEW / 2)} … ${value.slice(-PREVIEW / 2)}`.toWellFormed();
		const preview = h("span", "preview", coloured(`${count(value.length)} characters: ${ends}`));
		return fold([name, preview], () => h("span", "string block", coloured(value)), isWanted(value));
	}
	const size = isTree(value) ? Object.keys(value).length : 0;
	if (!isTree(value) || size === 0) return h("div", "field", [name, drawData(value, isWanted)]);
	const isOpen = (depth < OPEN_DEPTH && size <= OPEN_SIZE) || isWanted(value);
	return fold([name, h("span", "preview", previewOf(value))], () => drawData(value, isWanted, depth + 1), isOpen);
}

export function drawData(value: unknown, isWanted: IsWanted, depth = 0): HTMLElement {
	if (!isTree(value)) return drawLeaf(value);
	const fields = paged(
		Object.entries(value),
		100,
		([key, field]) => drawField(key, field, isWanted, depth),
		([, field]) => isWanted(field),
	);
	return fields.length > 0 ? h("div", "fields", fields) : h("span", "opaque", Array.isArray(value) ? "[]" : "{}");
}
