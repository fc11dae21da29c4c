import type { Unpack } from "../format/packed.ts";
import type { Step } from "../format/trace.ts";
import { drawSpan, h } from "./dom.ts";
import { createSplitter } from "./splitter.ts";
import type { State } from "./state.ts";

/** The terminal, which keeps its place while the reader steps through, after the bar that resizes it. */
export function createScreen(state: State, unpack: Unpack): HTMLElement[] {
	if (state.rows.every(({ screen }) => screen === undefined)) return [];
	const terminal = h("div", "terminal");
	const frame = h("div", { className: "frame", role: "region", ariaLabel: "Pi's screen", tabIndex: 0 }, [terminal]);
	state.subscribe(() => {
		const index = state.rows[state.view.selected]?.screen;
		const screen = index === undefined ? undefined : (unpack(index) as Step["screen"]);
		frame.classList.toggle("light", screen?.isLight === true);
		terminal.style.setProperty("--columns", String(screen?.columns ?? 1));
		terminal.style.setProperty("--rows", String(screen?.height ?? 1));
		terminal.replaceChildren(...(screen?.rows ?? []).map((row) => h("div", {}, row.map(drawSpan))));
	});

	const toggle = h("button", "toggle", [h("span", "twisty"), h("h3", {}, "Pi's screen")]);
	const pane = h("aside", "screen", [toggle, frame]);
	function show(isOpen: boolean): void {
		toggle.ariaExpanded = String(isOpen);
		pane.classList.toggle("closed", !isOpen);
	}
	toggle.onclick = () => show(toggle.ariaExpanded !== "true");
	// In a small window, the details need the room.
	show(!matchMedia("(max-width: 760px) and (max-height: 1000px)").matches);
	return [createSplitter(pane, "after", "Pi's screen"), pane];
}
