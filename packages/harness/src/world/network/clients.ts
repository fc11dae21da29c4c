/** Follows the requests of every copy of undici, which is behind `fetch`, and of `node:http`. It only watches them. */
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import type { ClientRequest, IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { patch } from "@pi-testkit/fs/internal";
import { type Flight, flightLogs } from "./flights.ts";
import { readIn } from "./interceptors.ts";
import { chunkMethodsOf } from "./node-private.ts";

interface UndiciMessage {
	request: { method: string; origin: string | URL; path: string; headers: unknown[]; upgrade: string | null };
	response: { statusCode: number; headers: unknown[] | object };
	socket: Socket;
}

const flights = new WeakMap<object, Flight>();

function start(request: object, method: string, origin: string | URL, path: string): Flight | undefined {
	// A request for a proxy's tunnel only carries the ones that matter. Without a tunnel, `path` is a whole URL.
	const url = URL.parse(path.startsWith("/") ? String(origin).replace(/\/$/, "") + path : path)?.href ?? path;
	const flight = method === "CONNECT" ? undefined : flightLogs.current()?.start(method, url);
	if (flight) flights.set(request, flight);
	return flight;
}

/** Clients keep headers as an object, or as one list of names and values. */
function toHeaders(given: unknown[] | object): Record<string, string> {
	const pairs = Array.isArray(given)
		? given.flatMap((name, index) => (index % 2 ? [] : [[name, given[index + 1]]]))
		: Object.entries(given);
	const groups = Object.entries(Object.groupBy(pairs, ([name]) => String(name).toLowerCase()));
	return Object.fromEntries(groups.map(([name, group = []]) => [name, group.flatMap(([, value]) => value).join(", ")]));
}

/** Shows `listener` the arguments of each call of one object's method. */
function tap(owner: object, method: string, listener: (...args: never[]) => void): void {
	patch(owner, method, "network", (real, args) => {
		listener(...(args as never[]));
		return real(...args);
	});
}

function followUndici(): void {
	const contexts = new WeakMap<object, ReturnType<typeof AsyncLocalStorage.snapshot>>();
	const on = (name: string, listener: (message: UndiciMessage, flight: Flight | undefined) => void): void =>
		subscribe(`undici:${name}`, (message) =>
			listener(message as UndiciMessage, flights.get((message as UndiciMessage).request)),
		);
	on("request:create", ({ request }) => {
		contexts.set(request, AsyncLocalStorage.snapshot());
		const flight = start(request, request.method, request.origin, request.path);
		if (!flight) return;
		flight.sentHeaders(toHeaders(request.headers));
		const { sent, received } = chunkMethodsOf(request);
		tap(request, sent, flight.sent);
		tap(request, received, flight.received);
	});
	on("client:sendHeaders", ({ request, socket }, flight) => {
		flight?.connected(socket);
		// undici says no more of a request that becomes a WebSocket.
		if (request.upgrade) flight?.end();
		// All instances share a pool, which may write one's request in a callback of another's.
		const inContext = contexts.get(request);
		if (inContext) readIn(inContext, socket);
	});
	on("request:headers", ({ response }, flight) => flight?.answered(response.statusCode, toHeaders(response.headers)));
	on("request:trailers", (_, flight) => flight?.end());
	on("request:error", (_, flight) => flight?.end());
}

function followNode(): void {
	const on = (name: string, listener: (request: ClientRequest, response: IncomingMessage) => void): void =>
		subscribe(`http.client.${name}`, (message) => listener(Object(message).request, Object(message).response));
	on("request.created", (request) => {
		const origin = `${request.protocol}//${request.getHeader("host") ?? request.host}`;
		const flight = start(request, request.method, origin, request.path);
		if (!flight) return;
		flight.connected(request);
		flight.sentHeaders(toHeaders(request.getHeaders()));
		for (const method of ["write", "end"]) tap(request, method, flight.sent);
		request.once("close", flight.end);
	});
	on("request.start", (request) => flights.get(request)?.sentHeaders(toHeaders(request.getHeaders())));
	on("response.finish", (request, response) => {
		const flight = flights.get(request);
		if (!flight) return;
		flight.answered(response.statusCode ?? 0, toHeaders(response.headers));
		// A response that nobody reads never closes, although all of it has come.
		tap(response, "push", (chunk: Uint8Array | null) => (chunk ? flight.received(chunk) : flight.end()));
	});
}

export function followClients(): void {
	followUndici();
	followNode();
}
