import { h } from "./dom.ts";

/** In pixels. */
const KEY_STEP = 30;
const SMALLEST = 60;

/** A bar that resizes the pane before or after it, by the pointer or by the arrow keys. */
export function createSplitter(pane: HTMLElement, side: "before" | "after", name: string): HTMLElement {
	const bar = h("div", { className: "splitter", role: "separator", ariaLabel: `Resize ${name}`, tabIndex: 0 });
	// The window's shape decides whether the panes are side by side.
	const isAcross = (): boolean => bar.offsetHeight > bar.offsetWidth;

	function moveBy(distance: number): void {
		const size = isAcross() ? pane.offsetWidth : pane.offsetHeight;
		pane.style.setProperty("--size", `${Math.max(SMALLEST, size + (side === "before" ? distance : -distance))}px`);
	}

	bar.onpointerdown = (event) => {
		event.preventDefault();
		bar.setPointerCapture(event.pointerId);
	};
	bar.onpointermove = ({ pointerId, clientX, clientY }) => {
		const { x, y, width, height } = bar.getBoundingClientRect();
		if (bar.hasPointerCapture(pointerId)) moveBy(isAcross() ? clientX - x - width / 2 : clientY - y - height / 2);
	};
	bar.onkeydown = ({ key }) => {
		if (key.startsWith("Arrow")) moveBy(/Up|Left/.test(key) ? -KEY_STEP : KEY_STEP);
	};
	return bar;
}
