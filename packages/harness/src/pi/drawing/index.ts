import { stripVTControlCharacters } from "node:util";
import type { FaultLog } from "../../core/fault-log.ts";
import type { FaultWith } from "../../core/faults/fault.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { show } from "../../core/values/text.ts";
import type { Draw } from "../../world/user/recorder.ts";
import type { Host } from "../host/load.ts";

type DrawingFault = FaultWith<"renderer-failed" | "line-too-wide">;

/** Draws what extensions put up. A component is drawn again and again, and each mistake in it is reported once. */
export interface Drawing {
	readonly draw: Draw;
	report(fault: DrawingFault): void;
	/** Runs Pi's own drawing code, and reports what it throws. That is for a component that the kit doesn't see. */
	safely(work: () => void): void;
	/** Runs `work` as if nothing had been reported yet. */
	anew<T>(work: () => T): T;
	/** Runs `work` and reports nothing: for calls of a renderer that the test didn't ask for. */
	muted<T>(work: () => T): T;
	/** Runs `work` and lets a renderer throw as it builds, which is the one mistake that Pi always survives. */
	fatalOnly<T>(work: () => T): T;
}

export function createDrawing({ tui }: Host, faults: FaultLog): Drawing {
	let reported: Set<string> | undefined = new Set();
	let isLenient = false;

	function within<T>(known: typeof reported, work: () => T): T {
		const outer = reported;
		reported = known;
		try {
			return work();
		} finally {
			reported = outer;
		}
	}

	function fatalOnly<T>(work: () => T): T {
		isLenient = true;
		try {
			return work();
		} finally {
			isLenient = false;
		}
	}

	function report(fault: DrawingFault): void {
		if (isLenient && fault.code === "renderer-failed" && fault.problem === "build" && !fault.returned) return;
		const mistake = JSON.stringify([fault.code, fault.drawn, fault.extension]);
		if (reported && !reported.has(mistake)) faults.report(fault);
		reported?.add(mistake);
	}

	function safely(work: () => void): void {
		try {
			work();
		} catch (cause) {
			report({ code: "renderer-failed", problem: "crash", drawn: { kind: "screen" }, cause });
		}
	}

	const draw: Draw = (component, width, drawn, extension = currentExtension()) => {
		try {
			const lines = component.render(width);
			if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string")) {
				throw new TypeError(`render() must return an array of lines, not ${show(lines)}`);
			}
			const wide = lines.find((line) => tui.visibleWidth(line) > width);
			if (wide === undefined) return lines;
			const text = stripVTControlCharacters(wide);
			report({ code: "line-too-wide", drawn, text, columns: tui.visibleWidth(wide), width, extension });
			// Pi's fullscreen layout clips the line in this way. Its regular layout would crash.
			return lines.map((line) => tui.sliceByColumn(line, 0, width, true));
		} catch (cause) {
			report({ code: "renderer-failed", problem: "draw", drawn, width, cause, extension });
			return [];
		}
	};

	return {
		draw,
		report,
		fatalOnly,
		safely,
		anew: (work) => within(new Set(), work),
		muted: (work) => within(undefined, work),
	};
}
