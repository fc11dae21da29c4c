import type { Inspection } from "../inspect/index.ts";
import type { Inventory, ProbeRequest, ProbeUpdate } from "../probe/core/types.ts";
import type { Placement } from "../targets/staged.ts";

/** What the checker can ask of the process that holds Pi. Only `inspect` runs no package's code. */
export interface Services {
	inspect(placement: Placement): Promise<Inspection>;
	probe(request: ProbeRequest): Promise<void>;
	/** Starts Pi once with all of these packages. */
	loadTogether(sources: string[]): Promise<Inventory>;
}

export interface Request {
	readonly service: keyof Services;
	readonly argument: unknown;
}

export type Message =
	| ProbeUpdate
	| { readonly type: "done"; readonly value: unknown }
	| { readonly type: "failed"; readonly reason: string };
