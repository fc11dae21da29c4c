import type { Unpack } from "../format/packed.ts";
import type { Section } from "../format/trace.ts";
import { drawDiff, drawSource } from "./code.ts";
import { drawData } from "./data.ts";
import { classes, coloured, count, fold, h } from "./dom.ts";
import { type IsWanted, isInSection, matchesIn, wantedBy } from "./search.ts";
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

function drawContent(section: Section, isWanted: IsWanted): HTMLElement {
	if ("text" in section) return h("pre", "box", coloured(section.text));
	if ("diff" in section) return drawDiff(section.diff, isWanted);
	if ("source" in section) return drawSource(section.source, section.firstLine, section.markedLine);
	if ("meter" in section) return drawMeter(section);
	if ("parts" in section) return h("div", "parts", drawSections(section.parts, isWanted));
	if (!("notice" in section)) return h("div", "box data", [drawData(section.data, isWanted)]);
	const [headline = "", ...rest] = section.notice.split("\n");
	return h("div", classes("notice", section.tone), [h("strong", {}, coloured(headline)), ...coloured(rest.join("\n"))]);
}

function drawSections(sections: readonly Section[], isWanted: IsWanted): HTMLElement[] {
	return sections.map((section) => {
		const { title, note, isFolded, isRepeated } = section;
		const content = (): HTMLElement => drawContent(section, isWanted);
		if (title === undefined) return h("section", {}, [content()]);
		const heading = [h("h3", {}, title), note && h("span", "note", note)];
		if ("parts" in section && section.parts.length === 0) return h("section", {}, [h("div", "heading", heading)]);
		return h("section", {}, [fold(heading, content, !(isFolded || isRepeated) || isInSection(section, isWanted))]);
	});
}

/** Scrolls to the last word of the query, since that is the one that narrows it. */
function showMatch(pane: HTMLElement, query: string): void {
	const firsts = query
		.split(/\s+/)
		.flatMap((word) => matchesIn(pane, word).find((one) => one.getClientRects()[0]) ?? []);
	const bottom = firsts.at(-1)?.getBoundingClientRect().bottom ?? 0;
	const below = bottom - pane.getBoundingClientRect().bottom;
	if (below > 0) pane.scrollTop = below + pane.clientHeight / 2;
}

/** @param hasFindings A command's page has its findings in place of faults. */
export function createDetails(state: State, unpack: Unpack, hasFindings: boolean): HTMLElement {
	const pane = h("article", { className: "details", ariaLabel: "Details", tabIndex: 0 });
	let drawn: string | undefined;
	state.subscribe(() => {
		const { selected, query } = state.view;
		const row = state.rows[selected];
		if (!row || drawn === `${selected} ${query}`) return;
		drawn = `${selected} ${query}`;
		const heading = h("div", classes("step", row.kind), [
			h("span", "kind", hasFindings && row.kind === "fault" ? "finding" : row.kind),
			h("h2", {}, row.label),
			row.badge && h("span", classes("badge", row.tone), row.badge),
			h("span", "note", `step ${count(selected + 1)}`),
		]);
		pane.replaceChildren(heading, ...drawSections(unpack(row.sections) as Section[], wantedBy(query)));
		pane.scrollTop = 0;
		showMatch(pane, query);
	});
	return pane;
}
