import { subscribe } from "node:diagnostics_channel";
import type { Worker } from "node:worker_threads";

export interface Connection {
	/** Such as `an open socket`. */
	readonly description: string;
	/** The stack of its creation. */
	readonly stack: string | undefined;
	keepsAlive(): boolean;
}

type Socket = { _handle?: { hasRef?(): boolean } | null };

/** Follows what keeps a process alive and the harness leaves alone: client sockets and worker threads. */
export function followConnections(): Connection[] {
	const connections: Connection[] = [];
	const add = (description: string, keepsAlive: () => boolean): void =>
		void connections.push({ description, keepsAlive, stack: new Error().stack });

	subscribe("net.client.socket", (message) => {
		const { socket } = message as { socket: Socket };
		add("an open socket", () => socket._handle?.hasRef?.() === true);
	});
	subscribe("worker_threads", (message) => {
		const { worker } = message as { worker: Worker };
		// A worker has no hasRef().
		let referenced = true;
		for (const method of ["ref", "unref"] as const) {
			const real = worker[method].bind(worker);
			worker[method] = () => {
				referenced = method === "ref";
				real();
			};
		}
		add("a running worker thread", () => referenced && worker.threadId !== -1);
	});
	return connections;
}
