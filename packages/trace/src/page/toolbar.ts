import type { Packed, Row } from "../format/packed.ts";
import { KINDS } from "../format/trace.ts";
import { classes, count, h } from "./dom.ts";
import { selectNextFault } from "./keys.ts";
import { type Group, groupOf, type State, toggled } from "./state.ts";

const NAMES: Record<Group, string> = {
	action: "Actions",
	event: "Events",
	request: "Requests",
	ui: "UI",
	process: "Processes",
	http: "HTTP",
	file: "Files",
	subagent: "Subagents",
	fault: "Faults",
	routine: "Routine events",
};

export function switchTheme(): void {
	const { style } = document.documentElement;
	const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
	style.colorScheme = isDark ? "light" : "dark";
}

export function createHeader({ title, subtitle, verdict, rows }: Packed, state: State): HTMLElement {
	const faults = rows.filter(({ kind }) => kind === "fault").length;
	const isBad = rows.some(({ kind, tone }) => kind === "fault" && tone === "bad");
	const said = verdict ?? (faults === 1 ? "1 fault" : faults > 0 && `${count(faults)} faults`);
	const toFault = {
		className: classes("badge", isBad && "bad"),
		title: "Go to the next fault (f)",
		onclick: () => selectNextFault(state),
	};
	return h("header", {}, [
		h("div", "titles", [h("h1", { title }, title), h("p", {}, `${subtitle} · ${count(rows.length)} steps`)]),
		said && h("button", toFault, said),
		h("button", { className: "theme", ariaLabel: "Light or dark", title: "Light or dark (t)", onclick: switchTheme }),
	]);
}

function createChip(state: State, group: Group, name: string, groups: readonly Group[]): HTMLElement {
	const amount = h("span", "amount");
	const title = "Show or hide these. With Shift, show only these.";
	const chip = h("button", { className: classes("chip", group), title }, [h("span", "dot"), name, amount]);
	chip.onclick = ({ shiftKey }) =>
		state.update({ hidden: toggled(shiftKey ? new Set(groups) : state.view.hidden, group) });
	state.subscribe(() => {
		chip.ariaPressed = String(!state.view.hidden.has(group));
		amount.textContent = count(state.found.filter((step) => groupOf(state.rows[step] as Row) === group).length);
	});
	return chip;
}

export function createSearchBox(state: State): HTMLInputElement {
	const box = h("input", { type: "search", placeholder: "Search the steps", ariaLabel: "Search", spellcheck: false });
	box.oninput = () => state.update({ query: box.value });
	state.subscribe(() => {
		if (box.value !== state.view.query) box.value = state.view.query;
	});
	return box;
}

export function createFilters({ verdict }: Packed, state: State): HTMLElement {
	const present = new Set(state.rows.map(groupOf));
	const groups = [...KINDS, "routine" as const].filter((group) => present.has(group));
	const names = { ...NAMES, ...(verdict && { fault: "Findings" }) };
	const chips = groups.map((group) => createChip(state, group, names[group], groups));
	return h("div", "chips", chips);
}
