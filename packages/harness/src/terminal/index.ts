import { runInScope } from "@pi-testkit/fs/internal";
import type { Calls } from "../actions/calls.ts";
import { endsWithin, nextTurn } from "../clock.ts";
import { contains } from "../content.ts";
import { show } from "../faults/wording.ts";
import type { CreateFrontEnd } from "../host/front-end.ts";
import type { Host } from "../host/load.ts";
import type { FakePiOptions } from "../options.ts";
import type { World } from "../world.ts";
import { createInteractive, type Interactive } from "./front-end.ts";
import { inputOfKey, inputOfText } from "./keys.ts";
import { shortenHome } from "./paths.ts";
import { pause } from "./patience.ts";
import { createScreen, type Screen } from "./screen.ts";
import { steadyComponents, steadyInstance } from "./steady.ts";
import type { FakeTerminal, Size } from "./types.ts";

/** One instance's terminal. It outlasts a restart of Pi. */
export interface Terminal {
	readonly createFrontEnd: CreateFrontEnd;
	/** Brings the screen up to date, so that the faults of what is on it show. */
	draw(): void;
	face(calls: Calls): FakeTerminal;
}

export type CreateTerminal = (world: World, size: FakePiOptions["terminal"]) => Terminal;

/** Shorter than vitest's own, so that the test fails with the screen. */
const WAIT_MS = 3000;

function checkSize(size: Size): Size {
	if (Object.values(size).every((value) => Number.isInteger(value) && value > 0)) return size;
	throw new TypeError(`resize() takes columns and rows in positive whole numbers, not ${show(size)}.`);
}

const createTerminal: CreateTerminal = (world, given) => {
	const { host, fs, scope, faults } = world;
	let size: Size = { columns: 80, rows: 24, ...(typeof given === "object" ? given : {}) };
	let screen: Screen;
	let pi: Interactive;
	steadyInstance(world);

	function text({ ansi = false } = {}): string {
		runInScope(scope, pi.draw);
		return shortenHome(fs, screen.text(ansi));
	}

	async function send(inputs: string[]): Promise<void> {
		// A call that the test left un-awaited may still be on its way to the dialog that these keys are for.
		await pi.rest();
		for (const input of inputs) {
			if (pi.hasQuit || faults.hasPending()) return;
			pi.draw();
			pi.send(input);
			await pi.rest();
		}
	}

	async function resize(columns: number, rows: number): Promise<void> {
		size = checkSize({ columns, rows });
		await pi.rest();
		screen.resize(size);
	}

	async function watchFor(wanted: string | RegExp, timeout: number, caller: Error): Promise<void> {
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
		while (!isLate && !isShown() && !faults.hasPending() && !pi.hasQuit) await pause();
		over.resolve();
		if (isShown()) return;
		const why = pi.hasQuit ? "before Pi quit" : `within ${timeout} ms`;
		caller.message = `The screen did not show ${show(wanted)} ${why}. It shows:\n\n${text()}\n`;
		caller.stack = caller.stack?.replace(/^.*/, () => `Error: ${caller.message}`);
		throw caller;
	}

	return {
		createFrontEnd(runtime, activity) {
			screen = createScreen(size);
			pi = createInteractive(world, screen, runtime, activity);
			return pi;
		},
		draw: () => pi.draw(),
		face: (calls) => ({
			type: (typed) => calls.touch(() => send(inputOfText(typed))),
			press: (...keys) => calls.touch(() => send(keys.map((key) => inputOfKey(host, key)))),
			resize: (columns, rows) => calls.touch(() => resize(columns, rows)),
			waitFor: function waitFor(wanted, { timeout = WAIT_MS } = {}) {
				// Made now, while the test's line is on the stack.
				const caller = new Error();
				Error.captureStackTrace(caller, waitFor);
				return calls.touch(() => watchFor(wanted, timeout, caller), { afterQuit: true });
			},
			text,
		}),
	};
};

/** Readies this Pi for terminals. */
export async function loadTerminal(host: Host): Promise<CreateTerminal> {
	await steadyComponents(host);
	return createTerminal;
}
