import type { Socket as UdpSocket } from "node:dgram";
import { subscribe } from "node:diagnostics_channel";
import type { ListenOptions, Socket } from "node:net";
import type { Worker } from "node:worker_threads";
import { createScopeSlot, processWide, type Scope } from "@pi-testkit/fs/internal";

export interface Connection {
	/** Such as `an open socket`. */
	readonly description: string;
	/** The stack of its creation. */
	readonly stack: string | undefined;
	readonly isThread?: true;
	readonly isClient?: true;
	keepsAlive(): boolean;
	close(): unknown;
}

const portListeners = createScopeSlot<() => void>("ports");
const lists = createScopeSlot<Connection[]>("connections");

function add(connection: Omit<Connection, "stack">): void {
	lists.current()?.push({ ...connection, stack: new Error().stack });
}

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

function subscribeAll(): void {
	subscribe("tracing:net.server.listen:asyncStart", (message) => {
		if (Number((message as { options: ListenOptions }).options.port) > 0) portListeners.current()?.();
	});
	subscribe("net.client.socket", (message) => {
		const { socket } = message as { socket: Socket & { _handle?: { hasRef?(): boolean } | null } };
		const keepsAlive = (): boolean => socket._handle?.hasRef?.() === true;
		add({
			description: "an open socket",
			isClient: true,
			keepsAlive,
			close: () => socket.removeAllListeners().destroy(),
		});
	});
	subscribe("udp.socket", (message) => {
		if (!lists.current()) return;
		const { socket } = message as { socket: UdpSocket };
		const isReferenced = followRef(socket);
		let isBound = false;
		socket.once("listening", () => (isBound = true)).once("close", () => (isBound = false));
		add({
			description: "a bound UDP socket",
			keepsAlive: () => isBound && isReferenced(),
			close: () => socket.close(),
		});
	});
	subscribe("worker_threads", (message) => {
		if (!lists.current()) return;
		const { worker } = message as { worker: Worker };
		const isReferenced = followRef(worker);
		const keepsAlive = (): boolean => isReferenced() && worker.threadId !== -1;
		add({ description: "a running worker thread", isThread: true, keepsAlive, close: () => worker.terminate() });
	});
}

/**
 * Follows what keeps a process alive and the harness leaves alone: client and UDP sockets, and worker threads.
 * @param onFixedPort Called when a server listens on a port of its own choice, which a second Pi would find taken.
 */
export function followConnections(scope: Scope, onFixedPort: () => void): readonly Connection[] {
	portListeners.set(scope, onFixedPort);
	processWide("connections", subscribeAll);
	const connections: Connection[] = [];
	lists.set(scope, connections);
	return connections;
}
