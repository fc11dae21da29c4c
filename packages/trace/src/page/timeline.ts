import type { Row } from "../format/packed.ts";
import { classes, h } from "./dom.ts";
import { type State, toggled } from "./state.ts";

/** In pixels. All rows are this high, so that only those in sight need to exist. */
const ROW_HEIGHT = 28;
const SPARE_ROWS = 30;

function drawRow(state: State, step: number): HTMLElement {
	const { kind, label, summary, badge, tone, depth, isRoutine } = state.rows[step] as Row;
	const { selected, collapsed, query } = state.view;
	const isFoldable = state.hasChildren(step) && !query;
	const row = h("div", classes("row", kind, tone, isRoutine && "routine"), [
		h("span", "number", String(step + 1)),
		h("span", isFoldable ? "twisty" : "dot"),
		h("span", "label", label),
		h("span", { className: "summary", title: summary }, summary),
		badge && h("span", classes("badge", tone), badge),
	]);
	row.style.setProperty("--depth", String(depth));
	return Object.assign(row, {
		id: `step-${step + 1}`,
		role: "treeitem",
		ariaLevel: String(depth + 1),
		ariaSelected: String(step === selected),
		ariaExpanded: isFoldable ? String(!collapsed.has(step)) : null,
		onclick({ target }: MouseEvent) {
			const isTwisty = (target as Element).matches(".twisty");
			state.update({ selected: step, ...(isTwisty && { collapsed: toggled(collapsed, step) }) });
		},
	});
}

/** @param onDrawn Called when scrolling has brought other rows. */
export function createTimeline(state: State, onDrawn: () => void): HTMLElement {
	const sheet = h("div", "sheet");
	const list = h("div", { className: "timeline", role: "tree", ariaLabel: "Timeline", tabIndex: 0 }, [sheet]);
	list.style.setProperty("--row-height", `${ROW_HEIGHT}px`);

	function draw(): void {
		const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
		const inSight = state.shown.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
		sheet.style.paddingTop = `${first * ROW_HEIGHT}px`;
		sheet.replaceChildren(...inSight.map((step) => drawRow(state, step)));
		if (state.shown.length === 0) sheet.append(h("p", "empty", "No step matches the search and the filters."));
		onDrawn();
	}

	function showSelected(): void {
		sheet.style.height = `${state.shown.length * ROW_HEIGHT}px`;
		sheet.style.paddingTop = "0";
		const top = state.shown.indexOf(state.view.selected) * ROW_HEIGHT;
		const [lowest, highest] = [top + ROW_HEIGHT - list.clientHeight, top];
		const nearest = Math.min(Math.max(list.scrollTop, lowest), highest);
		// After a jump, what surrounds the step is of interest too.
		list.scrollTop = Math.abs(nearest - list.scrollTop) > 2 * ROW_HEIGHT ? (lowest + highest) / 2 : nearest;
		list.setAttribute("aria-activedescendant", `step-${state.view.selected + 1}`);
		draw();
	}

	list.addEventListener("scroll", draw);
	new ResizeObserver(showSelected).observe(list);
	state.subscribe(showSelected);
	return list;
}
