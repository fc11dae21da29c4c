/**
 * The private members of Node, and of the undici behind `fetch`, that the network relies on. No other file here names
 * one. test/network/interceptors.test.ts fails on a Node that has changed any.
 */
import dns from "node:dns";
import { Server, type Socket } from "node:net";
import { KitError } from "../../core/kit-error.ts";

/** The servers that keep this process alive. No public function lists them. */
export function listeningServers(): Server[] {
	const handles: unknown[] = Reflect.get(process, "_getActiveHandles")?.() ?? [];
	return handles.filter((handle) => handle instanceof Server);
}

/** Closes the native handle of a socket that has ended without doing so. An open one keeps its async context alive. */
export function closeHandle(socket: Socket): void {
	const handle = Reflect.get(socket, "_handle");
	// That of a TLS socket wraps the connection's.
	(handle?._parent ?? handle)?.close?.();
}

/** The first argument of a resolver's native method. The second is the name that is asked for. */
export interface Query {
	oncomplete(code: string | 0, addresses?: string[]): void;
}

/** The native methods for `resolve4` and `resolve6`. */
export const ADDRESS_QUERIES: Record<string, 4 | 6> = { queryA: 4, queryAaaa: 6 };

/** Every `resolve…` and `reverse`, in both forms and of any `Resolver`, ends in a method of one native class. */
export function resolverMethods(): { owner: object; methods: string[] } {
	const owner: object = Object.getPrototypeOf(Reflect.get(new dns.Resolver(), "_handle") ?? {});
	const methods = Object.getOwnPropertyNames(owner).filter((name) => /^(query|getHostByAddr)/.test(name));
	if (Object.keys(ADDRESS_QUERIES).every((name) => methods.includes(name))) return { owner, methods };
	throw new KitError(`pi-testkit can't stop the DNS queries of Node ${process.version}.\nUpdate pi-testkit.`);
}

/** The methods of `http.Agent` that take each new request, and that open a socket for one. */
export const AGENT_METHODS = { takesRequest: "addRequest", opensSocket: "createSocket" } as const;

/** The methods of an undici request that are given each chunk of its body and of its response's. */
export function chunkMethodsOf(request: object): { sent: string; received: string } {
	// undici 8 has renamed the second.
	return { sent: "onBodySent", received: "onData" in request ? "onData" : "onResponseData" };
}
