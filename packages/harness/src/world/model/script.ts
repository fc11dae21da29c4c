import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Requester } from "../../core/faults/fault.ts";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { textOf } from "../../core/values/text.ts";
import { checkSteps, describeStep, isReply } from "./steps.ts";
import type { FakeModel, ModelReply, ModelRequest, RequestEntry, Step } from "./types.ts";

export interface Asking extends Pick<RequestEntry, "requester" | "extension" | "sentWith"> {
	/** That of the session which asks, if one does. */
	sessionId?: string;
	/** Builds the record of the request. */
	request(): ModelRequest;
}

type Fallback = (requester: Requester) => ModelReply | undefined;

export interface Script extends Fake {
	/** `pi.model`. */
	readonly member: FakeModel;
	/** Adds the steps that one call brought. They come before the queued ones. */
	bring(steps: readonly Step[]): { reportUnused(): void; drop(): void };
	/** Answers the agent's next requests without a record of them. The result drops what is left. */
	standIn(replies: ModelReply[]): () => void;
	/** Answers the requests that no step is left for, until the result is called. */
	answerWith(answer: Fallback): () => void;
	answer(asking: Asking): Promise<ModelReply>;
	/** Whether a step is left for the next request. */
	hasStep(): boolean;
	/** Whether a call of the test's has a step left for the agent. A queued one might be meant for anyone. */
	awaitsAgent(): boolean;
	/** Ids of tool calls, the same on every run. */
	nextCallId(): string;
}

function create({ journal, faults }: Core): Script {
	const queued: Step[] = [];
	const standIns: ModelReply[] = [];
	let brought: Step[][] = [];
	let fallback: Fallback | undefined;
	let callIds = 0;

	const awaitsAgent = (): boolean => [standIns, ...brought].some((steps) => steps.length > 0);

	function take(requester: Requester): Step | undefined {
		if (requester === "subagent") return queued.shift();
		const own = brought.find((steps) => steps.length > 0);
		return requester === "agent" ? (own?.shift() ?? queued.shift()) : (queued.shift() ?? own?.shift());
	}

	function reportLeft(steps: Step[]): void {
		if (steps.length === 0) return;
		faults.report({ code: "script-unused", script: "steps", left: steps.splice(0).map((step) => describeStep(step)) });
	}

	async function run(step: Exclude<Step, ModelReply>, request: ModelRequest): Promise<ModelReply> {
		let reply: unknown;
		try {
			reply = await runOutsideScope(() => step(request));
		} catch (cause) {
			throw faults.report({ code: "script-invalid", problem: "step-threw", cause });
		}
		if (isReply(reply)) return reply;
		throw faults.report({ code: "script-invalid", problem: "step-returned", value: reply });
	}

	return {
		nextCallId: () => `call_${++callIds}`,
		awaitsAgent,
		hasStep: () => fallback !== undefined || queued.length > 0 || awaitsAgent(),
		member: {
			requests: journal.view("request", ({ request }: RequestEntry) => request),
			reply(...steps) {
				checkSteps(steps);
				queued.push(...steps);
			},
		},
		bring(steps) {
			checkSteps(steps);
			const own = [...steps];
			brought = [...brought.filter((earlier) => earlier.length > 0), own];
			return { reportUnused: () => reportLeft(own), drop: () => void own.splice(0) };
		},
		standIn(replies) {
			standIns.push(...replies);
			return () => void standIns.splice(0);
		},
		answerWith(answer) {
			fallback = answer;
			return () => (fallback = undefined);
		},
		async answer({ requester, extension, sentWith, request: build }) {
			const fromAgent = requester === "agent";
			const standIn = fromAgent ? standIns.shift() : undefined;
			if (standIn) return standIn;
			const request = build();
			journal.add<RequestEntry>({ kind: "request", request, requester, extension, sentWith });
			const step = take(requester) ?? fallback?.(requester);
			if (step) return typeof step === "function" ? run(step, request) : step;
			const message = request.messages.at(-1);
			throw faults.report({
				code: "model-unscripted",
				requester,
				last: message && { ...message, text: textOf(message.content) },
			});
		},
		reportLeftovers: () => reportLeft([...brought, queued].flatMap((steps) => steps.splice(0))),
		clearScript() {
			for (const steps of [...brought, queued]) steps.length = 0;
		},
	};
}

/** What the model says. `pi/models/` connects it to providers. */
export const model: FakeDefinition<Script, unknown> = { create };
