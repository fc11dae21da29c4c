import type { AgentSessionRuntime } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import type { Drawn } from "../../core/faults/fault.ts";
import { captureOrigin, withStackOf } from "../../core/origin/stack.ts";
import { endsWithin, nextTurn, pause, TIMING } from "../../core/timing.ts";
import { contains, show } from "../../core/values/text.ts";
import { type DrawingParts, topDialog } from "../drawing/index.ts";
import { checkMembers } from "../host/contract.ts";
import type { Host } from "../host/load.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/driver.ts";
import { createEmulator, type Emulator, type PastScreen, type Recording, screensAt } from "./emulator.ts";
import { createTerminalFrontEnd, type TerminalFrontEnd } from "./front-end.ts";
import { inputOfPress, inputOfText } from "./keys.ts";
import { makeComponentsRepeatable, makeRepeatable, shortenHome } from "./repeatable.ts";
import type { FakeTerminal, Keyboard, Size } from "./types.ts";

/** A component of `ui.custom` that is open. Its lines have no colours or trailing spaces. */
export interface CustomDialog {
	readonly drawn: Drawn;
	readonly extension: string | undefined;
	/** What it last drew. */
	readonly rendered: readonly string[];
	/** Those of the lines that the user can see. Pi cuts off a component that is taller than its room. */
	readonly visible: readonly string[];
}

/** One instance's terminal. It outlasts a restart of Pi. */
export interface Terminal extends FakeTerminal {
	createFrontEnd(runtime: AgentSessionRuntime, activity: Activity): FrontEnd;
	columns(): number;
	/** The custom dialog or overlay that is on top, if one is open. */
	customDialog(): CustomDialog | undefined;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
	/** The screen as it was at each of these lengths of the journal. */
	screensAt(lengths: readonly number[]): Map<number, PastScreen | undefined>;
}

function checkSize(size: Size): Size {
	if (Object.values(size).every((value) => Number.isInteger(value) && value > 0)) return size;
	throw new TypeError(`resize() takes columns and rows in positive whole numbers, not ${show(size)}.`);
}

/** The lines that are among `rows`, taking the position of the whole at which most of them are. */
function visibleOf(lines: readonly string[], rows: readonly string[]): string[] {
	// Tabs and wide characters take up other columns on the screen.
	const squeeze = (text: string): string => text.replace(/\s/g, "");
	const [wanted, there] = [lines.map(squeeze), rows.map(squeeze)];
	let best: number[] = [];
	for (let top = 1 - lines.length; top < rows.length; top++) {
		const found = there.flatMap((row, y) =>
			wanted[y - top] && row.includes(wanted[y - top] as string) ? y - top : [],
		);
		if (found.length > best.length) best = found;
	}
	// A blank line hides nothing, and counts as visible.
	return lines.filter((_, index) => !wanted[index] || best.includes(index));
}

function createTerminal(parts: DrawingParts, given: Partial<Size & { keyboard: Keyboard }> | true): Terminal {
	const { scope, faults, journal } = parts.core;
	const { columns = 80, rows = 24, keyboard = "legacy" } = given === true ? {} : given;
	let size: Size = { columns, rows };
	let emulator: Emulator;
	let pi: TerminalFrontEnd;
	const recording: Recording[number][] = [];
	makeRepeatable(scope);

	function isLight(): boolean {
		// An older Pi knows only the theme's name.
		const { appearance, name } = parts.host.internals.theme;
		return (appearance ?? name) === "light";
	}

	function text({ ansi = false } = {}): string {
		runInScope(scope, pi.draw);
		return shortenHome(scope.fs, emulator.text(ansi));
	}

	function customDialog(): CustomDialog | undefined {
		const { host, drawing } = parts;
		const top = topDialog(drawing.shown);
		if (!top || top.isBuiltIn || pi.hasQuit) return undefined;
		const rows = text().split("\n");
		const { lines = [] } = drawing.lastFrameOf(top.component) ?? {};
		const rendered = lines.map((line) => shortenHome(scope.fs, host.tui.stripTerminalSequences(line)).trimEnd());
		return { drawn: top.drawn, extension: top.extension, rendered, visible: visibleOf(rendered, rows) };
	}

	async function send(inputs: string[]): Promise<void> {
		// A call that the test left un-awaited may still be on its way to the dialog that these keys are for.
		await pi.untilIdle();
		for (const input of inputs) {
			if (pi.hasQuit || faults.pending.length > 0) return;
			pi.draw();
			pi.send(input);
			await pi.untilIdle();
		}
	}

	async function resize(columns: number, rows: number): Promise<void> {
		size = checkSize({ columns, rows });
		await pi.untilIdle();
		emulator.resize(size);
	}

	async function waitFor(wanted: string | RegExp, { timeout = TIMING.screen as number } = {}): Promise<void> {
		// Made now, while the test's line is on the stack.
		const caller = captureOrigin(waitFor);
		if (typeof wanted !== "string" && !(wanted instanceof RegExp)) {
			throw new TypeError(`waitFor() takes a string or a RegExp, not ${show(wanted)}.`);
		}
		if (!(timeout >= 0 && timeout < 2 ** 31))
			throw new TypeError(`A timeout is in milliseconds, not ${show(timeout)}.`);
		const isShown = (): boolean => contains(text(), wanted);
		const over = Promise.withResolvers<void>();
		let isLate = false;
		void endsWithin(timeout, over.promise).then(() => {
			isLate = true;
		});
		await nextTurn();
		while (!isLate && !isShown() && faults.pending.length === 0 && !pi.hasQuit) await pause();
		over.resolve();
		if (isShown()) return;
		const why = pi.hasQuit ? "before Pi quit" : `within ${timeout} ms`;
		throw withStackOf(caller, new Error(`The screen did not show ${show(wanted)} ${why}. It shows:\n\n${text()}\n`));
	}

	return {
		createFrontEnd(runtime, activity) {
			let isQuitting = (): boolean => false;
			emulator = createEmulator(size, keyboard, (change) => {
				// As Pi quits it wipes the screen, whose last state is the one of interest.
				if (!isQuitting())
					recording.push({ ...change, at: journal.entries.length, isLight: "output" in change && isLight() });
			});
			pi = createTerminalFrontEnd(parts, emulator, runtime, activity);
			isQuitting = () => pi.hasQuit;
			return pi;
		},
		columns: () => size.columns,
		customDialog,
		screensAt: (lengths) => screensAt(recording, lengths),
		submit: (line) => pi.submit(line),
		type: async (typed) => send(inputOfText(typed, keyboard)),
		press: async (...keys) => send(keys.flatMap((key) => inputOfPress(parts.host, key, keyboard))),
		resize,
		waitFor,
		text,
	};
}

/** Readies this Pi for terminals. */
export async function loadTerminal(host: Host): Promise<typeof createTerminal> {
	checkMembers(host, "screen", "terminal");
	await makeComponentsRepeatable(host);
	return createTerminal;
}
