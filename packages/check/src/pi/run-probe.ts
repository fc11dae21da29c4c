import { type Inventory, type Observation, type ProbeUpdate, type Progress, START_UP } from "../probe/types.ts";
import { Interruption, type PiProcess } from "./process.ts";

export interface ProbeOutcome {
	readonly observations: Observation[];
	readonly inventory: Inventory | undefined;
	/** Whether the process is still fit for a request. */
	readonly finished: boolean;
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
	root: string,
	source: string,
	seconds: number,
): Promise<ProbeOutcome> {
	const observations = new Map<string, Observation>();
	let progress: Progress = { mode: "tui", step: START_UP };
	let inventory: Inventory | undefined;

	function onUpdate(update: ProbeUpdate): void {
		if (update.type === "at") progress = update.progress;
		if (update.type === "inventory") inventory = update.inventory;
		if (update.type === "observed") observations.set(update.observation.key, update.observation);
	}

	try {
		await process.ask("probe", { root, source, deadline: Date.now() + seconds * 1000 }, { seconds, onUpdate });
		return { observations: [...observations.values()], inventory, finished: true };
	} catch (error) {
		if (!(error instanceof Interruption)) throw error;
		const end = error.why === "stopped" ? [] : [observeEnd(error, progress, seconds)];
		return { observations: [...observations.values(), ...end], inventory, finished: false };
	}
}
