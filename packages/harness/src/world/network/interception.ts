/** Turns the bytes that any HTTP client writes to a socket into a `Request`, with `@mswjs/interceptors`. */
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { type ClosedNetwork, closedNetworks } from "./closed.ts";

type HttpLibrary = typeof import("@mswjs/interceptors/http");

const state = processWide("interception", () => ({
	/** The library patches every socket of the process, so it is on only while one of these lives. */
	users: new Set<ClosedNetwork>(),
	stop: undefined as (() => void) | undefined,
	/** The open connections of every copy of undici, the one behind `fetch` included. */
	pooled: new Set<Socket & { _handle?: { hasRef?(): boolean } | null }>(),
}));

function start(): () => void {
	// The first request is already on its way, so there is no time for `import()`.
	const { HttpRequestInterceptor }: HttpLibrary = createRequire(import.meta.url)("@mswjs/interceptors/http");
	const interceptor = new HttpRequestInterceptor();
	interceptor.apply();
	interceptor.on("request", ({ request, controller }) => closedNetworks.current()?.serve(request, controller));
	// The library can't see a connection that is older than it. undici unrefs those that are idle, and reconnects.
	for (const socket of state.pooled) if (!socket._handle?.hasRef?.()) socket.destroy();
	return () => interceptor.dispose();
}

/** Has the requests of the calling code go to its instance, if that one's network is closed. */
export function intercept(): void {
	const network = closedNetworks.current();
	if (!network) return;
	state.stop ??= runOutsideScope(start);
	state.users.add(network);
}

export function stopIntercepting(network: ClosedNetwork): void {
	state.users.delete(network);
	if (state.users.size > 0) return;
	state.stop?.();
	state.stop = undefined;
}

/**
 * All instances share undici's pool, which may write one's request in a callback of another's. So each request is
 * written in the context in which it was made. Every copy of undici reports on these channels.
 */
export function followUndici(): void {
	const contexts = new WeakMap<object, ReturnType<typeof AsyncLocalStorage.snapshot>>();
	const on = (name: string, listener: (message: { request: object; socket: Socket }) => void): void =>
		subscribe(`undici:${name}`, listener as (message: unknown) => void);
	on("request:create", ({ request }) => {
		intercept();
		contexts.set(request, AsyncLocalStorage.snapshot());
	});
	on("client:connected", ({ socket }) => state.pooled.add(socket.once("close", () => state.pooled.delete(socket))));
	on("client:sendHeaders", ({ request, socket }) => {
		const inContext = contexts.get(request);
		if (state.stop && inContext) patch(socket, "_writeGeneric", "network", (real, args) => inContext(real, ...args));
	});
}
