import { STEP_MAKERS } from "../../core/faults/script-wording.ts";
import { checkAgainst, type OptionSchemas, shape, TEXT, TEXTS } from "../../core/values/options.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import type { HttpFailure, ModelReply, Step, StepExtras } from "./types.ts";

const TOKENS = { type: "integer", minimum: 0 };
const ID = { ...TEXT, minLength: 1, description: "a string that isn't empty" };

const EXTRAS: OptionSchemas<StepExtras> = {
	thinking: TEXT,
	usage: {
		...shape({ input: TOKENS, output: TOKENS, cacheRead: TOKENS, cacheWrite: TOKENS }),
		description: "an object of whole numbers for any of input, output, cacheRead, cacheWrite",
	},
	stopReason: {
		enum: ["stop", "length", "toolUse"],
		description: '"stop", "length" or "toolUse" (for a failure, use modelError())',
	},
};

const RESPONSE: OptionSchemas<Omit<HttpFailure, "status">> = {
	body: { type: ["string", "object", "array", "null"], description: "a string, or an object to send as JSON" },
	headers: TEXTS,
};

/** The model answers with this text. */
export function say(text: string, extras?: StepExtras): ModelReply;
export function say(text: string): ModelReply;
export function say(text: string, extras: StepExtras = {}): ModelReply {
	if (typeof text !== "string") throw new TypeError(`say() takes a string, not ${show(text)}.`);
	// `texts.map(say)` passes an index.
	const given = typeof extras === "number" ? {} : checkAgainst("say()", extras, EXTRAS);
	return { blocks: [{ type: "text", text }], ...given };
}

/** The model calls a tool. The arguments aren't typed, because a model can get them wrong. */
export function toolCall(name: string, args: object = {}, extras: StepExtras & { id?: string } = {}): ModelReply {
	if (typeof name !== "string" || !isPlainObject(args)) {
		throw new TypeError(`toolCall() takes a tool's name and an object, not ${show(name)} and ${show(args)}.`);
	}
	const { id, ...given } = checkAgainst("toolCall()", extras, { ...EXTRAS, id: ID });
	return { blocks: [{ type: "toolCall", name, arguments: args, ...(id && { id }) }], ...given };
}

/** Several steps in one message: text beside a call, or calls that Pi runs in parallel. */
export function together(...replies: ModelReply[]): ModelReply {
	if (!replies.every(isReply)) throw new TypeError(`together() takes results of ${STEP_MAKERS}, not ${show(replies)}.`);
	if (replies.some((reply) => reply.httpError)) {
		throw new TypeError(
			"together() can't take httpError(), as a server that refuses sends no message. Make it a step.",
		);
	}
	const thinking = replies.flatMap((reply) => reply.thinking ?? []).join("\n\n");
	const blocks = replies.flatMap((reply) => reply.blocks);
	// Of any other field, the first step that has it decides.
	return Object.assign({}, ...replies.toReversed(), { blocks }, thinking && { thinking });
}

/** The request fails with this message. Pi retries the errors that it retries from a real provider. */
export function modelError(message: string): ModelReply {
	return { blocks: [], error: String(message) };
}

/** The provider's server refuses the request. Pi retries a status such as 429 or 503. */
export function httpError(status: number, response: Omit<HttpFailure, "status"> = {}): ModelReply {
	if (!Number.isInteger(status) || status < 400 || status > 599) {
		throw new TypeError(`httpError() takes a status from 400 to 599, not ${show(status)}.`);
	}
	return { blocks: [], httpError: { status, ...checkAgainst("httpError()", response, RESPONSE) } };
}

/** The stream ends in the middle of this step's last text or call. Pi takes that for an error, and retries. */
export function cutOff(step: ModelReply): ModelReply {
	if (!isReply(step) || step.httpError || step.error !== undefined) {
		throw new TypeError(`cutOff() takes the result of say(), toolCall() or together(), not ${show(step)}.`);
	}
	return { ...step, cutOff: true };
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
export function describeStep(step: Step, print: (value: unknown) => string = show): string {
	function describeCall(maker: string, args: unknown[], options: object): string {
		const given = Object.keys(options).length > 0 ? [...args, options] : args;
		return `${maker}(${given.map((value) => print(value)).join(", ")})`;
	}
	if (typeof step === "function") return "a function";
	const { blocks, error, httpError: refusal, cutOff: isCut, ...extras } = step;
	if (refusal) {
		const { status, ...response } = refusal;
		return describeCall("httpError", [status], response);
	}
	const parts = blocks.map((block, index) => {
		const own = index === 0 ? extras : {};
		if (block.type === "text") return describeCall("say", [block.text], own);
		return describeCall("toolCall", [block.name, block.arguments], { ...own, ...(block.id && { id: block.id }) });
	});
	if (error !== undefined) parts.push(`modelError(${show(error)})`);
	const whole = parts.length === 1 ? parts.join() : `together(${parts.join(", ")})`;
	return isCut ? `cutOff(${whole})` : whole;
}
