import { syncBuiltinESMExports } from "node:module";
import { processWide } from "@pi-testkit/fs/internal";
import type { Attempt } from "../../core/faults/fault.ts";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { type Address, addressOf, printAddress } from "./address.ts";
import { type ClosedNetwork, closedNetworks } from "./closed.ts";
import { followUndici, stopIntercepting } from "./interception.ts";
import { guardLookups } from "./lookups.ts";
import { isOwnServer, trackOwnServers } from "./own-servers.ts";
import { createRoutes } from "./routes.ts";
import { createServer, type Responder } from "./server.ts";
import { followHttpClients, guardDatagrams, guardSockets } from "./sockets.ts";
import type { Http, HttpEntry } from "./types.ts";

export interface NetworkOptions {
	network?: "open" | "closed";
}

export interface FakeNetwork extends Fake {
	/** `pi.http`. */
	readonly member: Http;
	/** From now on, what nobody has scripted or allowed is a fault. */
	close(): void;
	/** Whether that is so for the calling code. */
	isClosed(): boolean;
	/** Has `responder` asked about each request that none of the test's routes matches, once the network is closed. */
	respond(responder: Responder): void;
}

function install(): void {
	guardSockets();
	processWide("network-guards", () => {
		trackOwnServers();
		followUndici();
		followHttpClients();
		guardDatagrams();
		guardLookups();
		syncBuiltinESMExports();
	});
}

function create(core: Core, { network = core.strict ? "closed" : "open" }: NetworkOptions): FakeNetwork {
	const routes = createRoutes();
	const responders: Responder[] = [];
	const isReachable = (address: Address): boolean => routes.isAllowed(address) || isOwnServer(address);

	function refuse(attempt: Attempt): undefined {
		const known = routes.all.map(({ route, plan }) => ({ route, isAllowed: plan === "real" }));
		core.faults.report({ code: "request-unscripted", attempt, routes: known });
	}

	function mayReach(address: Address, attempt: Attempt): boolean {
		return isReachable(address) || Boolean(refuse(attempt));
	}

	const server = createServer(core, {
		planFor: routes.planFor,
		responders,
		mayPass: (method, url) => mayReach(addressOf(url), { kind: "request", method, url: url.href }),
	});
	const closed: ClosedNetwork = {
		serve: server.serve,
		mayConnect: (address) => mayReach(address, { kind: "connection", host: printAddress(address) }),
		resolverOf: (host) =>
			routes.isAllowed({ host }) ? "real" : routes.isScripted(host) ? "script" : refuse({ kind: "lookup", host }),
	};
	const close = (): void => closedNetworks.set(core.scope, closed);
	if (network === "closed") close();

	return {
		member: {
			on(route, reply) {
				routes.on(route, reply);
				close();
			},
			allow(host) {
				routes.allow(host);
				close();
			},
			calls: core.journal.view("http", ({ call }: HttpEntry) => call),
		},
		close,
		isClosed: () => closedNetworks.current() === closed,
		respond: (responder) => void responders.push(responder),
		dispose: () => stopIntercepting(closed),
	};
}

/** Takes over the requests, connections and look-ups of an instance, once its network is closed. */
export const network: FakeDefinition<FakeNetwork, NetworkOptions> = { install, create };
