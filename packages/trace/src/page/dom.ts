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

/** Draws the first `size` items, and a button that draws more. */
export function paged<Item>(items: readonly Item[], size: number, draw: (item: Item) => Node): Node[] {
	const first = items.slice(0, size).map((item) => draw(item));
	if (items.length <= size) return first;
	const onclick = (): void => more.replaceWith(...paged(items.slice(size), size * 4, draw));
	const more = h("button", { className: "more", onclick }, `Show more (${count(items.length - size)} left)`);
	return [...first, more];
}
