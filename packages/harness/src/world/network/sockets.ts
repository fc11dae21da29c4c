/** Stops the connections of an instance whose network is closed. Those of HTTP clients are judged by their requests. */
import { Socket as UdpSocket } from "node:dgram";
import { subscribe } from "node:diagnostics_channel";
import { Agent } from "node:http";
import { Socket } from "node:net";
import { currentScope, patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import { trackSocket } from "../handles/connections.ts";
import { type Address, hostOf, printAddress, refusedError } from "./address.ts";
import { closedNetworks } from "./closed.ts";
import { isIntercepting, isMadeByLibrary, markSocket } from "./interceptors.ts";
import { AGENT_METHODS } from "./node-private.ts";
import { isAwaited } from "./pools.ts";

const http = processWide("http-sockets", () => ({
	/** A client says that it is about to connect, and does so in the same tick. */
	next: undefined as { origin?: string } | undefined,
	sockets: new WeakMap<Socket, { origin?: string }>(),
}));

function expectHttpSocket(origin?: string): void {
	http.next = { origin };
	queueMicrotask(() => Object.assign(http, { next: undefined }));
}

export function followHttpClients(): void {
	subscribe("undici:client:beforeConnect", (message) => {
		const { protocol, host } = Object(message).connectParams;
		expectHttpSocket(`${protocol}//${host}`);
	});
	// Node reports a request only after it has begun to connect.
	patch(Agent.prototype, AGENT_METHODS.takesRequest, "network", (real, args) => {
		closedNetworks.current()?.expectRequest();
		return real(...args);
	});
	patch(Agent.prototype, AGENT_METHODS.opensSocket, "network", (real, args) => {
		expectHttpSocket();
		return real(...args);
	});
}

/** `connect` takes options, a path, or a port and a host. `net.connect` hands it those in an array. */
function destinationOf(args: unknown[]): Address {
	const [first, second] = args.flat();
	if (typeof first === "string" && Number.isNaN(Number(first))) return { host: first };
	const { path, host, port } = typeof first === "object" ? Object(first) : { path: "", port: first, host: second };
	if (path) return { host: path };
	return { host: hostOf((typeof host === "string" && host) || "localhost"), port: Number(port) };
}

const watched = processWide("watched-sockets", () => new WeakSet<Socket>());

/** The library calls `connect` a second time for a socket, and opens one of its own behind each that it lets through. */
function watchForLeak(socket: Socket, args: unknown[], origin: Origin): void {
	if (watched.has(socket) || isMadeByLibrary(origin)) return;
	watched.add(socket);
	trackSocket(socket, printAddress(destinationOf(args)), origin);
}

/** It is safe to repeat, and has to be: a mocking library may put back the `connect` that it found. */
export function guardSockets(): void {
	patch(Socket.prototype, "connect", "network", (real, args, socket) => {
		if (http.next) http.sockets.set(socket, http.next);
		http.next = undefined;
		const [network, client] = [closedNetworks.current(), http.sockets.get(socket)];
		markSocket(socket, Boolean(client));
		if (!client && currentScope()) watchForLeak(socket, args, captureOrigin());
		if (!network || (client && isIntercepting())) return real(...args);
		// A shared pool may connect for the test's own request from inside an instance's callback. With the library off,
		// no closed instance has a request under way, so this is such a connection.
		if (client?.origin && isAwaited(client.origin)) return runOutsideScope(() => real(...args));
		const address = destinationOf(args);
		if (network.mayConnect(address)) return real(...args);
		process.nextTick(() => socket.destroy(refusedError(address)));
		// Until then, what is written waits for the connection.
		return Object.assign(socket, { connecting: true });
	});
}

/** Both methods have the port as their last number, then the host. A `send` on a connected socket has neither. */
export function guardDatagrams(): void {
	for (const method of ["connect", "send"]) {
		patch(UdpSocket.prototype as object, method, "network", (real, args, self) => {
			const [network, socket] = [closedNetworks.current(), self as UdpSocket];
			if (!network || isConnected(socket)) return real(...args);
			const at = args.findLastIndex((arg) => typeof arg === "number");
			const host = args[at + 1];
			const address = { host: hostOf((typeof host === "string" && host) || "localhost"), port: Number(args[at]) };
			if (network.mayConnect(address)) return real(...args);
			const callback = args.find((arg) => typeof arg === "function");
			if (callback) process.nextTick(callback, refusedError(address));
		});
	}
}

function isConnected(socket: UdpSocket): boolean {
	try {
		return Boolean(socket.remoteAddress());
	} catch {
		return false;
	}
}
