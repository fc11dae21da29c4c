/** Client sockets and worker threads, which keep a process alive as a server does. */
import type { Socket as UdpSocket } from "node:dgram";
import dgram from "node:dgram";
import type { Socket } from "node:net";
import threads from "node:worker_threads";
import { hasRef } from "../../core/node-private.ts";
import type { Origin } from "../../core/origin/stack.ts";
import { TIMING } from "../../core/timing.ts";
import { after, follow, type Handle, intercept, trackHandle } from "./registry.ts";

/** One that is unref'd counts as closed, and so isn't freed: it may be in a dependency's pool, for the next instance. */
function track(key: object, handle: Omit<Handle, "keepsAlive" | "graceMs">): void {
	trackHandle(key, { ...handle, keepsAlive: () => true, graceMs: () => TIMING.closing });
}

/** For a socket that no HTTP client has opened. Those of a client end with their requests, or are unref'd. */
export function trackSocket(socket: Socket, address: string, origin: Origin): void {
	// While requests are intercepted, a TLS socket that is still connecting loses its `unref()`.
	const state = follow(socket);
	track(socket, {
		kind: "socket",
		description: `an open socket to ${address}`,
		origin,
		isOpen: () => !socket.destroyed && state.referenced && hasRef(socket),
		free: () => socket.removeAllListeners().destroy(),
	});
}

function trackDatagrams(): void {
	intercept(dgram, "createSocket", ({ real, args, origin }) => {
		const socket = real(...args) as UdpSocket;
		const state = follow(socket);
		let isBound = false;
		// `send` and `connect` bind it too.
		after(socket, "bind", () => (isBound = true));
		const isOpen = (): boolean => isBound && state.open && state.referenced;
		track(socket, { kind: "socket", description: "a bound UDP socket", origin, isOpen, free: () => socket.close() });
		return socket;
	});
}

function trackWorkers(): void {
	intercept(threads, "Worker", ({ real, args, origin }) => {
		const worker = real(...args) as threads.Worker;
		const state = follow(worker);
		let lastIdle = 0;
		track(worker, {
			kind: "worker",
			description: "a running worker thread",
			origin,
			isOpen: () => worker.threadId !== -1 && state.referenced,
			isWorking() {
				const before = lastIdle;
				lastIdle = worker.performance.eventLoopUtilization().idle;
				return lastIdle === before;
			},
			free() {
				for (const event of ["message", "error", "exit"]) worker.removeAllListeners(event);
				void worker.on("error", () => {}).terminate();
			},
		});
		return worker;
	});
}

function trackWebSockets(): void {
	intercept(globalThis, "WebSocket", ({ real, args, origin }) => {
		const socket = real(...args) as WebSocket;
		// On Node 22, one that has failed to connect says for ever that it is connecting.
		let hasFailed = false;
		socket.addEventListener("error", () => (hasFailed = true));
		track(socket, {
			kind: "socket",
			description: `an open WebSocket to ${new URL(socket.url).host}`,
			origin,
			isOpen: () => !hasFailed && socket.readyState < socket.CLOSING,
			free() {
				// Nothing of the extension's runs in answer, such as a listener that would connect again.
				Object.assign(socket, { dispatchEvent: () => true }).close();
			},
		});
		return socket;
	});
}

export function trackConnections(): void {
	trackDatagrams();
	trackWorkers();
	// Node loads its copy of undici when this global is first read, which most tests never pay for.
	const lazy = Object.getOwnPropertyDescriptor(globalThis, "WebSocket");
	function get(): unknown {
		Object.defineProperty(globalThis, "WebSocket", lazy as PropertyDescriptor);
		trackWebSockets();
		return globalThis.WebSocket;
	}
	if (lazy?.get) Object.defineProperty(globalThis, "WebSocket", { ...lazy, get });
	else trackWebSockets();
}
