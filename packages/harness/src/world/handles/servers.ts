import { Server, type Socket } from "node:net";
import { currentScope, isInMemory } from "@pi-testkit/fs/internal";
import { hasRef } from "../../core/node-private.ts";
import { noteDetail } from "../details/index.ts";
import { intercept, trackHandle } from "./registry.ts";

/** The system makes a socket's file, and would fail with a bare `ENOTDIR`. */
function assertOnDisk(address: unknown): void {
	const path = typeof address === "string" ? address : (address as { path?: unknown } | undefined)?.path;
	const scope = currentScope();
	if (!scope || typeof path !== "string" || !isInMemory(path)) return;
	throw scope.fault({ code: "needs-disk", user: "server", path });
}

/** Tracks TCP and pipe servers, and so those of HTTP, HTTPS and HTTP/2. */
export function trackServers(): void {
	intercept<Server>(Server.prototype, "listen", ({ real, self: server, args, origin }) => {
		assertOnDisk(args[0]);
		const port = Number(Object(args[0]).port ?? args[0]);
		if (port > 0) noteDetail({ kind: "listen", port }, origin);
		const result = real(...args);
		const connections = new Set<Socket>();
		server.on("connection", (socket) => connections.add(socket.once("close", () => connections.delete(socket))));
		trackHandle(server, {
			kind: "server",
			description: "a listening server",
			origin,
			isOpen: () => server.listening,
			keepsAlive: () => hasRef(server),
			free() {
				server.close();
				for (const socket of connections) socket.destroy();
			},
		});
		return result;
	});
}
