import { runOutsideScope } from "@pi-testkit/fs/internal";
import { textOf } from "../content.ts";
import type { ReportFault } from "../faults/error.ts";
import { messageOf, show } from "../faults/wording.ts";
import { checkSteps, describeStep, isReply, MAKERS } from "./steps.ts";
import type { FakeModel, ModelReply, ModelRequest, Step } from "./types.ts";

export interface Asking {
	/** Whether the agent loop asks, and not an extension or a compaction. */
	fromAgent: boolean;
	/** Builds the record of the request. */
	request(): ModelRequest;
}

export interface Script {
	readonly model: FakeModel;
	/** Adds the steps that one call brought. They come before the queued ones. */
	bring(steps: readonly Step[]): { reportUnused(): void; drop(): void };
	/** Answers the agent's next requests without a record of them. The result drops what is left. */
	standIn(replies: ModelReply[]): () => void;
	answer(asking: Asking): Promise<ModelReply>;
	reportUnused(): void;
	clear(): void;
}

function describeLastMessage({ messages }: ModelRequest): string {
	const last = messages.at(-1);
	if (!last) return "no message";
	const text = show(textOf(last.content));
	return last.role === "toolResult" ? `the result of ${last.toolName}, ${text}` : `the ${last.role} message ${text}`;
}

export function createScript(report: ReportFault): Script {
	const requests: ModelRequest[] = [];
	const queued: Step[] = [];
	const standIns: ModelReply[] = [];
	let brought: Step[][] = [];

	function take(fromAgent: boolean): Step | undefined {
		const own = brought.find((steps) => steps.length > 0);
		return fromAgent ? (own?.shift() ?? queued.shift()) : (queued.shift() ?? own?.shift());
	}

	function reportLeft(steps: Step[]): void {
		if (steps.length === 0) return;
		report(
			"script-unused",
			`The model was never asked for ${steps.length === 1 ? "this step" : `these ${steps.length} steps`}: ` +
				`${steps.splice(0).map(describeStep).join(", ")}.\n` +
				"A script has one step for each request, and a run ends at a step with no tool call. Remove what is left over.",
		);
	}

	async function run(step: Exclude<Step, ModelReply>, request: ModelRequest): Promise<ModelReply> {
		let reply: unknown;
		try {
			reply = await runOutsideScope(() => step(request));
		} catch (cause) {
			const remedy = "To make the request fail, return modelError(message).";
			throw report("script-invalid", `A step of the script threw: ${messageOf(cause)}\n${remedy}`, { cause });
		}
		if (isReply(reply)) return reply;
		throw report("script-invalid", `A step of the script returned ${show(reply)}.\nReturn the result of ${MAKERS}.`);
	}

	return {
		model: {
			requests,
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
		async answer({ fromAgent, request: build }) {
			const standIn = fromAgent ? standIns.shift() : undefined;
			if (standIn) return standIn;
			const request = build();
			requests.push(request);
			const step = take(fromAgent);
			if (step) return typeof step === "function" ? run(step, request) : step;
			throw report(
				"model-unscripted",
				`The model was asked to answer ${describeLastMessage(request)}, and no step is left.\n` +
					'Add one to the script, as in pi.prompt(text, [say("Done.")]), or queue one before the call: ' +
					'pi.model.reply(say("Done."))',
			);
		},
		reportUnused: () => reportLeft([...brought, queued].flatMap((steps) => steps.splice(0))),
		clear() {
			for (const steps of [...brought, queued]) steps.length = 0;
		},
	};
}
