import { Socket as UdpSocket } from "node:dgram";
import { isIPv6, Server } from "node:net";
import { patch, processWide } from "@pi-testkit/fs/internal";
import { listeningServers } from "./node-private.ts";

/** Where a connection goes. A socket file has its path as `host`, and no port. Nor has a look-up. */
export interface Address {
	readonly host: string;
	readonly port?: number;
}

/** A host's name as a URL has it: in lower case and ASCII, with brackets around an IPv6 address. */
export function hostOf(name: string): string {
	return URL.parse(`http://${isIPv6(name) ? `[${name}]` : name}`)?.hostname.replace(/\.$/, "") ?? name;
}

export function addressOf({ hostname, port, protocol }: URL): Address {
	return { host: hostOf(hostname), port: Number(port) || (protocol === "https:" ? 443 : 80) };
}

export function isLoopback(host: string): boolean {
	return /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/.test(host);
}

export function printAddress({ host, port }: Address): string {
	return port === undefined ? host : `${host}:${port}`;
}

/** Node's error for an address where nothing listens. */
export function refusedError(address: Address): Error {
	const details = { code: "ECONNREFUSED", syscall: "connect", address: address.host, port: address.port };
	return Object.assign(new Error(`connect ECONNREFUSED ${printAddress(address)}`), details);
}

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
