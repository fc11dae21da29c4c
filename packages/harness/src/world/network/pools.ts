/** What is known of undici's pools of connections, which all instances and the test share. */
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { processWide } from "@pi-testkit/fs/internal";

interface Message {
	request: { origin: string | URL };
	socket: Socket;
}

const pools = processWide("pools", () => ({
	sockets: new Set<Socket>(),
	/** Each request that has not ended, with its socket once it has one. */
	requests: new Map<Message["request"], Socket | undefined>(),
	retired: new WeakSet<Socket>(),
}));

function closeIfDone(socket: Socket | undefined): void {
	if (socket && pools.retired.has(socket) && ![...pools.requests.values()].includes(socket)) socket.destroy();
}

/** Closes each connection as soon as it is idle. undici opens another when it needs one. */
export function retireConnections(): void {
	for (const socket of pools.sockets) {
		pools.retired.add(socket);
		closeIfDone(socket);
	}
}

/** Whether a request waits for a connection to this origin. */
export function isAwaited(origin: string): boolean {
	return [...pools.requests].some(
		([request, socket]) => !socket && URL.parse(String(request.origin))?.origin === origin,
	);
}

export function followPools(): void {
	const on = (name: string, listener: (message: Message) => void): void =>
		subscribe(`undici:${name}`, (message) => listener(message as Message));
	function end({ request }: Message): void {
		const socket = pools.requests.get(request);
		pools.requests.delete(request);
		closeIfDone(socket);
	}
	on("client:connected", ({ socket }) => {
		pools.sockets.add(socket);
		socket.once("close", () => {
			pools.sockets.delete(socket);
			// A request that became a WebSocket or a tunnel has no other end.
			for (const [request, used] of pools.requests) if (used === socket) pools.requests.delete(request);
		});
	});
	on("request:create", ({ request }) => pools.requests.set(request, undefined));
	on("client:sendHeaders", ({ request, socket }) => pools.requests.set(request, socket));
	on("request:trailers", end);
	on("request:error", end);
}
