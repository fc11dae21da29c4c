import type { Outcome } from "@pi-testkit/explore";
import type { Inspection } from "../inspect/index.ts";
import type { Running } from "../running/index.ts";
import type { Placement } from "../targets/staged.ts";

/** What the checker can ask of the process that holds Pi. Only `inspect` runs no package's code. */
export interface Services extends Running {
	inspect(placement: Placement): Promise<Inspection>;
}

export interface Request {
	readonly service: keyof Services;
	readonly argument: unknown;
}

export type Message =
	/** Sent as each step begins, because the package may end or block the process at any moment. */
	| ({ readonly type: "step" } & Pick<Outcome, "step" | "modifiers">)
	| { readonly type: "done"; readonly value: unknown }
	| { readonly type: "failed"; readonly reason: string };
