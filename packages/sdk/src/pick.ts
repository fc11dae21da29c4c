/** A list to choose from, in every mode. */
import { stripVTControlCharacters } from "node:util";
import { type ExtensionContext, getSelectListTheme, keyHint } from "@earendil-works/pi-coding-agent";
import { fuzzyFilter, Input, SelectList, truncateToWidth } from "@earendil-works/pi-tui";

export interface PickOptions<Item> {
	title: string;
	items: readonly Item[];
	/** Default: the item as text. */
	label?(item: Item): string;
	/** Shown beside the label where there is room, and searched too. */
	description?(item: Item): string;
	/** The result where nobody can be asked, as under `pi -p`. */
	withoutUI: NoInfer<Item> | undefined;
	/** Closes the list, as Escape does. */
	signal?: AbortSignal | undefined;
}

/** An item as it is shown. `value` is its index. */
interface Row {
	value: string;
	label: string;
	description: string;
}

const MAX_ROWS = 12;
const LIST_KEYS = ["up", "down", "pageUp", "pageDown", "confirm"] as const;

/** Resolves to the chosen item, or to `undefined` if the user closes the list or it has no item. */
export async function pick<Item>(ctx: ExtensionContext, options: PickOptions<Item>): Promise<Item | undefined> {
	const { items, label = String, description, signal } = options;
	if (signal?.aborted) return undefined;
	if (!ctx.hasUI) return options.withoutUI;
	if (items.length === 0) return undefined;

	const rows = items.map((item, index) => ({
		value: String(index),
		label: oneLine(label(item)) || " ",
		description: oneLine(description?.(item) ?? ""),
	}));
	// An RPC client has a UI, but can't show a component.
	return (ctx.mode === "tui" ? showList : showDialog)(ctx, options, rows);
}

async function showDialog<Item>(ctx: ExtensionContext, options: PickOptions<Item>, rows: Row[]) {
	// The client answers with a choice's text, so no two may be the same.
	const choices = new Map<string, Item | undefined>();
	for (const [index, { label, description }] of rows.entries()) {
		let text = description ? `${label} - ${description}` : label;
		while (choices.has(text)) text += ` (${index + 1})`;
		choices.set(text, options.items[index]);
	}
	const { title, signal } = options;
	const answer = await ctx.ui.select(oneLine(title), [...choices.keys()], signal && { signal });
	return answer === undefined ? undefined : choices.get(answer);
}

function showList<Item>(ctx: ExtensionContext, { title, items, signal }: PickOptions<Item>, rows: Row[]) {
	return ctx.ui.custom<Item | undefined>(
		(tui, theme, keybindings, done) => {
			const search = new Input();
			let matches = rows;
			let selected = 0;
			const close = (): void => done(undefined);
			signal?.addEventListener("abort", close);

			// The title, the search line and the position take three lines. Borders and a hint take three more, if there is room.
			const isRoomy = (): boolean => tui.terminal.rows >= 12;
			const visibleRows = (): number => Math.min(MAX_ROWS, rows.length, tui.terminal.rows - (isRoomy() ? 6 : 3));

			/** Pi's list has a fixed height and items, so each key and frame gets a new one. */
			function list(width: number): SelectList {
				const layout = { minPrimaryColumnWidth: 1, maxPrimaryColumnWidth: Math.ceil(width * 0.7) };
				const component = new SelectList(matches, Math.max(1, visibleRows()), getSelectListTheme(), layout);
				component.setSelectedIndex(selected);
				component.onSelectionChange = (row) => {
					selected = matches.indexOf(row as Row);
				};
				component.onSelect = ({ value }) => done(items[Number(value)]);
				return component;
			}

			return {
				get focused() {
					return search.focused;
				},
				set focused(focused) {
					search.focused = focused;
				},
				render(width: number): string[] {
					const body = matches.length > 0 ? list(width).render(width) : [theme.fg("muted", "  No match")];
					const padding = Array(Math.max(0, visibleRows() + 1 - body.length)).fill("");
					const head = [theme.fg("accent", theme.bold(oneLine(title))), ...search.render(Math.max(width, 4))];
					const border = theme.fg("border", "─".repeat(width));
					const hint = `${keyHint("tui.select.confirm", "choose")}  ${keyHint("tui.select.cancel", "cancel")}`;
					const lines = isRoomy()
						? [border, ...head, ...body, ...padding, `${hint}  ${theme.fg("muted", "type to search")}`, border]
						: [...head, ...body.slice(0, Math.max(1, tui.terminal.rows - 2))].slice(-tui.terminal.rows);
					return lines.map((line) => truncateToWidth(line, width, "", true));
				},
				handleInput(data: string): void {
					const query = search.getValue();
					if (keybindings.matches(data, "tui.select.cancel")) close();
					else if (LIST_KEYS.some((key) => keybindings.matches(data, `tui.select.${key}`))) list(1).handleInput(data);
					else search.handleInput(data);
					if (search.getValue() !== query) {
						matches = fuzzyFilter(rows, search.getValue(), (row) => `${row.label} ${row.description}`);
						selected = 0;
					}
					tui.requestRender();
				},
				invalidate: () => search.invalidate(),
				dispose: () => signal?.removeEventListener("abort", close),
			};
		},
		// In the editor's place, the list would share the screen's height with widgets, and Pi would clip it.
		{ overlay: true, overlayOptions: { anchor: "bottom-left", width: "100%" } },
	);
}

/** An item's text may come from anywhere, and the terminal would obey its escape codes. */
function oneLine(text: string): string {
	return stripVTControlCharacters(text)
		.replace(/[\s\p{Cc}]+/gu, " ")
		.trim();
}
