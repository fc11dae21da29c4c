import { stripVTControlCharacters } from "node:util";
import type { Component } from "@earendil-works/pi-tui";
import { currentExtension } from "../extensions/names.ts";
import type { ReportFault } from "../faults/error.ts";
import { messageOf, show } from "../faults/wording.ts";
import type { Host } from "../host/load.ts";

/**
 * Renders an extension's component, and reports what would break Pi's screen. The lines keep their colours.
 * @param what Such as `widget "todo"`.
 */
export type Draw = (
	component: Pick<Component, "render">,
	width: number,
	what: string,
	extension?: string,
) => readonly string[];

/** The faults of drawing. A component is drawn again and again, and is still one mistake. */
export interface DrawingFaults {
	report(what: string, ...fault: Parameters<ReportFault>): void;
	/** Runs `work` as if nothing had been reported yet. */
	anew<T>(work: () => T): T;
	/** Runs `work` and reports nothing: for calls of a renderer that the test didn't ask for. */
	muted<T>(work: () => T): T;
}

export function createDrawingFaults(report: ReportFault): DrawingFaults {
	let reported: Set<string> | undefined = new Set();

	function within<T>(known: typeof reported, work: () => T): T {
		const outer = reported;
		reported = known;
		try {
			return work();
		} finally {
			reported = outer;
		}
	}

	return {
		report(what, code, message, details) {
			const mistake = `${code} ${what} ${details?.extension}`;
			if (reported && !reported.has(mistake)) report(code, message, details);
			reported?.add(mistake);
		},
		anew: (work) => within(new Set(), work),
		muted: (work) => within(undefined, work),
	};
}

export function createDraw({ tui }: Host, faults: DrawingFaults): Draw {
	return (component, width, what, extension = currentExtension()) => {
		try {
			const lines = component.render(width);
			if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string")) {
				throw new TypeError(`render() must return an array of lines, not ${show(lines)}`);
			}
			const wide = lines.find((line) => tui.visibleWidth(line) > width);
			if (wide === undefined) return lines;
			faults.report(
				what,
				"line-too-wide",
				`The ${what} drew a line of ${tui.visibleWidth(wide)} columns where there are ${width}: ` +
					`${show(stripVTControlCharacters(wide))}\n` +
					"Cut it with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi.",
				{ extension },
			);
			// As Pi's fullscreen layout does. Its regular one would crash.
			return lines.map((line) => tui.sliceByColumn(line, 0, width, true));
		} catch (cause) {
			const message = `The ${what} failed to draw at ${width} columns: ${messageOf(cause)}`;
			faults.report(what, "renderer-failed", message, { cause, extension });
			return [];
		}
	};
}
