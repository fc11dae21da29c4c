import { METHODS } from "node:http";
import { isAbsolute } from "node:path";
import { isRegExp } from "node:util/types";
import { BOOLEAN, fits, satisfying, shape, TEXT, TEXTS } from "../../core/values/options.ts";
import { contains, show } from "../../core/values/text.ts";
import { type Address, addressOf, hostOf, isLoopback } from "./address.ts";
import type { Http, HttpHandler, HttpReply } from "./types.ts";

const REPLY = shape({
	status: { type: "integer", minimum: 200, maximum: 599 },
	headers: TEXTS,
	json: {},
	body: { anyOf: [TEXT, satisfying(ArrayBuffer.isView)] },
	delay: { type: "number", minimum: 0 },
	hang: BOOLEAN,
	refused: BOOLEAN,
} satisfies Record<keyof HttpReply, object>);

function isConsistent(reply: HttpReply): boolean {
	if (reply.json !== undefined && reply.body !== undefined) return false;
	const given = Object.values(reply).filter((value) => value !== undefined && value !== false);
	return !(reply.hang || reply.refused) || given.length === 1;
}

/** A misspelt field, such as `statusCode`, would otherwise pass for success. */
export function checkReply(reply: unknown): HttpReply {
	if (fits(REPLY, reply) && isConsistent(reply as HttpReply)) return reply as HttpReply;
	throw new TypeError(
		`${show(reply)} is not an HTTP reply. A reply may have status (200 to 599), headers (an object of strings), delay (milliseconds), and ` +
			"either json or body (text or bytes). Or it is { hang: true }, or { refused: true }.\n" +
			"For a Response, or a body that streams, give a function that makes one for each request.",
	);
}

export function toResponse({ status, headers, json, body }: HttpReply): Response {
	if (json !== undefined) return Response.json(json, { status, headers });
	return new Response((body as ConstructorParameters<typeof Response>[0]) || null, { status, headers });
}

/** What answers a request: a scripted reply, a function of the test's, or the real host. */
export type Answer = HttpReply | HttpHandler | "real";

interface Route {
	/** In the test's own words. */
	readonly route: string | RegExp;
	readonly answer: Answer;
	matches(method: string, url: URL): boolean;
	/** Whether it names this address. */
	covers(address: Address): boolean;
}

export interface Routes extends Pick<Http, "on" | "allow"> {
	readonly all: readonly Route[];
	planFor(method: string, url: URL): Answer | undefined;
	isAllowed(address: Address): boolean;
	/** Whether a route is on this host. It is `"perhaps"` beside a RegExp such as `/\/runs$/`, which names none. */
	isScripted(host: string): boolean | "perhaps";
}

function urlRoute(route: string, answer: Answer): Route {
	const [, method, target = ""] = (typeof route === "string" && /^(?:([a-z-]+)\s+)?(.*)$/i.exec(route.trim())) || [];
	const wanted = /^https?:\/\//i.test(target) && URL.parse(target);
	if (!wanted || (method && !METHODS.includes(method.toUpperCase()))) {
		throw new TypeError(
			'http.on takes a URL, optionally after a method, such as "POST https://api.example.com/items", or a RegExp. ' +
				`It got ${show(route)}.`,
		);
	}
	return {
		route,
		answer,
		matches: (given, url) =>
			(!method || method.toUpperCase() === given) &&
			url.origin + url.pathname === wanted.origin + wanted.pathname &&
			[...wanted.searchParams].every(([name, value]) => url.searchParams.has(name, value)),
		covers: ({ host }) => host === hostOf(wanted.hostname),
	};
}

function patternRoute(route: RegExp, answer: Answer): Route {
	const covers = ({ host }: Address): boolean => contains(`https://${host}/`, route);
	return { route, answer, matches: (_, url) => contains(url.href, route), covers };
}

function parseHost(given: unknown): Address | undefined {
	if (typeof given !== "string") return undefined;
	if (isAbsolute(given)) return { host: given };
	const [, name, port] = /^([^\s/:*@?#]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(given.trim()) ?? [];
	return name ? { host: hostOf(name), port: port ? Number(port) : undefined } : undefined;
}

function hostRoute(route: string): Route {
	const wanted = parseHost(route);
	if (!wanted) {
		throw new TypeError(
			`http.allow takes a host, such as "api.example.com" or "localhost:11434". It got ${show(route)}.`,
		);
	}
	const covers = ({ host, port = wanted.port }: Address): boolean =>
		(host === wanted.host || (isLoopback(host) && isLoopback(wanted.host))) && (wanted.port ?? port) === port;
	return { route, answer: "real", matches: (_, url) => covers(addressOf(url)), covers };
}

export function createRoutes(): Routes {
	const all: Route[] = [];
	return {
		all,
		on(route, reply) {
			// What no response can be, such as a 204 with a body, is refused here and not at the first request.
			if (typeof reply !== "function") toResponse(checkReply(reply));
			all.push(isRegExp(route) ? patternRoute(route, reply) : urlRoute(route, reply));
		},
		allow: (host) => void all.push(hostRoute(host)),
		planFor: (method, url) => all.findLast((one) => one.matches(method, url))?.answer,
		isAllowed: (address) => all.some((one) => one.answer === "real" && one.covers(address)),
		isScripted: (host) =>
			all.some((one) => one.answer !== "real" && one.covers({ host })) ||
			(all.some(({ route }) => isRegExp(route)) && "perhaps"),
	};
}
