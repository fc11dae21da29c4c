/** The trace page: the journal as one HTML file. Only a test that saves one imports this folder. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { type Step, spansOf, toHtml } from "@pi-testkit/trace";
import { nameOfProject } from "../../core/origin/extension.ts";
import type { Mask } from "../../core/secrets/index.ts";
import type { PastScreen } from "../../pi/terminal/emulator.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { JournalEntry } from "../members/journal.ts";
import { type Failure, stepOfFailure, stepOfFinding, type TraceFinding } from "./faults.ts";
import { countOf } from "./sections.ts";
import { createSources, type Sources } from "./source.ts";
import { isQuit, type Placed, stepsOf } from "./steps.ts";

/** What a test runner or a command knows beyond the journal. */
export interface TraceContext {
	readonly title?: string;
	/** The errors that failed the test. */
	readonly failures?: readonly Failure[];
	/** What a command reports. These take the place of the instance's faults, and the page opens at the first. */
	readonly findings?: readonly TraceFinding[];
	/** The command's last line. By default, the number of findings. */
	readonly verdict?: string;
	/** Is applied to every text of the page, to give the paths of a copy as those of the original. */
	mapPaths?(text: string): string;
}

/** The steps of a page, and the one that it opens at. */
type Story = [steps: Placed[], first: Placed | undefined];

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

function withScreens(placed: Placed[], { terminal, core, host }: Wiring, mask: Mask): Step[] {
	if (!terminal) return placed.map(({ step }) => step);
	const ends = endsOf(placed, core.journal.entries.length);
	const past = terminal.screensAt(ends);
	function draw({ lines, ...screen }: PastScreen): Step["screen"] {
		// As one text, since a secret may go on in the next row.
		const rows = mask(lines.join("\n")).split("\n");
		return { ...screen, rows: rows.map((row) => spansOf(row, host.tui.visibleWidth)) };
	}
	const drawn = new Map([...new Set(past.values())].map((screen) => [screen, screen && draw(screen)]));
	return placed.map(({ step }, index) => ({ ...step, screen: drawn.get(past.get(ends[index] as number)) }));
}

function storyOfTest(placed: Placed[], wiring: Wiring, failures: readonly Failure[], sources: Sources): Story {
	const journal = wiring.core.journal.entries as readonly JournalEntry[];
	const calls = journal.flatMap((entry) => wiring.handlerLog.toolCallOf(entry) ?? []);
	const faults = placed.filter(({ step }) => step.kind === "fault");
	const steps = failures.map(
		(failure) =>
			// A fault that failed the test has its step already.
			faults.find(({ position }) => Object(journal[position]).error?.message === failure.message) ?? {
				step: stepOfFailure(failure, calls, sources),
				position: journal.length,
			},
	);
	return [[...new Set([...placed, ...steps])], steps[0] ?? faults[0]];
}

/** A finding stands where the fault of its name was, or else at the end, before Pi quits. */
function storyOfCommand(placed: Placed[], wiring: Wiring, findings: readonly TraceFinding[], sources: Sources): Story {
	const journal = wiring.core.journal.entries as readonly JournalEntry[];
	const faults = placed.filter(({ step }) => step.kind === "fault");
	const quit = journal.findLastIndex(isQuit);
	const end = quit > journal.findLastIndex(({ kind }) => kind === "action") ? quit : journal.length;
	const steps = findings.map((finding) => {
		const named = faults.filter(({ step }) => step.label === finding.rule);
		const fault = named.find(({ step }) => finding.message.includes(step.summary)) ?? named.at(-1);
		const step = { ...stepOfFinding(finding, sources), depth: fault?.step.depth ?? 0 };
		return { step, position: fault?.position ?? end };
	});
	const all = [...steps, ...placed.filter(({ step }) => step.kind !== "fault")];
	return [all.sort((a, b) => a.position - b.position), steps[0]];
}

function pageOf(wiring: Wiring, context: TraceContext): string {
	const { core, host, mode } = wiring;
	const { title, failures = [], findings, verdict, mapPaths = (text: string) => text } = context;
	const hide = core.secrets.masker();
	const mask: Mask = (text, field) => hide(mapPaths(text), field);
	const sources = createSources(mapPaths);
	const happened = stepsOf(core.journal.entries as readonly JournalEntry[], wiring, sources);
	const [placed, first] = findings
		? storyOfCommand(happened, wiring, findings, sources)
		: storyOfTest(happened, wiring, failures, sources);
	const trace = {
		title: title ?? nameOfProject() ?? "A session",
		subtitle: `Pi ${host.installed.version} · ${mode} mode`,
		verdict: verdict ?? (findings && countOf(findings.length, "finding")),
		steps: withScreens(placed, wiring, mask),
		opensAt: Math.max(0, first ? placed.indexOf(first) : placed.findLastIndex(({ step }) => step.kind === "action")),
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
