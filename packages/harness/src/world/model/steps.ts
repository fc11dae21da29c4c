import { STEP_MAKERS } from "../../core/faults/script-wording.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import type { ModelReply, Step } from "./types.ts";

/** The model answers with this text. */
export function say(text: string): ModelReply {
	if (typeof text !== "string") throw new TypeError(`say() takes a string, not ${show(text)}.`);
	return { blocks: [{ type: "text", text }] };
}

/** The model calls a tool. The arguments aren't typed, because a model can get them wrong. */
export function toolCall(name: string, args: object = {}): ModelReply {
	if (typeof name !== "string" || !isPlainObject(args)) {
		throw new TypeError(`toolCall() takes a tool's name and an object, not ${show(name)} and ${show(args)}.`);
	}
	return { blocks: [{ type: "toolCall", name, arguments: args }] };
}

/** Several steps in one message: text beside a call, or calls that Pi runs in parallel. */
export function together(...replies: ModelReply[]): ModelReply {
	if (!replies.every(isReply)) throw new TypeError(`together() takes results of ${STEP_MAKERS}, not ${show(replies)}.`);
	const error = replies.find((reply) => reply.error !== undefined)?.error;
	return { blocks: replies.flatMap(({ blocks }) => blocks), ...(error === undefined ? {} : { error }) };
}

/** The request fails with this message. Pi retries the errors that it retries from a real provider. */
export function modelError(message: string): ModelReply {
	return { blocks: [], error: String(message) };
}

/** @internal */
export function isReply(value: unknown): value is ModelReply {
	return isPlainObject(value) && Array.isArray(value.blocks);
}

/** @internal */
export function checkSteps(steps: readonly Step[]): void {
	if (!Array.isArray(steps))
		throw new TypeError(`A script is an array of steps, such as [say("Hi")], not ${show(steps)}.`);
	for (const step of steps) {
		if (typeof step !== "function" && !isReply(step)) {
			throw new TypeError(
				`${show(step)} is not a step.\nMake one with ${STEP_MAKERS}, or give a function that returns one.`,
			);
		}
	}
}

/** @internal A step as the test wrote it. */
export function describeStep(step: Step): string {
	if (typeof step === "function") return "a function";
	const parts = step.blocks.map((block) =>
		block.type === "text" ? `say(${show(block.text)})` : `toolCall(${show(block.name)}, ${show(block.arguments)})`,
	);
	if (step.error !== undefined) parts.push(`modelError(${show(step.error)})`);
	return parts.length === 1 ? parts.join() : `together(${parts.join(", ")})`;
}
