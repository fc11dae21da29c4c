import { type Fault, framesOf } from "@pi-testkit/harness/internal";
import { isWithin, relativePath } from "../system/paths.ts";
import type { ProbeUpdate } from "./types.ts";
import { type Mode, type Observation, type Progress, START_UP, type Withheld } from "./types.ts";

export interface Incident extends Omit<Observation, "key" | "modes" | "step"> {
	/** What tells it from others of its rule. By default its line, or else its message. */
	readonly subject?: string;
	/** The fault of the harness's that it was made from. */
	readonly fault?: Fault;
	/** By default, the mode that the probe is in. */
	readonly mode?: Mode;
}

/** Keeps track of where the probe is and of what it has met, and tells the checker. */
export interface Observer {
	readonly root: string;
	readonly progress: Progress;
	readonly observations: ReadonlyMap<string, Observation>;
	/** The programs that were withheld. */
	readonly programs: ReadonlySet<string>;
	moveTo(place: Omit<Progress, "withheld">): void;
	withhold(withheld: Withheld): void;
	/** `extension` and `file` are real paths here. */
	see(incident: Incident): void;
	/** Gives an observation its place, from a stack that was found later. */
	locate(key: string, stack: string): void;
	/** Tells the checker that the probe can't go on. */
	stop(): void;
	isOwn(path: string): boolean;
	/** The first place in a stack that is in the package's own code. */
	placeOf(stack: string | undefined): { file: string; line: number } | undefined;
}

/** These follow from one handler's run, so what was withheld from that handler may be their cause. */
const FOLLOW_FROM_A_HANDLER = new Set(["load-failed", "handler-error", "process-exit"]);

export function createObserver(root: string, tell: (update: ProbeUpdate) => void): Observer {
	const observations = new Map<string, Observation>();
	let progress: Progress = { mode: "tui", step: START_UP };
	const programs = new Set<string>();

	const own = (path: string | undefined): string | undefined =>
		path?.startsWith(root) && isWithin(root, path) ? relativePath(root, path) || "." : undefined;
	const isOwnCode = (path: string): boolean => !/(^|\/)node_modules\//.test(own(path) ?? "node_modules/");

	const placeOf: Observer["placeOf"] = (stack) => framesOf({ stack }).find(({ file }) => isOwnCode(file));

	function record(observation: Observation): void {
		observations.set(observation.key, observation);
		tell({ type: "observed", observation });
	}

	function moveTo(place: Progress): void {
		progress = place;
		tell({ type: "at", progress });
	}

	return {
		root,
		observations,
		get progress() {
			return progress;
		},
		programs,
		moveTo: ({ mode, step, event }) => moveTo({ mode, step, event }),
		withhold(withheld) {
			if (withheld.kind === "program") programs.add(withheld.name);
			if (!progress.withheld) moveTo({ ...progress, withheld });
		},
		see({ subject, fault: _, mode = progress.mode, ...incident }) {
			const [extension, file] = [own(incident.extension), own(incident.file)];
			const key = `${incident.rule} ${subject ? `${extension} ${subject}` : file ? `${file}:${incident.line}` : incident.message}`;
			const withheld = incident.withheld ?? (FOLLOW_FROM_A_HANDLER.has(incident.rule) ? progress.withheld : undefined);
			const known = observations.get(key);
			const isWorse = known?.severity !== undefined && incident.severity === undefined;
			if (known?.modes.includes(mode) && !isWorse) return;
			const first = known && !isWorse ? known : { ...incident, key, extension, file, withheld, step: progress.step };
			record({ ...first, modes: [...new Set([...(known?.modes ?? []), mode])] });
		},
		locate(key, stack) {
			const [known, place] = [observations.get(key), placeOf(stack)];
			if (known && place)
				record({ ...known, file: own(place.file), line: place.line, trace: `${known.trace}\n${stack}` });
		},
		stop: () => tell({ type: "stopped" }),
		placeOf,
		isOwn: (path) => own(path) !== undefined,
	};
}
