/** A place where the replay departs from the record. */
export interface Difference {
	/**
	 * `blocked`: a call is now blocked. `unblocked`: one that was stopped now runs. `result`: a call has another result.
	 * `entry`: an entry is new, missing or changed. `run`: a run ends sooner or later.
	 */
	readonly kind: "blocked" | "unblocked" | "result" | "entry" | "run";
	/** In the session file. */
	readonly line: number;
	readonly message: string;
	readonly recorded?: unknown;
	readonly replayed?: unknown;
}

export interface Replay {
	readonly differences: readonly Difference[];
	/** What the file doesn't record and the replay couldn't infer, with what it did instead. */
	readonly unknown: readonly Pick<Difference, "line" | "message">[];
}
