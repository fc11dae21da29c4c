import { colouredOf } from "../format/spans.ts";
import type { Span } from "../format/trace.ts";

export type Child = Node | string | false | undefined;

/** Makes an element. A string child becomes a text node, so nothing in a trace is ever parsed as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
	tag: Tag,
	properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
	children: readonly Child[] | string = [],
): HTMLElementTagNameMap[Tag] {
	const given = typeof properties === "string" ? { className: properties } : properties;
	const element = Object.assign(document.createElement(tag), given);
	for (const child of typeof children === "string" ? [children] : children) if (child) element.append(child);
	return element;
}

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

export const count = (amount: number): string => amount.toLocaleString("en");

/** A `<details>` whose content is made when it is first opened. */
export function fold(summary: readonly Child[], content: () => Node, isOpen: boolean): HTMLDetailsElement {
	const details = h("details", { open: isOpen }, [h("summary", {}, summary)]);
	if (isOpen) details.append(content());
	else details.addEventListener("toggle", () => details.append(content()), { once: true });
	return details;
}

/** Draws the first `size` items, or as far as the first that is wanted, and a button that draws more. */
export function paged<Item>(
	items: readonly Item[],
	size: number,
	draw: (item: Item) => Node,
	isWanted: (item: Item) => boolean = () => false,
): Node[] {
	const shown = Math.max(size, items.findIndex((item) => isWanted(item)) + 1);
	const first = items.slice(0, shown).map((item) => draw(item));
	if (items.length <= shown) return first;
	const onclick = (): void => more.replaceWith(...paged(items.slice(shown), Math.max(size * 4, 300), draw));
	const more = h("button", { className: "more", onclick }, `Show more (${count(items.length - shown)} left)`);
	return [...first, more];
}

export function drawSpan({ text, color, background, styles = [], cells }: Span): HTMLElement {
	const span = h("span", classes("span", cells !== undefined && "cells", ...styles), text);
	for (const [name, value] of Object.entries({ color, background, cells }))
		if (value !== undefined) span.style.setProperty(`--${name}`, String(value));
	return span;
}

/** A text that may have colour codes. */
export const coloured = (text: string): Child[] => (text.includes("\x1b") ? colouredOf(text).map(drawSpan) : [text]);
