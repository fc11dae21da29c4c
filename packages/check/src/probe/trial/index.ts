/** A trial: one scenario on one fresh Pi, judged after each step. */
import type { FakeModel, FakePi, JournalEntry } from "@pi-testkit/harness";
import { faultOf, type Inspected, type Inspector, inspectPi } from "@pi-testkit/harness/internal";
import { entriesOf, type Outcome } from "../core/oracle.ts";
import { type Conditions, isModifier, type Modifier, type Scenario, type Step } from "../core/scenario.ts";
import { createJudge, type Found, type Judge } from "./judge.ts";
import { drawRenderers, drawResults } from "./renderers.ts";
import { createStage, type Stage } from "./stage.ts";
import { type Done, doStep, finish, passTime } from "./steps.ts";
import { modeOf, type Subject } from "./subject.ts";
import { optionsFor, scriptPrograms } from "./world.ts";

/** After shutdown, a timer that is due within this time is no leak. */
const GRACE_MS = 3000;
const MAX_TEXT = 100_000;

/** All that happened in a trial. */
export interface Recording extends Pick<Inspector, "saveTrace"> {
	readonly journal: readonly JournalEntry[];
}

export interface TrialResult {
	readonly found: ReadonlyMap<string, Found>;
	readonly history: readonly Outcome[];
	readonly recording: Recording;
	/** Fewer than the scenario has, if a step ended or blocked Pi. */
	readonly stepsDone: number;
}

export interface RunningTrial {
	/** Undefined if Pi did not start. */
	readonly instance: Inspected | undefined;
	isOver(): boolean;
	step(step: Step): Promise<Done>;
	end(): Promise<TrialResult>;
}

/** @param onFound Told of each thing at once, as the trial may never end. */
export async function startTrial(
	subject: Subject,
	conditions: Conditions,
	onFound?: (found: Found) => void,
): Promise<RunningTrial> {
	const mode = modeOf(subject, conditions);
	const ready = Promise.withResolvers<void>();
	let [stage, judge, model] = [] as unknown as [Stage, Judge, FakeModel];
	let instance: Inspected | undefined;
	let modifiers: Modifier[] = [];
	let [stepsDone, saved, isOver] = [0, 0, false];

	const begin = (step: Outcome["step"]): Outcome => stage.recorder.begin(step, modifiers.splice(0));

	/** Adds the state that a step has left to its outcome. */
	async function look(pi: FakePi, outcome: Outcome): Promise<void> {
		if (mode === "tui") stage.screens.sweep();
		if (mode === "tui" && subject.isExploring) await drawResults({ pi, stage, judge, subject }, outcome);
		const named = (kind: string, texts: object): string[][] =>
			Object.entries(texts).map(([key, text]) => [`${kind} "${key}"`, [text].flat().join("\n")]);
		outcome.view = {
			...Object.fromEntries([...named("status", pi.ui.status), ...named("widget", pi.ui.widgets)]),
			...stage.view(),
		};
		const entries = pi.session.entries.filter(({ type }) => type === "custom").length;
		[outcome.savesEntry, saved] = [entries > saved, entries];
		outcome.activeTools = pi.agentSession.getActiveToolNames();
		for (const { path } of entriesOf(outcome, "file")) {
			// It may be a folder, or gone again.
			const text = await Promise.resolve(path)
				.then(pi.fs.read)
				.catch(() => undefined);
			if (text !== undefined) outcome.written.set(path, text.slice(0, MAX_TEXT));
		}
		await subject.afterStep?.(pi, outcome);
	}

	async function conclude(outcome: Outcome, hasEnded: boolean): Promise<void> {
		const hasExited = entriesOf(outcome, "fault").some(({ error }) => faultOf(error)?.code === "process-exit");
		isOver ||= !hasEnded || hasExited || !instance || stage.inspector.hasQuit;
		if (instance && !isOver) await look(instance.pi, outcome);
		stage.inspector.clearScript();
		stage.model.begin();
		await judge.step(outcome, isOver ? undefined : instance?.pi, stepsDone);
		if (!hasEnded) stage.inspector.giveUp();
	}

	const unjudged = { ...subject, oracles: new Map(), afterStep: undefined };
	const firstPi = conditions.otherPi && (await startTrial(unjudged, { ...conditions, otherPi: undefined }));
	const base = optionsFor(subject.options, conditions, () => stage.clock);
	const before = performance.eventLoopUtilization();
	const starting = inspectPi(
		subject.host,
		{
			...base,
			async setup(members) {
				model = members.model;
				await base.setup?.(members);
				stage.model.begin();
			},
		},
		{
			// Users meet these only when the extension doesn't catch the error.
			catchable: ["stale-context", "write-outside", "needs-disk"],
			wrapUi: (own, scripted) => stage.wrapUi(own, scripted),
			beforeStart(inspector) {
				stage = createStage({ subject, conditions, inspector, model: () => model });
				judge = createJudge({ subject, conditions, mode, stage, onFound });
				begin({ type: "start" });
				ready.resolve();
			},
		},
	);
	await Promise.race([ready.promise, starting]);
	const hasStarted = await finish(stage, starting);
	const { idle, active } = performance.eventLoopUtilization(before);
	Object.assign(stage.recorder.outcome, { milliseconds: stage.clock.skipped + idle, computing: active });
	// A scenario's conditions may be ones that Pi refuses. With none, it is the caller's options that are wrong.
	const refuse = (error: unknown): undefined => {
		if (Object.keys(conditions).length === 0 && !faultOf(error)) throw error;
	};
	if (hasStarted) instance = await starting.catch(refuse);
	if (instance && conditions.programs === "endless") scriptPrograms(instance.pi.processes, "endless");
	await conclude(stage.recorder.outcome, hasStarted);
	if (!hasStarted) await Promise.allSettled([starting]);

	/** A second Pi on the same home starts, does the step, and quits. */
	async function inOtherPi({ pi }: Inspected, outcome: Outcome): Promise<Done> {
		const other = { ...unjudged, options: { ...subject.options, fs: pi.fs, storage: undefined } };
		const { history } = await runTrial(other, { conditions, steps: [outcome.step as Step] });
		outcome.entries.push(...history.flatMap((one) => entriesOf(one, "file")));
		return { hasEnded: true };
	}

	async function step(given: Step): Promise<Done> {
		if (!instance || isOver) return { hasEnded: false };
		stepsDone++;
		if (isModifier(given)) {
			modifiers.push(given);
			return { hasEnded: true };
		}
		const { pi } = instance;
		const outcome = begin(given);
		const skippedBefore = stage.clock.skipped;
		const done = outcome.modifiers.some(({ type }) => type === "doNextInOtherPi")
			? await inOtherPi(instance, outcome)
			: await doStep(stage, instance, outcome, () => drawRenderers({ pi, stage, judge, subject }));
		outcome.milliseconds = stage.clock.skipped - skippedBefore;
		if ("error" in done) judge.rejected(done.error);
		await conclude(outcome, done.hasEnded);
		return done;
	}

	async function end(): Promise<TrialResult> {
		const wasCutOff = isOver && !stage.inspector.hasQuit;
		modifiers = [];
		const outcome = begin({ type: "quit" });
		if (instance && !wasCutOff) {
			const hasQuit = await finish(
				stage,
				instance.quit().then(() => passTime(stage, GRACE_MS)),
			);
			if (!hasQuit) stage.inspector.giveUp();
		}
		// What a step that was cut off leaves behind follows from that.
		if (wasCutOff || outcome.stuck) judge.stop();
		await Promise.allSettled([instance?.pi.dispose()]);
		if (instance && !wasCutOff) await judge.step(outcome, undefined, stepsDone);
		await firstPi?.end();
		const { history } = stage.recorder;
		const recording = { journal: history.flatMap(({ entries }) => entries), saveTrace: stage.inspector.saveTrace };
		return { found: judge.found, history, recording, stepsDone };
	}

	return { instance, isOver: () => isOver, step, end };
}

export async function runTrial(
	subject: Subject,
	{ conditions, steps }: Scenario,
	onFound?: (found: Found) => void,
): Promise<TrialResult> {
	const trial = await startTrial(subject, conditions, onFound);
	for (const step of steps) await trial.step(step);
	return trial.end();
}
