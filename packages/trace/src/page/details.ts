import type { Unpack } from "../format/packed.ts";
import type { Section } from "../format/trace.ts";
import { drawDiff, drawSource } from "./code.ts";
import { drawData } from "./data.ts";
import { classes, count, fold, h } from "./dom.ts";
import type { State } from "./state.ts";

function drawMeter({ meter }: Extract<Section, { meter: unknown }>): HTMLElement {
	const bars = meter.map(({ amount, tone }) => {
		const bar = h("span", classes("bar", tone));
		bar.style.flexGrow = String(amount);
		return amount > 0 && bar;
	});
	const legend = meter.map(({ label, amount, tone }) =>
		h("span", tone ?? "", [h("span", "bar"), h("b", {}, count(amount)), ` ${label}`]),
	);
	return h("div", "meter", [h("div", "bars", bars), h("div", "legend", legend)]);
}

function drawContent(section: Section): HTMLElement {
	if ("text" in section) return h("pre", "box", section.text);
	if ("diff" in section) return drawDiff(section.diff);
	if ("source" in section) return drawSource(section.source, section.firstLine, section.markedLine);
	if ("meter" in section) return drawMeter(section);
	if ("parts" in section) return h("div", "parts", section.parts.map(drawSection));
	if (!("notice" in section)) return h("div", "box data", [drawData(section.data)]);
	const [headline = "", ...rest] = section.notice.split("\n");
	return h("div", classes("notice", section.tone), [h("strong", {}, headline), rest.join("\n")]);
}

function drawSection(section: Section): HTMLElement {
	const { title, note, isFolded } = section;
	if (title === undefined) return h("section", {}, [drawContent(section)]);
	const heading = [h("h3", {}, title), note && h("span", "note", note)];
	if ("parts" in section && section.parts.length === 0) return h("section", {}, [h("div", "heading", heading)]);
	return h("section", {}, [fold(heading, () => drawContent(section), !isFolded)]);
}

export function createDetails(state: State, unpack: Unpack): HTMLElement {
	const pane = h("article", { className: "details", ariaLabel: "Details", tabIndex: 0 });
	let drawn: number | undefined;
	state.subscribe(() => {
		const { selected } = state.view;
		const row = state.rows[selected];
		if (!row || selected === drawn) return;
		drawn = selected;
		const heading = h("div", classes("step", row.kind), [
			h("span", "kind", row.kind),
			h("h2", {}, row.label),
			row.badge && h("span", classes("badge", row.tone), row.badge),
			h("span", "note", `step ${count(selected + 1)}`),
		]);
		pane.replaceChildren(heading, ...(unpack(row.sections) as Section[]).map(drawSection));
		pane.scrollTop = 0;
	});
	return pane;
}
