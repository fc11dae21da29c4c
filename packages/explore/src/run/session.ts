/** One fresh Pi: it takes an input's steps one by one, and records what each did. */
import type { Action, JournalEntry, ToolResult, Run as Turn } from "@pi-testkit/harness";
import {
	currentExtension,
	faultOf,
	type Inspected,
	type Inspector,
	inspectPi,
	KitError,
	muteOutput,
} from "@pi-testkit/harness/internal";
import { type Conditions, isDeliberate, isModifier, type Modifier, type Step, type WorldStep } from "../core/input.ts";
import { DAMAGED_JSON, PROMPT, UNCOMMITTED } from "../core/project.ts";
import { createRegistry, has, moveOf, type Outcome, type Run } from "../core/run.ts";
import { createFeedback, type Feedback } from "../feedback/index.ts";
import { isRunningAway, lastPlace } from "../feedback/probe.ts";
import { sourcesOfSteps } from "../feedback/sources.ts";
import { seedChance } from "./chance.ts";
import { noteDescribed } from "./described.ts";
import { ofCompletions, ofIds, ofTimers } from "./leads.ts";
import { keepLoads } from "./loader.ts";
import type { Members } from "./model.ts";
import { optionsFor } from "./options.ts";
import { createRecorder, type Recorder } from "./recorder.ts";
import { createRenderers } from "./renderers.ts";
import { slowDownDisk } from "./slow-disk.ts";
import { noteFiles, noteRegistered, noteSaved, noteView, ownExtensions } from "./state.ts";
import { modeOf, type Subject } from "./subject.ts";
import { createUser, type User } from "./user.ts";
import { createWaiting } from "./waiting.ts";
import { createWorld, settingsOf, type World } from "./world.ts";

/** Nobody acts again within milliseconds, so a timer that is due as soon as that fires first. */
const MOMENT_MS = 20;
/** Under `later`, so that what is animated shows another frame. */
const LONGER_MOMENT_MS = 330;
/** What each reply has cost. An estimate would follow the length of every text, and of Pi's own system prompt. */
const USAGE = { input: 300, output: 40, cacheRead: 2400, cacheWrite: 200 };
/** After shutdown, a timer that is due within this many seconds is no leak. A wait for a program may take longer. */
const GRACE = { usual: 3, afterProgram: 60 };

/** A run, with the instance's own record of it. */
export interface Finished extends Pick<Inspector, "saveTrace" | "mask"> {
	readonly run: Run;
	readonly journal: readonly JournalEntry[];
}

export interface Session {
	/** Undefined if Pi did not start. */
	readonly instance: Inspected | undefined;
	/** Resolves to what the step's action gave. */
	step(step: Step): Promise<unknown>;
	end(): Promise<Finished>;
}

interface Parts {
	readonly inspector: Inspector;
	readonly recorder: Recorder;
	readonly feedback: Feedback;
	readonly world: World;
	readonly user: User;
}

function createParts(subject: Subject, conditions: Conditions, inspector: Inspector, ui: () => Members["ui"]): Parts {
	const recorder = createRecorder(inspector, subject);
	const feedback = createFeedback({
		scope: inspector.scope,
		shapes: subject.probe.shapes,
		settings: settingsOf(conditions),
		isOwn: () => subject.isOwn(currentExtension()),
		onVariable: (name) => world.onVariable(name),
		onKey: (site, key) => user.onKey(site, key),
		onCall: (call) => Object.assign(recorder.outcome.calledAt, { [call]: recorder.here() }),
		onCaught: recorder.sawError,
	});
	const world = createWorld({ subject, conditions, inspector, recorder, feedback });
	const user = createUser({ subject, inspector, recorder, feedback, ui });
	// A widget may be up only while the model answers.
	if (modeOf(subject, conditions) === "tui")
		inspector.listen(({ kind }) => kind === "request" && recorder.outcome.requests.length === 1 && user.look());
	return { inspector, recorder, feedback, world, user };
}

function resultsOf(value: unknown): ToolResult[] {
	const result = value as Partial<Turn & ToolResult> | undefined;
	return result?.toolResults ?? (result?.toolName ? [result as ToolResult] : []);
}

/** `structuredClone` would refuse a test's own script, which may have functions in it. */
function copy<Value>(value: Value): Value {
	if (Array.isArray(value)) return value.map(copy) as Value;
	if (value?.constructor !== Object) return value;
	return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, copy(part)])) as Value;
}

/** @param salt Tells a second Pi's random numbers from the first's. */
export async function startSession(
	subject: Subject,
	conditions: Conditions,
	hasTerminal: boolean,
	salt = "",
): Promise<Session> {
	const mode = modeOf(subject, conditions);
	const moment = conditions.later ? LONGER_MOMENT_MS : MOMENT_MS;
	const registry = createRegistry();
	const steps: Step[] = [];
	const modifiers: Modifier[] = [];
	const seenEntries = new Set<string>();
	const waiting = createWaiting(() => parts, conditions);
	let parts!: Parts;
	let members: Members;
	let reseed: (step: unknown) => void;
	let instance: Inspected | undefined;
	let [isOver, began, timers] = [false, 0, 0];

	function begin(step: Outcome["step"]): Outcome {
		const { recorder, feedback, inspector, world } = parts;
		const outcome = recorder.begin(step, modifiers.splice(0));
		const running = step.type === "quit" ? undefined : instance;
		feedback.begin(outcome, sourcesOfSteps(recorder.history.map(moveOf)));
		reseed(step);
		waiting.begin(running && (() => running.perform({ type: "abort" })));
		began = inspector.clock.advanced;
		if (!instance) return outcome;
		inspector.clearScript();
		world.begin({
			isDeliberate: isDeliberate(step),
			isStalled: () => has(outcome, "interruptNext") && !outcome.interruption,
		});
		return outcome;
	}

	/** Lets time pass, with the user at the screens that are still open. */
	async function pass(milliseconds: number): Promise<void> {
		const { inspector, user, world } = parts;
		await inspector.idle.advance(milliseconds, () => isRunningAway() || world.model.isRunningAway);
		while (user.act()) await inspector.idle.untilBlocked();
	}

	const renderersOf = ({ pi }: Inspected) => createRenderers(pi, parts.recorder, () => ownExtensions(pi, subject));

	async function noteState(running: Inspected, outcome: Outcome, results: readonly ToolResult[]): Promise<void> {
		const { inspector, recorder, user, feedback } = parts;
		const { pi } = running;
		const entries = pi.agentSession.sessionManager.getEntries().filter(({ id }) => !seenEntries.has(id));
		for (const { id } of entries) seenEntries.add(id);
		if (mode === "tui") await renderersOf(running).drawStep(results, entries);
		noteSaved(entries, recorder);
		noteDescribed(pi, subject, entries, recorder);
		noteView(pi, recorder, mode === "tui" ? user.look() : {});
		noteRegistered(registry, pi, subject, outcome);
		const hasNewTimers = inspector.clock.pending() > timers;
		timers = inspector.clock.pending();
		for (const lead of [...ofIds(recorder.history), ...(hasNewTimers ? ofTimers(outcome) : [])]) feedback.add(lead);
		try {
			await subject.invariant?.(pi);
		} catch (error) {
			outcome.broken = recorder.describe(error);
		}
	}

	/** Adds the state that a step has left to its outcome. */
	async function conclude(outcome: Outcome, results: readonly ToolResult[] = []): Promise<void> {
		const { inspector, recorder, feedback, world } = parts;
		if (isRunningAway()) outcome.stuck = { why: "looping", callbacks: [], place: lastPlace() };
		const hasExited = outcome.faults.some(({ code }) => code === "process-exit");
		isOver ||= !instance || waiting.hasGivenUp || hasExited || inspector.hasQuit || isRunningAway();
		recorder.addResults(results);
		world.end();
		if (instance && !isOver) await noteState(instance, outcome, results);
		// A Pi that didn't start has taken its files with it.
		if (instance) noteFiles(inspector.fs, recorder);
		else for (const path of Object.keys(outcome.written)) delete outcome.written[path];
		feedback.end();
	}

	/** Pi refuses many a step, and that is a finding only if the package threw. */
	function rejected(error: unknown): undefined {
		if (error instanceof KitError) throw error;
		const { outcome, describe, running } = parts.recorder;
		const [fault, thrown] = [faultOf(error), describe(error)];
		if (fault?.code === "hang") {
			if (!outcome.interruption) outcome.stuck ??= { why: "waiting", callbacks: running() };
			isOver = true;
		}
		if (fault || isRunningAway()) return;
		if (!thrown.place || thrown.kind === "other" || thrown.kind === "pi") outcome.refusal ??= thrown.message;
		else {
			const message = `It threw into Pi: ${thrown.message}`;
			const seen = { message, error: thrown, line: thrown.place, during: undefined, remedy: "" };
			outcome.faults.push({ code: "handler-error", problem: "crash", ...seen });
		}
	}

	const unwatched: Subject = { ...subject, invariant: undefined, onStep: undefined };
	const firstPi =
		conditions.otherPi && (await startSession(unwatched, { ...conditions, otherPi: undefined }, false, "1"));
	const base = optionsFor(subject.options, conditions, hasTerminal && mode === "tui");
	async function setup(given: Members): Promise<void> {
		members = given;
		parts.world.script(members);
		await base.setup?.(members);
		parts.world.begin({ isDeliberate: false, isStalled: () => false });
	}
	instance = await inspectPi(
		subject.host,
		{ ...base, setup },
		{
			// Users meet these only when the extension doesn't catch the error.
			catchable: ["stale-context", "write-outside", "needs-disk", "unguarded"],
			stoppedClock: waiting.clock,
			usage: USAGE,
			wrapUi: (own, scripted) => parts.user.wrapUi(own, scripted),
			beforeStart(inspector) {
				parts = createParts(subject, conditions, inspector, () => members.ui);
				if (subject.loads) keepLoads(inspector.scope, subject.loads);
				if (conditions.slowDisk) slowDownDisk(inspector);
				muteOutput(inspector.scope);
				reseed = seedChance(inspector.scope, `${salt}${conditions.later ?? ""}`);
				begin({ type: "start" });
			},
		},
	).catch((error: unknown) => {
		// The conditions may be ones that Pi refuses. With none, it is the caller's options that are wrong.
		if (error instanceof KitError || (Object.keys(conditions).length === 0 && !faultOf(error))) throw error;
		return parts && rejected(error);
	});
	if (parts) {
		const { outcome } = parts.recorder;
		outcome.milliseconds = parts.inspector.clock.advanced - began;
		if (conditions.git) for (const [path, text] of Object.entries(UNCOMMITTED)) instance?.pi.fs.write(path, text);
		if (instance) await pass(moment);
		await conclude(outcome);
	}

	async function perform(running: Inspected, step: Action | WorldStep): Promise<unknown> {
		const { pi } = running;
		switch (step.type) {
			case "passSeconds":
				// In ever longer strides, so that an interval fires both early and late.
				for (const share of [0.02, 0.18, 0.8]) await pass(step.value * 1000 * share);
				return;
			case "damageFile":
				return pi.fs.write(step.value, DAMAGED_JSON);
			case "activateTool":
				return pi.api.setActiveTools([...pi.api.getActiveTools(), step.value]);
			case "drawRenderers":
				return renderersOf(running).drawAll();
			default:
				// Handlers may change what they are given, and the step must stay as it is for the next run.
				return running.perform(copy(step));
		}
	}

	/** A second Pi on the same home starts, does the step, and quits. */
	async function inOtherPi({ pi }: Inspected, outcome: Outcome): Promise<void> {
		parts.feedback.end();
		const options = { ...subject.options, fs: pi.fs, storage: undefined };
		const other = await startSession({ ...unwatched, options }, conditions, false, "2");
		for (const step of moveOf(outcome).filter(({ type }) => type !== "doNextInOtherPi")) await other.step(step);
		const { run } = await other.end();
		for (const path of run.outcomes.flatMap(({ written }) => Object.keys(written))) outcome.written[path] = path;
	}

	async function duringRun(running: Inspected, step: Action | WorldStep): Promise<unknown> {
		const asked = parts.world.slowDown();
		const run = running.perform(PROMPT);
		await Promise.race([asked, run]);
		const [, value] = await Promise.all([run, perform(running, step)]);
		return value;
	}

	async function step(given: Step): Promise<unknown> {
		steps.push(given);
		if (!instance || isOver) return undefined;
		if (isModifier(given)) return void modifiers.push(given);
		const outcome = begin(given);
		const act = has(outcome, "doNextDuringRun") ? duringRun : perform;
		const doing = has(outcome, "doNextInOtherPi") ? inOtherPi(instance, outcome) : act(instance, given);
		const value = await doing.catch(rejected);
		outcome.milliseconds = parts.inspector.clock.advanced - began;
		outcome.refusal ??= outcome.faults.find((one) => one.code === "not-found" && !one.given)?.message;
		// Without a user, Pi quits as soon as a prompt is answered.
		const goesOn = mode === "tui" || mode === "rpc" || given.type === "command";
		if (goesOn && !waiting.hasGivenUp && !isOver) await pass(moment);
		if (given.type === "completions") for (const lead of ofCompletions(given.text, value)) parts.feedback.add(lead);
		if (given.type === "completions" || given.type === "fire") outcome.returned = parts.recorder.plain(value);
		await conclude(outcome, resultsOf(value));
		return value;
	}

	async function quit(running: Inspected): Promise<void> {
		const { recorder, inspector } = parts;
		modifiers.length = 0;
		const outcome = begin({ type: "quit" });
		await running.quit().catch(rejected);
		const hadPrograms = recorder.history.some(({ programs }) => programs.some(({ isOwn }) => isOwn));
		if (outcome.stuck) recorder.stop();
		else
			for (let left = hadPrograms ? GRACE.afterProgram : GRACE.usual; left > 0 && inspector.clock.pending() > 0; left--)
				await inspector.idle.advance(1000, isRunningAway);
		isOver = true;
		await conclude(outcome);
	}

	async function end(): Promise<Finished> {
		// What a step that was cut off leaves behind follows from that.
		if (isOver && !parts?.inspector.hasQuit) parts?.recorder.stop();
		else if (instance) await quit(instance);
		waiting.end();
		parts?.inspector.clearScript();
		await Promise.allSettled([instance?.pi.dispose()]);
		await firstPi?.end();
		return {
			run: { input: { conditions, steps }, outcomes: parts?.recorder.history ?? [], registry, modules: [] },
			journal: instance?.pi.journal ?? [],
			saveTrace: (...args) => parts.inspector.saveTrace(...args),
			mask: (text) => parts?.inspector.mask(text) ?? text,
		};
	}

	return { instance, step, end };
}
