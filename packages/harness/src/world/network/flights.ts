import { StringDecoder } from "node:string_decoder";
import { createScopeSlot } from "@pi-testkit/fs/internal";
import type { Work } from "../../core/index.ts";
import type { Journal } from "../../core/journal.ts";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import { TIMING } from "../../core/timing.ts";
import { recordBody } from "./bodies.ts";
import type { HttpEntry } from "./types.ts";

/** A request from its start to the end of its response. Its client tells it what happens. */
export interface Flight {
	/** Gives it the means to hang up. */
	connected(connection: { destroy(): void }): void;
	sentHeaders(headers: Record<string, string>): void;
	/** Takes the arguments of a `write`. */
	sent(chunk: unknown, encoding: unknown): void;
	answered(status: number, headers: Record<string, string>): void;
	received(chunk: Uint8Array): void;
	end(): void;
}

/** One instance's requests, whether its network is open or closed. */
export interface FlightLog {
	start(method: string, url: string): Flight;
	/** Notes that a request will never be answered, so that nothing waits for it. */
	giveUpOn(method: string, url: string): void;
	/** Notes that a request waits for the clock, until `wait` ends. */
	delay(method: string, url: string, wait: Promise<unknown>): void;
	/** The stack of the call that made a request. It is gone by the time that the request is served. */
	originOf(method: string, url: string): Origin;
	busy(): Work[];
	hangUp(): void;
}

export const flightLogs = createScopeSlot<FlightLog>("network-flights");

interface OpenRequest {
	readonly entry: HttpEntry;
	readonly origin: Origin;
	connection?: { destroy(): void };
	isEndless?: boolean;
	needsTime?: boolean;
	received: number;
	/** How often it has been looked at since its last bytes came. */
	looks: number;
}

/** A client takes no more of a body that nobody reads once its buffer is full. Waiting doesn't change that. */
const UNREAD = { bytes: 16_384, looks: 80 };

/** @param onStart Is given a promise of each request's end. */
export function createFlightLog(journal: Journal, onStart: (ended: Promise<void>) => void): FlightLog {
	const all = new Set<OpenRequest>();

	function start(method: string, url: string): Flight {
		const call = { method, url, headers: {}, body: "" };
		const open: OpenRequest = { entry: { kind: "http", call }, origin: captureOrigin(start), received: 0, looks: 0 };
		const [decoder, ended] = [new StringDecoder(), Promise.withResolvers<void>()];
		let receive: Flight["received"] | undefined;
		all.add(open);
		journal.add(open.entry);
		onStart(ended.promise);
		return {
			connected: (connection) => Object.assign(open, { connection }),
			sentHeaders: (headers) => Object.assign(call, { headers }),
			sent(chunk, encoding) {
				const given = typeof encoding === "string" && Buffer.isEncoding(encoding) ? encoding : "utf8";
				const bytes = typeof chunk === "string" ? Buffer.from(chunk, given) : chunk;
				if (ArrayBuffer.isView(bytes)) call.body += decoder.write(bytes as Uint8Array);
			},
			answered(status, headers) {
				Object.assign(open.entry, { status });
				receive = recordBody(open.entry, headers["content-encoding"]);
				// A subscription to events, such as an MCP client's, lasts until the client ends it.
				open.isEndless = method === "GET" && headers["content-type"]?.startsWith("text/event-stream");
			},
			received(chunk) {
				Object.assign(open, { received: open.received + chunk.length, looks: 0 });
				receive?.(chunk);
			},
			end() {
				all.delete(open);
				ended.resolve();
			},
		};
	}

	function unanswered(method: string, url: string): Partial<OpenRequest> {
		const isSame = ({ entry: { call, status } }: OpenRequest): boolean =>
			!status && call.method === method && call.url === url;
		return [...all].find((open) => !open.isEndless && !open.needsTime && isSame(open)) ?? {};
	}

	return {
		start,
		giveUpOn(method, url) {
			unanswered(method, url).isEndless = true;
		},
		delay(method, url, wait) {
			const open = Object.assign(unanswered(method, url), { needsTime: true as boolean });
			void wait.then(() => Object.assign(open, { needsTime: false }));
		},
		originOf: (method, url) => unanswered(method, url).origin ?? {},
		busy: () =>
			[...all].map((open) => ({
				needsTime: open.needsTime || (open.received >= UNREAD.bytes && ++open.looks > UNREAD.looks),
				description: `the request ${open.entry.call.method} ${open.entry.call.url}`,
				patience: open.isEndless ? undefined : TIMING.realWork,
			})),
		hangUp() {
			for (const { connection } of all) connection?.destroy();
		},
	};
}
