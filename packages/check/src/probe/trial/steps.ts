/** How a step is done and waited for. */
import type { Action, Run, ToolResult } from "@pi-testkit/harness";
import type { Inspected } from "@pi-testkit/harness/internal";
import type { Outcome } from "../core/oracle.ts";
import { isDeliberate, type WorldStep } from "../core/scenario.ts";
import { DAMAGED_JSON } from "../core/steps.ts";
import type { Stage } from "./stage.ts";
import { type Wait, waitFor } from "./waiting.ts";

/** A step that takes longer than this of the trial's time is stuck. */
const MAX_STEP_MS = 60_000;
/** A run that goes on for longer than this after Escape has ignored it. */
const MAX_ESCAPE_MS = 3000;
/** Real time, for a wait that nothing shows. A tool or command may wait for good, so less depends on it there. */
const PATIENCE_MS = { handler: 2000, deliberate: 150 };
const FIRST_SKIP_MS = 1000;
const MOMENT_MS = 20;

function waitOn(stage: Stage, changes: Partial<Wait> = {}): Wait {
	const { clock, recorder, screens, model, inspector } = stage;
	const isInUse = (): boolean =>
		inspector.callbacks().some(({ callback }) => /^(tool|command|shortcut)$/.test(callback.kind));
	return {
		clock,
		// A step that passes time is getting on while it does, however slowly on a busy machine.
		progress: () => recorder.progress() + clock.skipped,
		hasThreads: () => inspector.idle.busy().some(({ description }) => description.endsWith("thread")),
		onIdle: screens.act,
		maxSkip: MAX_STEP_MS,
		patience: () => (model.isRunningAway || stage.isAsking() ? 0 : PATIENCE_MS[isInUse() ? "deliberate" : "handler"]),
		...changes,
	};
}

/** Waits for `work`, and for the screens that it leaves open. Notes in the outcome if it is stuck. */
export async function finish(stage: Stage, work: Promise<unknown>): Promise<boolean> {
	const { recorder, screens, inspector, model } = stage;
	if (await waitFor(work, waitOn(stage))) {
		while (screens.act())
			await waitFor(
				inspector.settle(async () => {}),
				waitOn(stage),
			);
		return true;
	}
	const why = model.isRunningAway ? "running" : stage.isAsking() ? "asking" : "waiting";
	recorder.outcome.stuck = { why, callbacks: inspector.callbacks() };
	return false;
}

/** In ever longer skips, so that what one timer starts can end before the next is due. */
export async function passTime({ clock, inspector }: Stage, milliseconds: number): Promise<void> {
	const end = clock.skipped + milliseconds;
	for (let stride = FIRST_SKIP_MS; clock.skipped < end; stride *= 4)
		await inspector.settle(() => clock.skip(Math.min(stride, end - clock.skipped)));
}

/** Nobody acts again within milliseconds, so a timer that is due as soon as that fires first, and its run ends. */
async function takeAMoment({ clock, inspector, recorder }: Stage): Promise<void> {
	for (let seen = -1; seen !== recorder.progress() && clock.untilNext() <= MOMENT_MS; ) {
		seen = recorder.progress();
		await inspector.settle(() => clock.skip(MOMENT_MS));
	}
}

/** Presses Escape, and resolves to whether the step then ended. */
async function pressEscape(stage: Stage, { perform }: Inspected, work: Promise<unknown>): Promise<boolean> {
	const { outcome, history } = stage.recorder;
	const at = outcome.entries.length;
	const wait = waitOn(stage, { maxSkip: MAX_ESCAPE_MS, patience: () => PATIENCE_MS.deliberate });
	// After the first step, a listener may be a past session's, or one that the user has asked for.
	// One that takes the key may end the run by itself.
	const isTaken = history.length === 2 && stage.screens.takesEscape() && !(await waitFor(work, wait));
	const aborted = perform({ type: "abort" });
	outcome.escape = { at, ignoredBy: [], isTaken };
	if (await waitFor(aborted, wait)) return waitFor(work, wait);
	outcome.escape.ignoredBy.push(...stage.inspector.callbacks());
	return false;
}

async function start(
	stage: Stage,
	{ pi, perform }: Inspected,
	step: Action | WorldStep,
	draw: () => Promise<void>,
): Promise<unknown> {
	switch (step.type) {
		case "passSeconds":
			return passTime(stage, step.value * 1000);
		case "damageFile":
			return pi.fs.write(step.value, DAMAGED_JSON);
		case "activateTool":
			return pi.api.setActiveTools([...pi.api.getActiveTools(), step.value]);
		case "drawRenderers":
			return draw();
		default:
			// Handlers may change what they are given, and the step must stay as it is for the next trial.
			return perform(copy(step));
	}
}

function copy<Value>(value: Value): Value {
	if (Array.isArray(value)) return value.map(copy) as Value;
	if (value?.constructor !== Object) return value;
	return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, copy(part)])) as Value;
}

function resultsOf(value: unknown): ToolResult[] {
	const result = value as Partial<Run & ToolResult> | undefined;
	return result?.toolResults ?? (result?.toolName ? [result as ToolResult] : []);
}

export interface Done {
	/** Whether Pi is fit for another step. */
	readonly hasEnded: boolean;
	readonly value?: unknown;
	readonly error?: unknown;
}

export async function doStep(
	stage: Stage,
	instance: Inspected,
	outcome: Outcome,
	draw: () => Promise<void>,
): Promise<Done> {
	const step = outcome.step as Action | WorldStep;
	const isInterrupted = outcome.modifiers.some(({ type }) => type === "interruptNext");
	stage.model.begin({ isDeliberate: isDeliberate(step), isStalled: () => isInterrupted && !outcome.escape });
	for (const one of outcome.modifiers) if (one.type === "answer") instance.pi.ui.answer(one.kind, one.value);

	let settled: Omit<Done, "hasEnded"> = {};
	const work = start(stage, instance, step, draw)
		.then(
			(value) => (settled = { value }),
			(error: unknown) => (settled = { error }),
		)
		.then(() => (stage.hasUser || step.type === "command" ? takeAMoment(stage) : undefined));
	// The user lets short timers pass, and then loses patience.
	const impatient = waitOn(stage, {
		maxSkip: FIRST_SKIP_MS,
		patience: () => (stage.model.isHolding ? 0 : PATIENCE_MS.deliberate),
	});
	const hasEnded =
		(isInterrupted ? await waitFor(work, impatient) : await finish(stage, work)) ||
		(await pressEscape(stage, instance, work));
	outcome.results.push(...resultsOf(settled.value));
	if (step.type === "completions")
		outcome.completions.push(...((settled.value ?? []) as { value: string }[]).map(({ value }) => value));
	return { hasEnded, ...settled };
}
