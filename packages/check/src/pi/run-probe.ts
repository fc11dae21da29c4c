import type { Exercised } from "../probe/core/exercised.ts";
import {
	type Inventory,
	type Observation,
	type ProbeRequest,
	type ProbeUpdate,
	type Progress,
	START_UP,
} from "../probe/core/types.ts";
import { Interruption, type PiProcess } from "./process.ts";

export interface ProbeOutcome {
	readonly observations: Observation[];
	readonly inventory: Inventory | undefined;
	readonly exercised: Exercised | undefined;
	/** Whether the process is still fit for a request. */
	readonly finished: boolean;
}

/** Pi counts as stuck after this long without an event, or after this share of a short time limit. */
const STUCK = { seconds: 10, share: 0.25 };

/** The explorer was at work and Pi was answering, so the limit was too short for this package or this machine. */
function observeCutOff(stage: string, { mode, step }: Progress): Observation {
	const message = `The time limit passed while exploring ${stage}.`;
	return { rule: "probe-limited", severity: "error", key: "late", message, modes: [mode], step, stepType: "" };
}

/** A process that is blocked or dead can't tell of it. */
function observeEnd(
	{ why, message }: Interruption,
	{ mode, step, event, withheld }: Progress,
	seconds: number,
): Observation {
	const shared = {
		key: why,
		modes: [mode],
		step,
		stepType: "",
		apiCall: event ? { methods: ["on"], name: event } : undefined,
	};
	if (why === "died") return { ...shared, withheld, rule: "process-exit", message: `${message} ${step}.` };
	const last = event ? ` The last event was ${event}.` : "";
	// Nothing excuses this, because the rest of the package went unchecked.
	const lacking = withheld ? ` The probe had withheld ${withheld.name}.` : "";
	return {
		...shared,
		rule: "hang",
		message: `Pi was still busy ${step} when the time limit of ${seconds} s passed.${last}${lacking}`,
	};
}

/** The checker's side of the probe: it keeps the time, and what it was told before any sudden end. */
export async function runProbe(
	process: PiProcess,
	request: Omit<ProbeRequest, "deadline">,
	limits: { seconds: number; silence: number },
	onStage: (message: string) => void,
): Promise<ProbeOutcome> {
	const { seconds } = limits;
	const observations = new Map<string, Observation>();
	let progress: Progress = { mode: "tui", step: START_UP };
	let inventory: Inventory | undefined;
	let exercised: Exercised | undefined;
	let stage: string | undefined;
	let lastHeard = performance.now();

	function onUpdate(update: ProbeUpdate): void {
		lastHeard = performance.now();
		if (update.type === "at") progress = update.progress;
		if (update.type === "stage") {
			stage = update.message;
			onStage(stage);
		}
		if (update.type === "exercised") exercised = update.exercised;
		if (update.type === "inventory") inventory = update.inventory;
		if (update.type === "observed") observations.set(update.observation.key, update.observation);
	}

	try {
		await process.ask("probe", { ...request, deadline: Date.now() + seconds * 1000 }, { ...limits, onUpdate });
		return { observations: [...observations.values()], inventory, exercised, finished: true };
	} catch (error) {
		if (!(error instanceof Interruption)) throw error;
		const silence = (performance.now() - lastHeard) / 1000;
		const wasGoingOn = error.why === "late" && silence < Math.min(STUCK.seconds, seconds * STUCK.share);
		const passed = Math.round(silence) >= limits.silence ? limits.silence : seconds;
		const end = stage && wasGoingOn ? observeCutOff(stage, progress) : observeEnd(error, progress, passed);
		return { observations: [...observations.values(), end], inventory, exercised, finished: false };
	}
}
