/**
 * All that the kit uses of `@mswjs/interceptors`, which turns the bytes that any HTTP client writes to a socket into a
 * `Request`. Each request goes to its instance first, and then to the test's msw, which is built on the same library.
 * The library has no way to put one listener first, or to choose where it runs, so this reaches past its public API.
 * Its version is therefore pinned, and test/network/interceptors.test.ts fails if an upgrade moves one of those parts.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import type { RequestController } from "@mswjs/interceptors";
import { type AnyFunction, currentScope, patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { KitError, runAsKit } from "../../core/kit-error.ts";
import { callersOf, type Origin, packageOf } from "../../core/origin/stack.ts";
import { nextTurn } from "../../core/timing.ts";
import { readOutsideScope } from "./bodies.ts";
import { type ClosedNetwork, closedNetworks } from "./closed.ts";
import { closeHandle } from "./node-private.ts";
import { retireConnections } from "./pools.ts";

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

/** Who opened a socket. It is a property, since the library hands out proxies. */
const KIND: unique symbol = Symbol.for("pi-testkit.socket-kind");

/** The names under which every copy of the library, msw 3's included, registers its two sources of events. */
const SOCKETS = "socket-interceptor";
const REQUESTS = "node-http-request-source";

const state = processWide("interception", () => ({
	/** The library patches every socket of the process, so it is on only while something needs it. */
	users: new Set<object>(),
	stop: undefined as (() => void) | undefined,
	/** The source of requests that is on for those users. */
	source: undefined as object | undefined,
}));

function moved(part: string): never {
	return runAsKit(() => {
		throw new KitError(
			`The @mswjs/interceptors in this process has no ${part}, so pi-testkit can't tell whose requests it catches.\n` +
				"Update pi-testkit, or remove what overrides the version of that library.",
		);
	});
}

/** The source of the copy that started last. Undefined until one has. */
const sourceOf = (name: string) => globalThis.__MSW_INTERCEPTORS_REGISTRY?.get(Symbol.for(name));

function activeSource(): ReturnType<typeof sourceOf> {
	const source = sourceOf(REQUESTS);
	return String(source?.readyState) === "ACTIVE" ? source : undefined;
}

function emitterOf<Event>(name: string): Emitter<Event> | undefined {
	const source = sourceOf(name);
	if (!source) return undefined;
	const { emitter } = Object(source);
	const missing = ["emitAsPromise", "once", "listenerCount"].find((method) => !emitter?.[method]);
	return missing ? moved(`emitter.${missing} in its ${name}`) : emitter;
}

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

/** Left to itself, the library guesses what a socket is for, from whether it writes or reads first. */
function routeSockets(emitter: Emitter<ConnectionEvent>): void {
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

/** Resolves to whether the instance has dealt with a request. If not, the test's msw may yet answer it. */
async function offerTo(network: ClosedNetwork, { request, controller }: RequestEvent): Promise<boolean> {
	if (await network.serve(request, controller)) return true;
	// The library calls this once no listener has answered.
	patch(controller, "passthrough", "network", (real) => {
		const refusal = network.refusalOf(request);
		return refusal ? controller.errorWith(refusal) : real();
	});
	return false;
}

function routeHttp(emitter: Emitter<RequestEvent>): void {
	patch(emitter, "emitAsPromise", "network", async (real, [event]) => {
		if (event.type !== "request") return runOutsideScope(() => real(event));
		if (event.request.method === "CONNECT") {
			// The library breaks a tunnel that opens in the same turn as its socket, or in the same tick as its response.
			await nextTurn();
			emitter.once("response", () => {});
		}
		const network = closedNetworks.current();
		return (network && (await offerTo(network, event))) || runAsTest(() => real(event), event);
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
	if (state.source && state.source !== (activeSource() ?? state.source)) {
		throw new KitError(
			"msw or nock has started its own copy of @mswjs/interceptors while pi-testkit's is on, and the two can't share a socket.\n" +
				"Start it before an instance makes its first request, as in beforeAll, and dispose each instance.",
		);
	}
	const [sockets, requests] = [emitterOf<ConnectionEvent>(SOCKETS), emitterOf<RequestEvent>(REQUESTS)];
	if (sockets) routeSockets(sockets);
	if (requests) routeHttp(requests);
	routeMsw2();
}

/** Turns the library on, and returns the way to turn it off. */
function apply(): () => void {
	// Two copies would both take each socket. So one that the test's msw has started serves the kit too.
	const running = activeSource();
	if (running) {
		const listener = (): void => {};
		running.apply(state);
		running.on("request", listener);
		return () => {
			running.removeListener("request", listener);
			running.dispose(state);
		};
	}
	// The first request is already on its way, so there is no time for `import()`.
	const library: typeof import("@mswjs/interceptors/http") = createRequire(import.meta.url)("@mswjs/interceptors/http");
	const interceptor = new library.HttpRequestInterceptor();
	interceptor.apply();
	return () => interceptor.dispose();
}

function start(): () => void {
	const stop = apply();
	try {
		for (const name of [SOCKETS, REQUESTS]) if (!emitterOf(name)) moved(`${name} in its registry`);
	} catch (error) {
		// With the library off, a closed network refuses every connection.
		stop();
		throw error;
	}
	state.source = sourceOf(REQUESTS);
	routeRequests();
	// The library can't see a connection that is older than it.
	retireConnections();
	return stop;
}

export const isIntercepting = (): boolean => state.stop !== undefined;

/** Whether someone besides the kit listens to the library's requests. */
export const isMswRunning = (): boolean =>
	(emitterOf(REQUESTS)?.listenerCount("request") ?? 0) > Number(isIntercepting());

/** Turns the library on, until each user has been released. */
export function intercept(user: object): void {
	state.stop ??= runAsKit(() => runOutsideScope(start));
	state.users.add(user);
}

export function release(user: object): void {
	state.users.delete(user);
	if (state.users.size > 0) return;
	runOutsideScope(() => state.stop?.());
	Object.assign(state, { stop: undefined, source: undefined });
}

/** Tells the library whether an HTTP client opened this socket. It leaves any other alone. */
export function markSocket(socket: Socket, isHttp: boolean): void {
	if (!isIntercepting()) return;
	// Once the library has answered on a socket, it never closes that socket's handle.
	if (isHttp && !(KIND in socket)) socket.once("close", () => closeHandle(socket));
	Object.assign(socket, { [KIND]: isHttp ? "http" : "raw" });
}

/** Whether the library made a call for its own ends, with nobody's code behind it. */
export function isMadeByLibrary(origin: Origin): boolean {
	return callersOf(origin).every(({ file }) => packageOf(file) === "@mswjs/interceptors");
}

/** Has the library read what is next written to one of its sockets in this async context. */
export function readIn(inContext: ReturnType<typeof AsyncLocalStorage.snapshot>, socket: Socket): void {
	// It puts its own in place of this private method of Node's.
	if (!Object.hasOwn(socket, "_writeGeneric")) return;
	patch(socket, "_writeGeneric", "network", (real, args) => inContext(real, ...args));
}
