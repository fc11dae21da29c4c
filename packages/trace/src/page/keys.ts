import { h } from "./dom.ts";
import { type State, toggled } from "./state.ts";

const PAGE = 20;

const HINTS = { "↑ ↓": "step", "← →": "fold", "[ ]": "same kind", f: "fault", "/": "search", t: "theme" };

function move({ shown, view, update }: State, by: number): void {
	const position = Math.min(Math.max(shown.indexOf(view.selected) + by, 0), shown.length - 1);
	update({ selected: shown[position] ?? view.selected });
}

function moveWithinKind({ rows, shown, view: { selected }, update }: State, direction: 1 | -1): void {
	const others = shown.filter((step) => rows[step]?.kind === rows[selected]?.kind && (step - selected) * direction > 0);
	update({ selected: others.at(direction > 0 ? 0 : -1) ?? selected });
}

export function selectNextFault({ rows, view, reveal }: State): void {
	const faults = rows.flatMap(({ kind }, step) => (kind === "fault" ? step : []));
	reveal(faults.find((step) => step > view.selected) ?? faults[0] ?? view.selected);
}

function collapse({ view: { selected, collapsed }, hasChildren, parentOf, reveal, update }: State): void {
	if (hasChildren(selected) && !collapsed.has(selected)) update({ collapsed: toggled(collapsed, selected) });
	else reveal(parentOf(selected) ?? selected);
}

/** @param others What the keys that aren't about the timeline do. */
export function listenToKeys(state: State, timeline: HTMLElement, others: Record<string, () => void>): void {
	const whileTyping: Record<string, () => void> = {
		ArrowDown: () => move(state, 1),
		ArrowUp: () => move(state, -1),
		Enter: () => timeline.focus(),
		Escape() {
			state.update({ query: "" });
			timeline.focus();
		},
	};
	const { Enter: _, ...anywhere } = whileTyping;
	const bindings: Record<string, () => void> = {
		...anywhere,
		...others,
		j: () => move(state, 1),
		k: () => move(state, -1),
		PageDown: () => move(state, PAGE),
		PageUp: () => move(state, -PAGE),
		End: () => move(state, Infinity),
		Home: () => move(state, -Infinity),
		ArrowLeft: () => collapse(state),
		ArrowRight: () => state.update({ collapsed: toggled(state.view.collapsed, state.view.selected, false) }),
		"]": () => moveWithinKind(state, 1),
		"[": () => moveWithinKind(state, -1),
		f: () => selectNextFault(state),
	};
	document.addEventListener("keydown", (event) => {
		const target = event.target as Element;
		// AltGr, which many keyboards need for brackets, counts as Ctrl and Alt on Windows.
		const isBrowsers = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
		const isPanes = target.closest(".details, .frame, .splitter") && /^(Arrow|Page|Home|End)/.test(event.key);
		const act = (target.matches("input") ? whileTyping : bindings)[event.key];
		if (!act || isBrowsers || isPanes || event.isComposing) return;
		event.preventDefault();
		act();
	});
}

export function createHints(): HTMLElement {
	const hints = Object.entries(HINTS).map(([keys, does]) => h("span", {}, [h("kbd", {}, keys), does]));
	return h("footer", {}, hints);
}
