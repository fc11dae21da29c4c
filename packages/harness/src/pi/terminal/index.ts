import type { AgentSessionRuntime } from "@earendil-works/pi-coding-agent";
import { runInScope } from "@pi-testkit/fs/internal";
import { captureOrigin, withStackOf } from "../../core/origin/stack.ts";
import { endsWithin, nextTurn, pause, TIMING } from "../../core/timing.ts";
import { contains, show } from "../../core/values/text.ts";
import type { DrawingParts } from "../drawing/index.ts";
import { checkMembers } from "../host/contract.ts";
import type { Host } from "../host/load.ts";
import type { Activity } from "../session/activity.ts";
import type { FrontEnd } from "../session/driver.ts";
import { createEmulator, type Emulator, type PastScreen, type Recording, screensAt } from "./emulator.ts";
import { createTerminalFrontEnd, type TerminalFrontEnd } from "./front-end.ts";
import { inputOfPress, inputOfText } from "./keys.ts";
import { makeComponentsRepeatable, makeRepeatable, shortenHome } from "./repeatable.ts";
import type { FakeTerminal, Keyboard, Size } from "./types.ts";

/** One instance's terminal. It outlasts a restart of Pi. */
export interface Terminal extends FakeTerminal {
	createFrontEnd(runtime: AgentSessionRuntime, activity: Activity): FrontEnd;
	columns(): number;
	/** Presses one key, and doesn't wait for what Pi makes of it. */
	hit(key: string): void;
	/** Does what Enter does on this line. */
	submit(line: string): Promise<void>;
	/** The screen as it was at each of these lengths of the journal. */
	screensAt(lengths: readonly number[]): Map<number, PastScreen | undefined>;
}

function checkSize(size: Size): Size {
	if (Object.values(size).every((value) => Number.isInteger(value) && value > 0)) return size;
	throw new TypeError(`resize() takes columns and rows in positive whole numbers, not ${show(size)}.`);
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
		hit(key) {
			for (const input of inputOfPress(parts.host, key, keyboard)) pi.send(input);
		},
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
