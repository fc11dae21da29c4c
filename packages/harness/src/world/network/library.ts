/** Turns the bytes that any HTTP client writes to a socket into a `Request`, with `@mswjs/interceptors`. */
import { createRequire } from "node:module";
import { processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { retireConnections } from "./pools.ts";
import { emitterOf, routeRequests } from "./routing.ts";

type HttpModule = typeof import("@mswjs/interceptors/http");

const state = processWide("interception", () => ({
	/** The library patches every socket of the process, so it is on only while something needs it. */
	users: new Set<object>(),
	stop: undefined as (() => void) | undefined,
}));

function start(): () => void {
	// The first request is already on its way, so there is no time for `import()`.
	const { HttpRequestInterceptor }: HttpModule = createRequire(import.meta.url)("@mswjs/interceptors/http");
	const interceptor = new HttpRequestInterceptor();
	interceptor.apply();
	routeRequests();
	// The library can't see a connection that is older than it.
	retireConnections();
	return () => interceptor.dispose();
}

export const isIntercepting = (): boolean => state.stop !== undefined;

/** Whether someone besides the kit listens to the library's requests. */
export const isMswRunning = (): boolean =>
	(emitterOf("node-http-request-source")?.listenerCount("request") ?? 0) > Number(isIntercepting());

/** Turns the library on, until each user has been released. */
export function intercept(user: object): void {
	state.stop ??= runOutsideScope(start);
	state.users.add(user);
}

export function release(user: object): void {
	state.users.delete(user);
	if (state.users.size > 0) return;
	runOutsideScope(() => state.stop?.());
	state.stop = undefined;
}
