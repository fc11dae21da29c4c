import { once } from "node:events";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import { addressOf, refusedError } from "./address.ts";
import { onTheWire } from "./bodies.ts";
import type { ClosedNetwork } from "./closed.ts";
import type { Answer } from "./routes.ts";
import { checkReply, toResponse } from "./routes.ts";
import type { HttpHandler, HttpReply } from "./types.ts";

/** Answers a request that no route matches, or passes with `undefined`. It runs as the instance's code. */
export type Responder = (
	request: Request,
	/** For a wait that only the clock or the test can end. */
	waitFor: <T>(wait: Promise<T>) => Promise<T>,
) => Response | HttpReply | undefined | Promise<Response | undefined>;

export interface ServerOptions {
	/** What the test has scripted or allowed for a request. */
	planFor(method: string, url: URL): Answer | undefined;
	readonly responders: readonly Responder[];
	onHang(method: string, url: string): void;
	/** Until `wait` ends, only the clock can move this request on. */
	onDelay(method: string, url: string, wait: Promise<unknown>): void;
}

const isResponse = (value: unknown): value is Response => Object(value)[Symbol.toStringTag] === "Response";

/** The other end of one instance's HTTP requests. */
export function createServer({ faults, clock }: Core, options: ServerOptions): ClosedNetwork["serve"] {
	const { planFor, responders, onHang, onDelay } = options;
	async function runHandler(handler: HttpHandler, request: Request): Promise<Response | HttpReply> {
		try {
			const reply = await runOutsideScope(() => handler(request));
			if (!isResponse(reply)) return checkReply(reply).hang || reply.refused || reply.delay ? reply : toResponse(reply);
			if (reply.bodyUsed || reply.body?.locked)
				throw new TypeError("its body is used up. Make a new Response each time.");
			return reply.type === "error" ? { refused: true } : reply;
		} catch (cause) {
			// A wait that was given `request.signal` ends by throwing.
			if (request.signal.aborted) return { hang: true };
			faults.report({ code: "script-invalid", problem: "http-reply", method: request.method, url: request.url, cause });
			return { status: 500 };
		}
	}

	async function replyTo(request: Request): Promise<Response | HttpReply | undefined> {
		const answer = planFor(request.method, new URL(request.url));
		if (typeof answer === "function") return runHandler(answer, request);
		if (answer) return answer === "real" ? undefined : answer;
		function waitFor<T>(wait: Promise<T>): Promise<T> {
			onDelay(request.method, request.url, Promise.allSettled([wait]));
			return wait;
		}
		for (const respond of responders) {
			const response = await respond(request.clone(), waitFor);
			if (response) return response;
		}
	}

	function hang({ method, url }: Request): Promise<never> {
		onHang(method, url);
		return new Promise(() => {});
	}

	return async (request, controller) => {
		const { method } = request;
		// With a proxy in the environment, the requests that matter come through its tunnel.
		if (method === "CONNECT") {
			controller.respondWith(new Response());
			return true;
		}
		const url = new URL(request.url);
		const refuse = (): void => controller.errorWith(refusedError(addressOf(url)));
		const received = request
			.clone()
			.arrayBuffer()
			.catch(() => {});

		const reply = await replyTo(request);
		if (!reply) return false;
		// A handler that reads the body itself may answer before its end.
		if (!request.bodyUsed) await received;
		if (!isResponse(reply) && reply.delay && !request.signal.aborted) {
			const delayed = clock.endsWithin(reply.delay, once(request.signal, "abort"));
			onDelay(method, request.url, delayed);
			await delayed;
		}
		if (request.signal.aborted) return true;
		if (isResponse(reply)) controller.respondWith(onTheWire(reply));
		else if (reply.refused) refuse();
		else if (!reply.hang) controller.respondWith(onTheWire(toResponse(reply)));
		else await hang(request);
		return true;
	};
}
