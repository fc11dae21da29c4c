import { nameOf } from "../origin/names.ts";
import { listOf, show } from "../values/text.ts";
import type { Attempt, FaultWith } from "./fault.ts";

function describe(attempt: Attempt): [what: string, remedy: string] {
	if (attempt.kind === "request") {
		const { origin, pathname, host } = new URL(attempt.url);
		return [
			`made a request that is not scripted: ${attempt.method} ${attempt.url}`,
			`Script it before the call: pi.http.on(${JSON.stringify(`${attempt.method} ${origin}${pathname}`)}, { json: {} })\n` +
				`Or let it reach the real host: pi.http.allow(${show(host)})`,
		];
	}
	const allow = `let it reach the real host: pi.http.allow(${show(attempt.host)})`;
	return attempt.kind === "lookup"
		? [`looked up ${attempt.host} on a closed network.`, `Script a route on that host with pi.http.on, or ${allow}`]
		: [
				`connected to ${attempt.host} on a closed network.`,
				`Only HTTP can be scripted. Start a server for it on localhost in the test, or ${allow}`,
			];
}

export function describeUnscripted({ extension, attempt, routes }: FaultWith<"request-unscripted">): string {
	const [what, remedy] = describe(attempt);
	const known = routes.map(({ route, isAllowed }) => show(route) + (isAllowed ? " (allowed)" : ""));
	return `${extension ? nameOf(extension) : "Pi"} ${what}\nScripted so far: ${listOf(known)}.\n${remedy}`;
}
