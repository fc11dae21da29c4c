import { defineObservedRule } from "../core/observed.ts";

/**
 * A timer, watcher, server, socket or worker is still alive three seconds after shutdown. `pi -p` doesn't exit, and
 * each reload adds another.
 * Fix: stop it in `session_shutdown`, or `unref()` it.
 */
export const handleLeaked = defineObservedRule({
	id: "handle-leaked",
	severity: "error",
	fix: "Start it in session_start and stop it in session_shutdown, or unref() it.",
	message: ({ message, handle }) => (handle === "server" ? `${message} Its port is still taken then.` : message),
	// A server that is never closed still has its port when the extension starts the next.
	explains: (leak, other) =>
		leak.handle === "server" && other.extension === leak.extension && other.failure?.kind === "port-taken",
});
