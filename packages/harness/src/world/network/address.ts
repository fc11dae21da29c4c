import { isIPv6 } from "node:net";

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
