import type { Inspection } from "../inspect/index.ts";
import type { Inventory, Observation, Whereabouts } from "../probe/types.ts";
import type { Placement } from "../targets/stage.ts";

export interface ProbeRequest {
	readonly root: string;
	/** What Pi's settings list under `packages` to load it. */
	readonly source: string;
	/** When the time limit ends, by `Date.now()`. */
	readonly deadline: number;
}

/** What the checker can ask of the process that holds Pi. Only `inspect` and `hostPackages` run no package's code. */
export interface Services {
	hostPackages(): Promise<string[]>;
	inspect(placement: Placement): Promise<Inspection>;
	probe(request: ProbeRequest): Promise<void>;
	/** Starts Pi once with all of these packages. */
	loadTogether(sources: string[]): Promise<Inventory>;
}

export interface Request {
	readonly service: keyof Services;
	readonly argument: unknown;
}

/** The probe tells of each thing at once, because the package may end or block its process at any moment. */
export type News =
	| { readonly type: "at"; readonly whereabouts: Whereabouts }
	| { readonly type: "observed"; readonly observation: Observation }
	| { readonly type: "inventory"; readonly inventory: Inventory }
	/** The package has brought the probe to an end, and the last observation says how. */
	| { readonly type: "stopped" };

export type Message =
	News | { readonly type: "done"; readonly value: unknown } | { readonly type: "failed"; readonly reason: string };
