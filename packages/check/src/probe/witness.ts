import { framesOf } from "@pi-testkit/harness/internal";
import { isWithin, relativePath } from "../system/paths.ts";
import type { News } from "./types.ts";
import { type Mode, type Observation, START_UP, type Whereabouts, type Withheld } from "./types.ts";

export interface Sighting extends Omit<Observation, "key" | "modes" | "step"> {
	/** What tells it from others of its rule. By default its line, or else its message. */
	readonly subject?: string;
	/** By default, the mode that the probe is in. */
	readonly mode?: Mode;
}

/** Keeps track of where the probe is and of what it has met, and tells the checker. */
export interface Witness {
	readonly root: string;
	readonly whereabouts: Whereabouts;
	readonly observations: ReadonlyMap<string, Observation>;
	/** The programs that were withheld. */
	readonly programs: ReadonlySet<string>;
	moveTo(place: Omit<Whereabouts, "withheld">): void;
	withhold(withheld: Withheld): void;
	/** `extension` and `file` are real paths here. */
	see(sighting: Sighting): void;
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

export function createWitness(root: string, tell: (news: News) => void): Witness {
	const observations = new Map<string, Observation>();
	let whereabouts: Whereabouts = { mode: "tui", step: START_UP };
	const programs = new Set<string>();

	const own = (path: string | undefined): string | undefined =>
		path?.startsWith(root) && isWithin(root, path) ? relativePath(root, path) || "." : undefined;
	const isOwnCode = (path: string): boolean => !/(^|\/)node_modules\//.test(own(path) ?? "node_modules/");

	const placeOf: Witness["placeOf"] = (stack) => framesOf({ stack }).find(({ file }) => isOwnCode(file));

	function record(observation: Observation): void {
		observations.set(observation.key, observation);
		tell({ type: "observed", observation });
	}

	function moveTo(place: Whereabouts): void {
		whereabouts = place;
		tell({ type: "at", whereabouts });
	}

	return {
		root,
		observations,
		get whereabouts() {
			return whereabouts;
		},
		programs,
		moveTo: ({ mode, step, event }) => moveTo({ mode, step, event }),
		withhold(withheld) {
			if (withheld.kind === "program") programs.add(withheld.name);
			if (!whereabouts.withheld) moveTo({ ...whereabouts, withheld });
		},
		see({ subject, mode = whereabouts.mode, ...sighting }) {
			const [extension, file] = [own(sighting.extension), own(sighting.file)];
			const key = `${sighting.rule} ${subject ? `${extension} ${subject}` : file ? `${file}:${sighting.line}` : sighting.message}`;
			const withheld =
				sighting.withheld ?? (FOLLOW_FROM_A_HANDLER.has(sighting.rule) ? whereabouts.withheld : undefined);
			const known = observations.get(key);
			const isWorse = known?.severity !== undefined && sighting.severity === undefined;
			if (known?.modes.includes(mode) && !isWorse) return;
			const first = known && !isWorse ? known : { ...sighting, key, extension, file, withheld, step: whereabouts.step };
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
