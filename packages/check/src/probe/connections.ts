import type { Socket as UdpSocket } from "node:dgram";
import { subscribe } from "node:diagnostics_channel";
import { type EventEmitter, errorMonitor } from "node:events";
import type { Worker } from "node:worker_threads";

export interface Connection {
	/** Such as `an open socket`. */
	readonly description: string;
	/** The stack of its creation. */
	readonly stack: string | undefined;
	keepsAlive(): boolean;
}

type Socket = EventEmitter & { _handle?: { hasRef?(): boolean } | null };

/** For what has no hasRef() of its own. */
function followRef(target: { ref(): unknown; unref(): unknown }): () => boolean {
	let referenced = true;
	for (const method of ["ref", "unref"] as const) {
		const real = target[method].bind(target);
		target[method] = () => {
			referenced = method === "ref";
			return real();
		};
	}
	return () => referenced;
}

/** Follows what keeps a process alive and the harness leaves alone: client and UDP sockets, and worker threads. */
export function followConnections(onUnreachable: () => void): Connection[] {
	const connections: Connection[] = [];
	const add = (description: string, keepsAlive: () => boolean): void =>
		void connections.push({ description, keepsAlive, stack: new Error().stack });

	subscribe("net.client.socket", (message) => {
		const { socket } = message as { socket: Socket };
		socket.once(errorMonitor, onUnreachable);
		add("an open socket", () => socket._handle?.hasRef?.() === true);
	});
	subscribe("udp.socket", (message) => {
		const { socket } = message as { socket: UdpSocket };
		const isReferenced = followRef(socket);
		let isBound = false;
		socket.once("listening", () => (isBound = true)).once("close", () => (isBound = false));
		add("a bound UDP socket", () => isBound && isReferenced());
	});
	subscribe("worker_threads", (message) => {
		const { worker } = message as { worker: Worker };
		const isReferenced = followRef(worker);
		add("a running worker thread", () => isReferenced() && worker.threadId !== -1);
	});
	return connections;
}
