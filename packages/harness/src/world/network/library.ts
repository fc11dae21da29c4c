/** Turns the bytes that any HTTP client writes to a socket into a `Request`, with `@mswjs/interceptors`. */
import { subscribe } from "node:diagnostics_channel";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { routeRequests } from "./routing.ts";

type HttpModule = typeof import("@mswjs/interceptors/http");

const state = processWide("interception", () => ({
	/** The library patches every socket of the process, so it is on only while something needs it. */
	users: new Set<object>(),
	stop: undefined as (() => void) | undefined,
	/** The open connections of every copy of undici. */
	pooled: new Set<Socket & { _handle?: { hasRef?(): boolean } | null }>(),
}));

function start(): () => void {
	// The first request is already on its way, so there is no time for `import()`.
	const { HttpRequestInterceptor }: HttpModule = createRequire(import.meta.url)("@mswjs/interceptors/http");
	const interceptor = new HttpRequestInterceptor();
	interceptor.apply();
	routeRequests();
	// The library can't see a connection that is older than it. undici unrefs those that are idle, and reconnects.
	for (const socket of state.pooled) if (!socket._handle?.hasRef?.()) socket.destroy();
	return () => interceptor.dispose();
}

export const isIntercepting = (): boolean => state.stop !== undefined;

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

export function followPools(): void {
	subscribe("undici:client:connected", (message) => {
		const { socket } = message as { socket: Socket };
		state.pooled.add(socket.once("close", () => state.pooled.delete(socket)));
	});
}
