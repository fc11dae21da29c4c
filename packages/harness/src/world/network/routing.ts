/**
 * Hands each request that `@mswjs/interceptors` catches to its instance, and then to the test's msw, which is built on
 * the same library. That has no way to put one listener first, or to choose where it runs, so its emitter is patched.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import type { Socket } from "node:net";
import type { RequestController } from "@mswjs/interceptors";
import { type AnyFunction, currentScope, patch, runOutsideScope } from "@pi-testkit/fs/internal";
import { nextTurn } from "../../core/timing.ts";
import { readOutsideScope } from "./bodies.ts";
import { closedNetworks } from "./closed.ts";

interface RequestEvent {
	readonly type?: string;
	readonly request: Request;
	readonly controller: RequestController;
}

interface ConnectionEvent {
	readonly socket: Socket & { [KIND]?: "http" | "raw" };
	readonly controller: { passthrough(): void };
}

interface Emitter<Event> {
	emitAsPromise(event: Event): Promise<unknown>;
	once(type: string, listener: () => void): void;
	listenerCount(type: string): number;
}

/** Who opened a socket: `"http"` for a client, or `"raw"`. It is a property, since the library hands out proxies. */
export const KIND: unique symbol = Symbol.for("pi-testkit.socket-kind");

/** msw's handlers are the test's own code. What their answer sets off in the client is the instance's again. */
function runAsTest(listen: () => unknown, { controller }: RequestEvent): unknown {
	if (!currentScope()) return listen();
	const inContext = AsyncLocalStorage.snapshot();
	for (const verdict of ["errorWith", "passthrough"]) {
		if (verdict in controller) patch(controller, verdict, "msw", (real, args) => inContext(real, ...args));
	}
	patch(controller, "respondWith", "msw", (real, [response]) =>
		inContext(real, response.body ? new Response(readOutsideScope(response.body), response) : response),
	);
	return runOutsideScope(listen);
}

/** Every copy of the library, msw 3's included, registers its source of sockets and its source of requests. */
export function emitterOf<Event>(name: string): Emitter<Event> | undefined {
	return Object(globalThis.__MSW_INTERCEPTORS_REGISTRY?.get(Symbol.for(name))).emitter;
}

/** Left to itself, the library guesses what a socket is for, from whether it writes or reads first. */
function routeSockets(): void {
	const emitter = emitterOf<ConnectionEvent>("socket-interceptor");
	if (!emitter) return;
	patch(emitter, "emitAsPromise", "network", async (real, [event]) => {
		const { socket, controller } = event;
		if (!socket[KIND]) return real(event);
		if (socket[KIND] === "raw") return controller.passthrough();
		// A client may take its time to write, and must not be connected for real meanwhile.
		const undo = patch(controller, "passthrough", "network", () => {});
		// A pool's socket serves any instance, and a listener that is added inside one would always run in it.
		return runOutsideScope(() => {
			socket.once("data", undo);
			return real(event);
		});
	});
}

function routeHttp(): void {
	const emitter = emitterOf<RequestEvent>("node-http-request-source");
	if (!emitter) return;
	patch(emitter, "emitAsPromise", "network", async (real, [event]) => {
		if (event.type !== "request") return runOutsideScope(() => real(event));
		if (event.request.method === "CONNECT") {
			// The library breaks a tunnel that opens in the same turn as its socket, or in the same tick as its response.
			await nextTurn();
			emitter.once("response", () => {});
		}
		const isServed = await closedNetworks.current()?.serve(event.request, event.controller);
		return isServed || runAsTest(() => real(event), event);
	});
}

/** msw 2 has an interceptor for each kind of client, and keeps them under symbols of `globalThis`. */
function routeMsw2(): void {
	for (const symbol of Object.getOwnPropertySymbols(globalThis)) {
		const { emitter, readyState } = Object(Object.getOwnPropertyDescriptor(globalThis, symbol)?.value);
		if (readyState !== "APPLIED" || !emitter?.listeners) continue;
		patch(emitter as object, "listeners", "network", (real, [type]) =>
			(real(type) as AnyFunction[]).map((listener) => (event: RequestEvent) => {
				return type === "request" ? runAsTest(() => listener(event), event) : runOutsideScope(() => listener(event));
			}),
		);
	}
}

/** It is safe to repeat, and has to be: a test may start msw at any time. */
export function routeRequests(): void {
	routeSockets();
	routeHttp();
	routeMsw2();
}
