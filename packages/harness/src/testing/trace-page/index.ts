/** The trace page: the journal as one HTML file. Only a test that saves one imports this folder. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { type Step, spansOf, toHtml } from "@pi-testkit/trace";
import { nameOfProject } from "../../core/origin/names.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { JournalEntry } from "../members/journal.ts";
import { type Failure, stepOfFailure } from "./faults.ts";
import { type Placed, stepsOf } from "./steps.ts";

/** What a test runner knows beyond the journal. */
export interface TraceContext {
	readonly title?: string;
	readonly failures?: readonly Failure[];
}

/**
 * The length of the journal when a step's screen is taken. Pi draws some time after a change, so it is that at the
 * next step that matters. For an action, it is that at the next action.
 */
function endsOf(placed: readonly Placed[], length: number): number[] {
	let [nextStep, nextAction] = [length, length];
	const ends = placed.toReversed().map(({ step, position }) => {
		const end = step.kind === "action" ? nextAction : nextStep;
		if (!step.isRoutine) nextStep = position;
		if (step.kind === "action") nextAction = position;
		return end;
	});
	return ends.reverse();
}

function withScreens(placed: Placed[], { terminal, core }: Wiring, mask: (text: string) => string): Step[] {
	if (!terminal) return placed.map(({ step }) => step);
	const ends = endsOf(placed, core.journal.entries.length);
	const past = terminal.screensAt(ends);
	const drawn = new Map(
		[...new Set(past.values())].map((screen) => [
			screen,
			screen && { columns: screen.columns, rows: mask(screen.lines.join("\n")).split("\n").map(spansOf) },
		]),
	);
	return placed.map(({ step }, index) => ({ ...step, screen: drawn.get(past.get(ends[index] as number)) }));
}

function pageOf(wiring: Wiring, { title, failures = [] }: TraceContext): string {
	const { core, host, mode } = wiring;
	const journal = core.journal.entries as readonly JournalEntry[];
	const mask = core.secrets.masker();
	const placed = stepsOf(journal, wiring);
	const positionOf = ({ message }: Failure): number =>
		journal.findIndex((entry) => entry.kind === "fault" && entry.error.message === message);
	// A fault that failed the test has its step already.
	const added = failures.filter((failure) => positionOf(failure) < 0);
	placed.push(...added.map((failure) => ({ step: stepOfFailure(failure), position: journal.length })));

	const from = failures[0] ? positionOf(failures[0]) : 0;
	const opensAt = [
		placed.findIndex(({ step, position }) => step.kind === "fault" && position >= (from < 0 ? journal.length : from)),
		placed.findLastIndex(({ step }) => step.kind === "action"),
	].find((index) => index >= 0);
	const trace = {
		title: title ?? nameOfProject() ?? "A session",
		subtitle: `Pi ${host.installed.version} · ${mode} mode`,
		steps: withScreens(placed, wiring, mask),
		opensAt: opensAt ?? 0,
	};
	return toHtml(trace, mask);
}

/** Writes the page to the real disk. */
export function writeTrace(path: string, wiring: Wiring, context: TraceContext = {}): void {
	runOutsideScope(() => {
		const page = pageOf(wiring, context);
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, page);
	});
}
