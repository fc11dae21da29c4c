import { Socket as UdpSocket } from "node:dgram";
import { Server } from "node:net";
import { patch, processWide } from "@pi-testkit/fs/internal";
import { type Address, isLoopback } from "./address.ts";
import { listeningServers } from "./node-private.ts";

/** Where each server of this process listens: a port, or the path of a socket file. */
const listening = processWide("own-servers", () => new Map<object, number | string | undefined>());

function note(server: Server | UdpSocket): void {
	const address = server.address();
	listening.set(server, typeof address === "string" ? address : address?.port);
}

/** Follows the servers that the test and its extensions start, including those that are listening already. */
export function trackOwnServers(): void {
	for (const server of listeningServers()) note(server);
	for (const { prototype } of [Server, UdpSocket]) {
		patch(prototype as object, "emit", "network", (real, args, server) => {
			if (args[0] === "listening") note(server as Server | UdpSocket);
			if (args[0] === "close") listening.delete(server);
			return real(...args);
		});
	}
}

export function isOwnServer({ host, port }: Address): boolean {
	return (port === undefined || isLoopback(host)) && [...listening.values()].includes(port ?? host);
}
