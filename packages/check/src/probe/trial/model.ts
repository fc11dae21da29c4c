import { type FakeModel, type Step, say } from "@pi-testkit/harness";
import type { Clock } from "./clock.ts";
import type { Recorder } from "./recorder.ts";

/** In one step. A run that needs more is taken to be endless. */
const MAX_REQUESTS = 100;
/** A loop that a command was asked for is no finding, so it needn't be followed as far. */
const MAX_DELIBERATE_REQUESTS = 12;
const THINKING_MS = 900;

/** A model that says it is done to whatever no script answers. */
export interface Model {
	readonly isRunningAway: boolean;
	/** Whether a request is waiting for an answer that will never come. */
	readonly isHolding: boolean;
	/** Starts a step. While `isStalled` holds, the model gives no answer. */
	begin(options?: { isDeliberate: boolean; isStalled(): boolean }): void;
}

export function createModel(model: () => FakeModel, clock: Clock, recorder: Recorder): Model {
	let left = MAX_REQUESTS;
	let isHolding = false;
	let isStalled = (): boolean => false;

	const answer: Step = async ({ tools }) => {
		model().reply(answer);
		isHolding = --left < 0 || isStalled();
		if (isHolding) return new Promise(() => {});
		if (tools.length > 0) return say("Done.");
		// A request with no tools is the extension's own. A real model would take a while, and answer its question.
		await clock.sleep(THINKING_MS);
		recorder.withhold({ kind: "model", name: "a real model" });
		return say("Done.");
	};

	return {
		get isRunningAway() {
			return left < 0;
		},
		get isHolding() {
			return isHolding;
		},
		begin(options = { isDeliberate: false, isStalled: () => false }) {
			left = options.isDeliberate ? MAX_DELIBERATE_REQUESTS : MAX_REQUESTS;
			isStalled = options.isStalled;
			isHolding = false;
			model().reply(answer);
		},
	};
}
