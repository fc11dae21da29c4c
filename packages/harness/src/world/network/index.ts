import { syncBuiltinESMExports } from "node:module";
import { permitsOf, processWide } from "@pi-testkit/fs/internal";
import type { Attempt } from "../../core/faults/fault.ts";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { ownFrame } from "../../core/origin/stack.ts";
import { endsWithin, nextTurn } from "../../core/timing.ts";
import { type Address, addressOf, isOwnServer, printAddress, refusedError, trackOwnServers } from "./address.ts";
import { followClients } from "./clients.ts";
import { type ClosedNetwork, closedNetworks } from "./closed.ts";
import { createFlightLog, flightLogs } from "./flights.ts";
import { intercept, isMswRunning, release, routeRequests } from "./interceptors.ts";
import { guardLookups } from "./lookups.ts";
import { followPools } from "./pools.ts";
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
	/** Whether the test may mean a request to this URL for something other than its scripts: msw, or a real server. */
	isLeftToOthers(url: string): boolean;
	/** Has `responder` asked about each request that none of the test's routes matches, once the network is closed. */
	respond(responder: Responder): void;
}

function install(): void {
	guardSockets();
	routeRequests();
	processWide("network-guards", () => {
		trackOwnServers();
		followClients();
		followPools();
		followHttpClients();
		guardDatagrams();
		guardLookups();
		syncBuiltinESMExports();
	});
}

function create(core: Core, { network }: NetworkOptions): FakeNetwork {
	const routes = createRoutes();
	const responders: Responder[] = [];
	/**
	 * The hosts whose look-up was answered only because a RegExp route might be for them, each with the extension that
	 * asked. One that no request goes to is a fault at the end.
	 */
	const answeredOnTrust = new Map<string, string | undefined>();
	const calls = core.journal.view("http", ({ call }: HttpEntry) => call);
	let [isClosed, isDisposed] = [network !== "open", false];
	/** Whether the test has closed the network itself, and so means its scripts to answer. */
	let isScripted = network === "closed" || (isClosed && core.strict);
	const isReachable = (address: Address): boolean => routes.isAllowed(address) || isOwnServer(address);

	function refuse(attempt: Attempt, extension = currentExtension()): undefined {
		const known = routes.all.map(({ route, answer }) => ({ route, isAllowed: answer === "real" }));
		const isOwn = extension !== undefined && attempt.kind === "request";
		const place = isOwn ? ownFrame(flights.originOf(attempt.method, attempt.url), extension) : undefined;
		core.faults.report({ code: "request-unscripted", attempt, routes: known, extension, place });
	}

	function mayReach(address: Address, attempt: Attempt): boolean {
		if (isReachable(address)) return true;
		refuse(attempt);
		return false;
	}

	const flights = createFlightLog(core.journal, (ended) => {
		if (!isClosed) return;
		closed.expectRequest();
		intercept(ended);
		// A real connection keeps the process alive, which a timer such as that of `AbortSignal.timeout` relies on.
		endsWithin(Infinity, ended).then(() => release(ended));
	});
	flightLogs.set(core.scope, flights);

	const serve = createServer(core, {
		// What stray code asks for after the end must not run the test's handlers, nor hang.
		planFor: (method, url) => (isDisposed ? { refused: true } : routes.planFor(method, url)),
		responders,
		onHang: flights.giveUpOn,
		onDelay: flights.delay,
	});
	const closed: ClosedNetwork = {
		serve,
		refusalOf({ method, url }) {
			const address = addressOf(new URL(url));
			return mayReach(address, { kind: "request", method, url }) ? undefined : refusedError(address);
		},
		expectRequest() {
			intercept(closed);
			if (isDisposed) nextTurn().then(() => release(closed));
		},
		mayConnect: (address) => mayReach(address, { kind: "connection", host: printAddress(address) }),
		resolverOf(host) {
			if (routes.isAllowed({ host })) return "real";
			const hasRoute = routes.isScripted(host);
			if (hasRoute === "perhaps") answeredOnTrust.set(host, currentExtension());
			return hasRoute ? "script" : refuse({ kind: "lookup", host });
		},
	};

	function apply(): void {
		if (isClosed) closedNetworks.set(core.scope, closed);
		permitsOf(core.scope).isNetworkOpen = !isClosed;
	}
	function close(): void {
		[isClosed, isScripted] = [true, true];
		apply();
	}
	apply();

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
			calls,
		},
		close,
		isLeftToOthers(url) {
			const parsed = URL.parse(url);
			return !isScripted && (!isClosed || isMswRunning() || (parsed !== null && isReachable(addressOf(parsed))));
		},
		respond: (responder) => void responders.push(responder),
		busy: flights.busy,
		clearScript: () => answeredOnTrust.clear(),
		reportLeftovers() {
			// The target of a request need not be a URL, as in `OPTIONS *`.
			const urls = calls.flatMap(({ url }) => URL.parse(url) ?? []);
			for (const url of urls) answeredOnTrust.delete(addressOf(url).host);
			for (const [host, extension] of answeredOnTrust) refuse({ kind: "lookup", host }, extension);
		},
		dispose() {
			isDisposed = true;
			if (isClosed) flights.hangUp();
			release(closed);
		},
	};
}

/** Takes over the requests, connections and look-ups of an instance, unless its network is open. */
export const network: FakeDefinition<FakeNetwork, NetworkOptions> = { install, create };
