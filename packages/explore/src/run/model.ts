/** The model of an input's conditions. It answers whatever no script does, at once, slowly or never. */
import { type FakePiOptions, type ModelReply, type ModelRequest, type Step, say } from "@pi-testkit/harness";
import type { Inspector } from "@pi-testkit/harness/internal";
import { type Conditions, targetOf } from "../core/input.ts";
import { type Call, calling, NOTES_FILE } from "../core/project.ts";
import { argumentsOf } from "../core/values.ts";
import type { Feedback } from "../feedback/index.ts";
import type { Source } from "../feedback/sources.ts";
import type { Recorder } from "./recorder.ts";

export type Members = Parameters<NonNullable<FakePiOptions["setup"]>>[0];

const DONE = "Done.";
const SLOW_MS = { model: 200, slowModel: 45_000 };
/** In one step. A run that needs more is taken to be endless. A loop that a command asked for needn't go as far. */
const MAX_REQUESTS = { usual: 60, deliberate: 8 };
const FULL_USAGE = { input: 110_000, output: 500 };

/** Reads a file if it can. Otherwise the tools are the package's own. */
function actWith(tools: ModelRequest["tools"]): ModelReply {
	const [first] = tools;
	const reads = !first || tools.some(({ name }) => name === "read");
	const call: Call = reads ? ["read", { path: NOTES_FILE }] : [first.name, argumentsOf(first.parameters)];
	return { thinking: "A tool will tell.", ...calling(call) };
}

export interface ModelControls {
	/** Begins a step. While `isStalled` holds, the model gives no answer. */
	begin(options: { isDeliberate: boolean; isStalled(): boolean }): void;
	/** Resolves when the model is next asked, and has it take its time over that answer. */
	slowDown(): Promise<void>;
	/** Whether the step has asked the model too often, and whether a request waits for an answer that won't come. */
	readonly model: { isRunningAway: boolean; isHolding: boolean };
}

interface ModelOptions {
	readonly conditions: Conditions;
	readonly inspector: Inspector;
	readonly recorder: Recorder;
	readonly feedback: Pick<Feedback, "served">;
	/** Adds a lead to another world. */
	ask(key: string, change: Conditions): void;
}

export function createModel(options: ModelOptions): ModelControls & { script(members: Members): void } {
	const { conditions, inspector, recorder, feedback, ask } = options;
	const { modelSays = DONE } = conditions;
	const model = { isRunningAway: false, isHolding: false };
	let members: Members;
	/** Set while the next answer is to be slow. */
	let slow: PromiseWithResolvers<void> | undefined;
	let [left, isDeliberate, isStalled] = [0, false, (): boolean => false];

	const said: Source = { name: "model", text: modelSays, change: (text) => ({ conditions: { modelSays: text } }) };
	function replyTo({ tools, messages }: ModelRequest): ModelReply {
		if (tools.length > 0 && messages.at(-1)?.role === "user") {
			if (conditions.modelActs) return actWith(tools);
			// The package has started this run, maybe in a session of its own, and may follow what happens in it.
			if (isDeliberate) ask(`model ${targetOf(recorder.outcome.step)}`, { modelActs: true });
		}
		feedback.served(said);
		return say(modelSays, conditions.fullContext && { usage: FULL_USAGE });
	}

	const answer: Step = async (request) => {
		const { tools } = request;
		members.model.reply(answer);
		model.isRunningAway = --left < 0;
		model.isHolding = model.isRunningAway || isStalled();
		if (model.isHolding) return new Promise(() => {});
		// A request with no tools is the extension's own, or for a summary, and goes on beside other things for a while.
		const delay = tools.length === 0 ? SLOW_MS.model : slow && SLOW_MS.slowModel;
		if (tools.length > 0) {
			slow?.resolve();
			slow = undefined;
		}
		if (delay) await new Promise<void>((done) => inspector.clock.after(delay, done));
		return replyTo(request);
	};

	return {
		model,
		script(given) {
			members = given;
			members.subagents.on(/^/, conditions.modelActs ? [replyTo, replyTo] : replyTo);
		},
		slowDown() {
			slow = Promise.withResolvers();
			return slow.promise;
		},
		begin(step) {
			slow = conditions.slowModel && Promise.withResolvers();
			({ isDeliberate, isStalled } = step);
			left = isDeliberate ? MAX_REQUESTS.deliberate : MAX_REQUESTS.usual;
			Object.assign(model, { isRunningAway: false, isHolding: false });
			members.model.reply(answer);
		},
	};
}
