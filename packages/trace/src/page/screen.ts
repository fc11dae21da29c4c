import type { Unpack } from "../format/packed.ts";
import type { Span, Step } from "../format/trace.ts";
import { h } from "./dom.ts";
import type { State } from "./state.ts";

function drawSpan({ text, color = "", background = "", styles = [] }: Span): HTMLElement {
	const span = h("span", styles.join(" "), text);
	Object.assign(span.style, { color, background });
	return span;
}

/** The terminal, which keeps its place while the reader steps through. */
export function createScreen(state: State, unpack: Unpack): HTMLElement | undefined {
	if (state.rows.every(({ screen }) => screen === undefined)) return undefined;
	const terminal = h("div", "terminal");
	state.subscribe(() => {
		const index = state.rows[state.view.selected]?.screen;
		const screen = index === undefined ? undefined : (unpack(index) as Step["screen"]);
		terminal.style.width = `${screen?.columns ?? 0}ch`;
		terminal.replaceChildren(...(screen?.rows ?? []).map((row) => h("div", {}, row.map(drawSpan))));
	});
	const summary = h("summary", {}, [h("h3", {}, "Pi's screen")]);
	return h("details", { className: "screen", open: true }, [summary, h("div", "frame", [terminal])]);
}
