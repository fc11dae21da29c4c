/**
 * pi-ai's own `complete()` and `stream()` find a provider in tables that the whole process shares. The kit patches the
 * entries in place and asks the scope, since replacing one would change which provider pi-ai picks.
 */
import type * as Ai from "@earendil-works/pi-ai";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import { SERVED_APIS } from "../../world/model/wire/index.ts";
import type { Host } from "../host/load.ts";
import type { Stream } from "./asker.ts";
import { SCRIPTED_API } from "./scripted.ts";
import type { Serve } from "./server.ts";

/** Each instance's scripted model, and its server for real ones. */
export const instances = createScopeSlot<{ stream: Stream; serve: Serve }>("model");

const patched = processWide("served-providers", () => new WeakSet<object>());

const streamForScope: Stream = (...args) => {
	const instance = instances.current();
	if (!instance) throw new Error("A scripted model answers only code that its own fake Pi runs.");
	return instance.stream(...args);
};

function serveForScope(owner: Record<"stream" | "streamSimple", Stream> | undefined): void {
	if (!owner || patched.has(owner)) return;
	patched.add(owner);
	for (const name of ["stream", "streamSimple"] as const) {
		patch(owner, name, "served", (real, args) => instances.current()?.serve(real, args, "pi-ai") ?? real(...args));
	}
}

/** pi-ai doesn't export its table of built-in providers. It is whatever a request first looks a provider up in. */
function findBuiltInProviders({ ai }: Host): readonly Ai.Provider[] {
	let table: Ai.Models | undefined;
	const undo = patch(
		Object.getPrototypeOf(ai.createModels()) as Ai.Models,
		"getProvider",
		"find table",
		(_, __, self) => {
			table = self;
			throw new Error("The kit only looks for the table, and makes no request.");
		},
	);
	try {
		ai.stream({ api: "pi-testkit", provider: "pi-testkit" } as Ai.Model<Ai.Api>, { messages: [] });
	} catch {
		// That is the error above, or pi-ai's own for an API that it doesn't know.
	} finally {
		undo();
	}
	return table?.getProviders() ?? [];
}

/** Pi empties the table of APIs at each reload, so this is called again after one. */
export function registerApis(host: Host): void {
	const { ai } = host;
	ai.registerApiProvider({ api: SCRIPTED_API, stream: streamForScope, streamSimple: streamForScope });
	for (const api of SERVED_APIS) serveForScope(ai.getApiProvider(api));
	if (patched.has(ai)) return;
	patched.add(ai);
	for (const provider of findBuiltInProviders(host)) serveForScope(provider);
}
