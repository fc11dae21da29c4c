/** Answers or stops the DNS look-ups of an instance whose network is closed. */
import dns from "node:dns";
import { isIP } from "node:net";
import { patch } from "@pi-testkit/fs/internal";
import { hostOf, isLoopback } from "./address.ts";
import { closedNetworks } from "./closed.ts";
import { ADDRESS_QUERIES, type Query, resolverMethods } from "./node-private.ts";

/**
 * What a scripted host resolves to. Nothing ever connects to these. They aren't from the ranges that are reserved for
 * examples, since an extension that checks a URL before it fetches it refuses those.
 */
const SCRIPTED = { 4: "1.2.3.4", 6: "2600::1234" } as const;

const notFound = (syscall: string, hostname: string): Error =>
	Object.assign(new Error(`${syscall} ENOTFOUND ${hostname}`), { code: "ENOTFOUND", syscall, hostname });

/** The values for a look-up's callback, or undefined if the real look-up is to run. */
type Answer = (args: unknown[]) => Error | unknown[] | undefined;

const lookup: Answer = ([name, options]) => {
	const network = closedNetworks.current();
	if (!network || !name || typeof name !== "string" || isIP(name) || isLoopback(hostOf(name))) return undefined;
	const resolver = network.resolverOf(hostOf(name));
	if (resolver !== "script") return resolver ? undefined : notFound("getaddrinfo", name);
	const { all, family: wanted = options } = Object(options);
	const family = wanted === 6 || wanted === "IPv6" ? 6 : 4;
	return all ? [[{ address: SCRIPTED[family], family }]] : [SCRIPTED[family], family];
};

const lookupService: Answer = ([address]) => {
	const [network, host] = [closedNetworks.current(), hostOf(String(address))];
	if (!network || isLoopback(host) || network.resolverOf(host) === "real") return undefined;
	return notFound("getnameinfo", host);
};

/** Patches the two forms of a function that asks the system. */
function guardFunction(name: "lookup" | "lookupService", answerTo: Answer): void {
	patch(dns as object, name, "network", (real, args) => {
		const [answer, callback] = [answerTo(args), args.at(-1) as () => void];
		if (!answer) return real(...args);
		process.nextTick(callback, ...(Array.isArray(answer) ? [null, ...answer] : [answer]));
	});
	patch(dns.promises as object, name, "network", (real, args) => {
		const answer = answerTo(args);
		if (!answer) return real(...args);
		if (!Array.isArray(answer)) return Promise.reject(answer);
		const [address, family] = answer;
		return Promise.resolve(family ? { address, family } : address);
	});
}

function guardQueries(): void {
	const { owner, methods } = resolverMethods();
	for (const method of methods) {
		const family = ADDRESS_QUERIES[method];
		patch(owner, method, "network", (real, args) => {
			const [network, query] = [closedNetworks.current(), args[0] as Query];
			const resolver = network ? network.resolverOf(hostOf(String(args[1]))) : "real";
			if (resolver === "real") return real(...args);
			const address = resolver && family && SCRIPTED[family];
			process.nextTick(() => query.oncomplete(address ? 0 : resolver ? "ENODATA" : "ENOTFOUND", [address ?? ""]));
			return 0;
		});
	}
}

export function guardLookups(): void {
	guardFunction("lookup", lookup);
	guardFunction("lookupService", lookupService);
	guardQueries();
}
