import { METHODS } from "node:http";
import { isAbsolute } from "node:path";
import { isRegExp } from "node:util/types";
import { contains, show } from "../../core/values/text.ts";
import { type Address, addressOf, hostOf, isLoopback } from "./address.ts";
import { checkReply, toResponse } from "./reply.ts";
import type { Http, HttpHandler, HttpReply } from "./types.ts";

/** What becomes of a request. */
export type Plan = HttpReply | HttpHandler | "real";

interface Rule {
	/** In the test's own words. */
	readonly route: string | RegExp;
	readonly plan: Plan;
	matches(method: string, url: URL): boolean;
	/** Whether it names this address. */
	covers(address: Address): boolean;
}

export interface Routes extends Pick<Http, "on" | "allow"> {
	readonly all: readonly Rule[];
	planFor(method: string, url: URL): Plan | undefined;
	isAllowed(address: Address): boolean;
	/** Whether a route is on this host. Of a RegExp that needs a path, only a request can tell. */
	isScripted(host: string): boolean | "perhaps";
}

function urlRule(route: string, plan: Plan): Rule {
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
		plan,
		matches: (given, url) =>
			(!method || method.toUpperCase() === given) &&
			url.origin + url.pathname === wanted.origin + wanted.pathname &&
			[...wanted.searchParams].every(([name, value]) => url.searchParams.has(name, value)),
		covers: ({ host }) => host === hostOf(wanted.hostname),
	};
}

function patternRule(route: RegExp, plan: Plan): Rule {
	const covers = ({ host }: Address): boolean => contains(`https://${host}/`, route);
	return { route, plan, matches: (_, url) => contains(url.href, route), covers };
}

function parseHost(given: unknown): Address | undefined {
	if (typeof given !== "string") return undefined;
	if (isAbsolute(given)) return { host: given };
	const [, name, port] = /^([^\s/:*@?#]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(given.trim()) ?? [];
	return name ? { host: hostOf(name), port: port ? Number(port) : undefined } : undefined;
}

function hostRule(route: string): Rule {
	const wanted = parseHost(route);
	if (!wanted) {
		throw new TypeError(
			`http.allow takes a host, such as "api.example.com" or "localhost:11434". It got ${show(route)}.`,
		);
	}
	const covers = ({ host, port = wanted.port }: Address): boolean =>
		(host === wanted.host || (isLoopback(host) && isLoopback(wanted.host))) && (wanted.port ?? port) === port;
	return { route, plan: "real", matches: (_, url) => covers(addressOf(url)), covers };
}

export function createRoutes(): Routes {
	const all: Rule[] = [];
	return {
		all,
		on(route, reply) {
			// What no response can be, such as a 204 with a body, is refused here and not at the first request.
			if (typeof reply !== "function") toResponse(checkReply(reply));
			all.push(isRegExp(route) ? patternRule(route, reply) : urlRule(route, reply));
		},
		allow: (host) => void all.push(hostRule(host)),
		planFor: (method, url) => all.findLast((rule) => rule.matches(method, url))?.plan,
		isAllowed: (address) => all.some((rule) => rule.plan === "real" && rule.covers(address)),
		isScripted: (host) =>
			all.some((rule) => rule.plan !== "real" && rule.covers({ host })) ||
			(all.some(({ route }) => isRegExp(route)) && "perhaps"),
	};
}
