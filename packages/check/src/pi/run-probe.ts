import { type Inventory, type News, type Observation, START_UP, type Whereabouts } from "../probe/types.ts";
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
	{ mode, step, event, withheld }: Whereabouts,
	seconds: number,
): Observation {
	const shared = {
		key: why,
		modes: [mode],
		step,
		clue: event ? { methods: ["on"], name: event } : undefined,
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
	let whereabouts: Whereabouts = { mode: "tui", step: START_UP };
	let inventory: Inventory | undefined;

	function onNews(news: News): void {
		if (news.type === "at") whereabouts = news.whereabouts;
		if (news.type === "inventory") inventory = news.inventory;
		if (news.type === "observed") observations.set(news.observation.key, news.observation);
	}

	try {
		await process.ask("probe", { root, source, deadline: Date.now() + seconds * 1000 }, { seconds, onNews });
		return { observations: [...observations.values()], inventory, finished: true };
	} catch (error) {
		if (!(error instanceof Interruption)) throw error;
		const end = error.why === "stopped" ? [] : [observeEnd(error, whereabouts, seconds)];
		return { observations: [...observations.values(), ...end], inventory, finished: false };
	}
}
