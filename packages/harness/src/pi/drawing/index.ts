import { stripVTControlCharacters } from "node:util";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Component, TUI } from "@earendil-works/pi-tui";
import { patch } from "@pi-testkit/fs/internal";
import type { FaultLog } from "../../core/fault-log.ts";
import type { Drawn, FaultWith } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { KitError } from "../../core/kit-error.ts";
import { placeOfFunction } from "../../core/origin/function.ts";
import { callersOf, isAuthors, isKitFile } from "../../core/origin/stack.ts";
import { show } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";
import { checkPiDraws } from "./rows.ts";

type DrawingFault = FaultWith<"renderer-failed" | "line-too-wide">;

/** A widget, header, footer, editor, dialog or overlay that an extension has put up. */
export interface Shown {
	readonly drawn: Drawn;
	readonly component: Component;
	readonly tui: TUI;
	readonly extension: string | undefined;
	/** Whether the component is Pi's, as that of `ui.select` is. */
	readonly isBuiltIn?: boolean;
}

/** What a component last drew on the screen, with its colours, and the width that it was given. */
export interface Frame {
	readonly lines: readonly string[];
	readonly width: number;
}

/** What an instance's extensions draw. A component is drawn again and again, and each mistake in it is reported once. */
export interface Drawing {
	/** What is up now, oldest first. */
	readonly shown: Set<Shown>;
	/** Makes `component` report its faults whenever it is drawn. It stays the same object, unless it is frozen. */
	watch<T extends Component>(component: T, drawn: Drawn, extension: string | undefined, factory?: object): T;
	lastFrameOf(component: Component): Frame | undefined;
	/** The lines of the widget with this key, if that is a component. */
	drawWidget(key: string): readonly string[] | undefined;
	report(fault: DrawingFault): void;
	/** Runs Pi's own drawing code, and reports what it throws, such as for a component that has no `invalidate`. */
	safely(session: AgentSession, work: () => void): void;
	/** Runs `work`, which draws apart from the screen, as if no mistake had been reported yet. */
	apart<T>(work: () => T): T;
	/** Runs `work` and reports nothing: for calls of a renderer that the test didn't ask for. */
	muted<T>(work: () => T): T;
	/** Runs `work` and lets a renderer throw as it builds, which is the one mistake that Pi always survives. */
	fatalOnly<T>(work: () => T): T;
}

/** What code that draws needs of its instance. */
export interface DrawingParts {
	readonly host: Host;
	readonly core: Core;
	readonly drawing: Drawing;
}

export const isComponent = (value: unknown): value is Component => typeof Object(value).render === "function";

/** The dialog or overlay that is on top. An overlay may be open and hidden. */
export function topDialog(shown: Iterable<Shown>): Shown | undefined {
	const all = [...shown];
	return (
		all.findLast(({ drawn, tui }) => drawn.kind === "overlay" && tui.hasOverlay()) ??
		all.findLast(({ drawn }) => drawn.kind === "dialog")
	);
}

export const findWidget = (shown: Iterable<Shown>, key: string): Shown | undefined =>
	[...shown].find(({ drawn }) => drawn.kind === "widget" && drawn.name === key);

/** @param makers A component's `render` and its factory. The first that the author wrote is where to look. */
function placeOf({ place, cause, extension }: DrawingFault, makers: readonly object[]): DrawingFault["place"] {
	const isOwn = (start: typeof place) => start && !isKitFile(start.file) && isAuthors(start.file, extension);
	// Further out, the stack of an error in Pi's own component has only the test that asked for the drawing.
	const [thrownAt] = cause instanceof Error ? callersOf(cause) : [];
	return place ?? (isOwn(thrownAt) ? thrownAt : makers.map(placeOfFunction).find(isOwn));
}

export function createDrawing(host: Host, faults: FaultLog): Drawing {
	const { tui } = host;
	const shown = new Set<Shown>();
	const frames = new WeakMap<Component, Frame>();
	const reportedOnScreen = new Set<string>();
	/** Undefined while nothing is to be reported. */
	let reported: Set<string> | undefined = reportedOnScreen;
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

	function report(fault: DrawingFault, makers: readonly object[] = []): void {
		if (isLenient && fault.code === "renderer-failed" && fault.problem === "build" && !fault.returned) return;
		const mistake = JSON.stringify([fault.code, fault.drawn, fault.extension]);
		if (reported && !reported.has(mistake)) faults.report({ ...fault, place: placeOf(fault, makers) });
		reported?.add(mistake);
	}

	function reportCrash(session: AgentSession, cause: unknown): void {
		try {
			checkPiDraws(host, session);
			report({ code: "renderer-failed", problem: "crash", drawn: { kind: "screen" }, cause });
		} catch (error) {
			// The test's call rejects with it. Thrown from here, it would keep Pi from quitting.
			if (!(error instanceof KitError)) throw error;
		}
	}

	function draw(
		render: Component["render"],
		width: number,
		drawn: Drawn,
		extension: string | undefined,
		makers: readonly object[],
	): readonly string[] {
		try {
			const lines = render(width);
			if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string")) {
				throw new TypeError(`render() must return an array of lines, not ${show(lines)}`);
			}
			const wide = lines.find((line) => tui.visibleWidth(line) > width);
			if (wide === undefined) return lines;
			const text = stripVTControlCharacters(wide);
			report({ code: "line-too-wide", drawn, text, columns: tui.visibleWidth(wide), width, extension }, makers);
			// Pi's fullscreen layout clips the line in this way. Its regular layout would crash.
			return lines.map((line) => tui.sliceByColumn(line, 0, width, true));
		} catch (cause) {
			report({ code: "renderer-failed", problem: "draw", drawn, width, cause, extension }, makers);
			return [];
		}
	}

	return {
		shown,
		report,
		watch(component, drawn, extension, factory) {
			const makers = factory ? [component.render, factory] : [component.render];
			// Pi and the extension know a component by its identity, so it is changed in place.
			const own = Object.isExtensible(component) ? component : (Object.create(component) as typeof component);
			patch(own as Component, "render", "drawing", (render, [width]) => {
				const lines = draw(render, width, drawn, extension, makers);
				if (reported === reportedOnScreen) frames.set(own, { lines, width });
				return lines;
			});
			return own;
		},
		lastFrameOf: (component) => frames.get(component),
		drawWidget(key) {
			const widget = findWidget(shown, key);
			return widget?.component.render(widget.tui.terminal.columns);
		},
		safely(session, work) {
			try {
				work();
			} catch (cause) {
				reportCrash(session, cause);
			}
		},
		apart: (work) => within(new Set(), work),
		muted: (work) => within(undefined, work),
		fatalOnly(work) {
			isLenient = true;
			try {
				return work();
			} finally {
				isLenient = false;
			}
		},
	};
}
