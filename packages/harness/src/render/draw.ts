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
export type Draw = (component: Component, width: number, what: string, extension?: string) => readonly string[];

export function createDraw(host: Host, report: ReportFault): Draw {
	// A component is drawn again and again, and is still one mistake.
	const reported = new Set<string>();
	return (component, width, what, extension = currentExtension()) => {
		const fail: (...args: Parameters<ReportFault>) => void = (code, message, details) => {
			if (!reported.has(`${code} ${what}`)) report(code, message, { extension, ...details });
			reported.add(`${code} ${what}`);
		};
		let lines: readonly string[];
		try {
			lines = component.render(width);
			if (!Array.isArray(lines)) throw new TypeError(`render() must return an array of lines, not ${show(lines)}`);
			const wide = lines.find((line) => host.tui.visibleWidth(line) > width);
			if (wide === undefined) return lines;
			fail(
				"line-too-wide",
				`The ${what} drew a line of ${host.tui.visibleWidth(wide)} columns where there are ${width}: ` +
					`${show(stripVTControlCharacters(wide))}\nCut it with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi.`,
			);
			return lines;
		} catch (cause) {
			fail("renderer-failed", `The ${what} failed to draw at ${width} columns: ${messageOf(cause)}`, { cause });
			return [];
		}
	};
}
