import { ALIAS_HOME } from "@pi-testkit/fs/internal";
import type { FakePi } from "@pi-testkit/harness";
import { faultOf } from "@pi-testkit/harness/internal";
import { messageOf } from "../../system/error.ts";
import type { Incident, Outcome, Trial } from "../core/oracle.ts";
import { type Conditions, isDeliberate, type Mode, phraseOf } from "../core/scenario.ts";
import { classifyThrown } from "../core/thrown.ts";
import { type Observation, rankOf } from "../core/types.ts";
import { toIncident } from "./faults.ts";
import type { Stage } from "./stage.ts";
import type { Subject } from "./subject.ts";

/** An observation, and how many of the scenario's steps it took. */
export interface Found {
	readonly observation: Observation;
	readonly steps: number;
}

/** Gathers what the harness's faults and the oracles say of one trial. */
export interface Judge {
	readonly found: ReadonlyMap<string, Found>;
	see(incident: Incident): void;
	/** Runs `work`, and resolves to the incidents that it met, which are then not yet seen. */
	collect(work: () => Promise<unknown>): Promise<Incident[]>;
	/** A step has rejected. Pi refuses many a step, and that is a finding only if the package threw. */
	rejected(error: unknown): void;
	step(outcome: Outcome, pi: FakePi | undefined, steps: number): Promise<void>;
	/** Takes no more faults. */
	stop(): void;
}

interface JudgeOptions {
	subject: Subject;
	conditions: Conditions;
	mode: Mode;
	stage: Stage;
	onFound?(found: Found): void;
}

const CRASHES = new Set(["handler-error", "tool-error", "renderer-failed"]);

/** One bug is one finding: a crash is left out when another incident of its step has named its cause. */
function withoutEffects(incidents: readonly Incident[]): Incident[] {
	const isCauseOf = (cause: Incident, crash: Incident): boolean =>
		CRASHES.has(crash.rule) &&
		((cause.rule === "value-invalid" && !crash.file) ||
			(cause.rule === "member-missing" && cause.file === crash.file && cause.line === crash.line));
	return incidents
		.filter((one) => !incidents.some((cause) => isCauseOf(cause, one)))
		.map((one) => (incidents.some((crash) => isCauseOf(one, crash)) ? { ...one, severity: "error" } : one));
}

export function createJudge({ subject, conditions, mode, stage, onFound }: JudgeOptions): Judge {
	const { locator, known, oracles, isExploring } = subject;
	const { recorder, inspector } = stage;
	const found = new Map<string, Found>();
	const pending: Incident[] = [];
	let sink = pending;

	// The trial's folders differ from one run to the next, and are gone when the report is read.
	const tidy = (text: string): string =>
		text.replaceAll(inspector.fs.cwd, ".").replaceAll(inspector.fs.home, "~").replaceAll(ALIAS_HOME, "~");

	const trialOf = (pi?: FakePi): Trial => ({
		conditions,
		pi,
		known,
		history: recorder.history,
		isDeliberate:
			Boolean(conditions.flags || conditions.env) || recorder.history.some(({ step }) => isDeliberate(step)),
		faultOf,
		placeOf: locator.placeOf,
		classify: (error) => classifyThrown(error, locator.isOwnCode),
	});

	inspector.listen((entry) => {
		const { outcome, withheld } = recorder;
		// A widget may be up only while a run lasts.
		if (entry.kind === "event" && /^(turn|tool_execution)_(start|end)$/.test(entry.event.type)) stage.screens.sweep();
		const { allowFaults = [] } = subject.options;
		if (entry.kind !== "fault" || allowFaults === "all" || allowFaults.includes(entry.error.code)) return;
		const incident = toIncident(entry.error, { trial: trialOf(), outcome, withheld, tidy });
		if (incident) sink.push(incident);
	});

	function record({ subject: about, fault: _, ...incident }: Incident, { step }: Outcome, steps: number): void {
		const [extension, file] = [locator.shorten(incident.extension), locator.shorten(incident.file)];
		const message = tidy(incident.message);
		const key = `${incident.rule} ${about ? `${extension} ${about}` : file ? `${file}:${incident.line}` : message}`;
		const line = file ? incident.line : undefined;
		const observation = {
			...incident,
			key,
			message,
			extension,
			file,
			line,
			modes: [mode],
			step: phraseOf(step),
			stepType: step.type,
		};
		const earlier = found.get(key)?.observation;
		if (earlier && rankOf(earlier) >= rankOf(observation)) return;
		found.set(key, { observation, steps });
		onFound?.({ observation, steps });
	}

	return {
		found,
		see: (incident) => void pending.push(incident),
		async collect(work) {
			const incidents: Incident[] = [];
			sink = incidents;
			// The harness rejects a drawing of a renderer that isn't there.
			await work().catch(() => {});
			sink = pending;
			return incidents;
		},
		rejected(error) {
			const place = locator.placeOf((error as Error | undefined)?.stack);
			const thrown = trialOf().classify(error);
			if (place && thrown !== "other")
				pending.push({ rule: "handler-error", message: `It threw into Pi: ${messageOf(error)}`, thrown, ...place });
		},
		async step(outcome, pi, steps) {
			const trial = trialOf(pi);
			for (const [rule, oracle] of oracles) {
				if (!isExploring && !oracle.always) continue;
				for (const incident of await oracle.judge(outcome, trial)) pending.push({ ...incident, rule });
			}
			for (const incident of withoutEffects(pending.splice(0))) record(incident, outcome, steps);
		},
		stop() {
			sink = [];
		},
	};
}
