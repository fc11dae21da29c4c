import type { Row, Unpack } from "../format/packed.ts";
import type { Kind } from "../format/trace.ts";
import { createSearch } from "./search.ts";

/** What can be switched off in the timeline. */
export type Group = Kind | "routine";

export const groupOf = (row: Row): Group => (row.isRoutine ? "routine" : row.kind);

/** What the reader has chosen. Steps are named by their index in `rows`. */
export interface View {
	readonly selected: number;
	readonly query: string;
	readonly hidden: ReadonlySet<Group>;
	readonly collapsed: ReadonlySet<number>;
}

export interface State {
	readonly rows: readonly Row[];
	readonly view: View;
	/** The steps that match the query, shown or not. */
	readonly found: readonly number[];
	/** The steps in the timeline. */
	readonly shown: readonly number[];
	hasChildren(step: number): boolean;
	parentOf(step: number): number | undefined;
	update(change: Partial<View>): void;
	/** Selects a step, and undoes whatever hides it. */
	reveal(step: number): void;
	/** Calls `listener` now, and after each change. */
	subscribe(listener: () => void): void;
}

/** A copy of `set`, with or without `item`. */
export function toggled<Item>(set: ReadonlySet<Item>, item: Item, isIn = !set.has(item)): Set<Item> {
	return new Set(isIn ? [...set, item] : [...set].filter((other) => other !== item));
}

export function createState(rows: readonly Row[], unpack: Unpack): State {
	const listeners: (() => void)[] = [];
	const search = createSearch(rows, unpack);
	const rowAt = (step: number): Row => rows[step] as Row;
	const latestAtDepth: number[] = [];
	const parents = rows.map(({ depth }, step) => {
		latestAtDepth[depth] = step;
		return latestAtDepth[depth - 1];
	});
	let view: View = { selected: 0, query: "", hidden: new Set(["routine"]), collapsed: new Set() };
	let found = search("");
	let shown = found.filter(isShown);

	function ancestorsOf(step: number): number[] {
		const parent = parents[step];
		return parent === undefined ? [] : [parent, ...ancestorsOf(parent)];
	}

	function isShown(step: number): boolean {
		if (view.hidden.has(groupOf(rowAt(step)))) return false;
		return view.query !== "" || !ancestorsOf(step).some((ancestor) => view.collapsed.has(ancestor));
	}

	function update(change: Partial<View>): void {
		view = { ...view, ...change };
		if (change.query !== undefined) found = search(view.query);
		if (change.query !== undefined || change.hidden || change.collapsed) shown = found.filter(isShown);
		// The words of "Question 77" also match a step with 1,778 tokens. The row that has them together comes first.
		const phrase = change.selected === undefined && change.query?.trim().toLowerCase();
		const hasPhrase = (step: number): boolean =>
			`${rowAt(step).label} ${rowAt(step).summary}`.toLowerCase().includes(phrase || "");
		if (phrase) view = { ...view, selected: shown.find(hasPhrase) ?? view.selected };
		if (!shown.includes(view.selected)) {
			const nearest = change.query ? shown[0] : (shown.findLast((step) => step < view.selected) ?? shown[0]);
			view = { ...view, selected: nearest ?? view.selected };
		}
		for (const listener of listeners) listener();
	}

	return {
		rows,
		get view() {
			return view;
		},
		get found() {
			return found;
		},
		get shown() {
			return shown;
		},
		hasChildren: (step) => parents[step + 1] === step,
		parentOf: (step) => parents[step],
		update,
		reveal(step) {
			if (!rows[step]) return;
			const ancestors = ancestorsOf(step);
			update({
				selected: step,
				query: found.includes(step) ? view.query : "",
				hidden: toggled(view.hidden, groupOf(rowAt(step)), false),
				collapsed: new Set([...view.collapsed].filter((other) => !ancestors.includes(other))),
			});
		},
		subscribe(listener) {
			listeners.push(listener);
			listener();
		},
	};
}
