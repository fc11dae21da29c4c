/**
 * A worker thread or a native addon can reach programs and the network past the harness. The explorer gives a package's
 * tools and commands made-up input, so it refuses both.
 */
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";
import { createScopeSlot, patch, processWide, type Scope } from "@pi-testkit/fs/internal";

export type Escape = "a worker thread" | "a native addon";

const guards = createScopeSlot<(what: Escape) => void>("confinement");

function patchEscapes(): void {
	for (const [owner, name, what] of [
		[threads, "Worker", "a worker thread"],
		[process, "dlopen", "a native addon"],
	] as [object, string, Escape][]) {
		patch(owner, name, "confinement", (real, args) => {
			guards.current()?.(what);
			return real(...args);
		});
	}
	syncBuiltinESMExports();
}

export class Refusal extends Error {
	readonly what: Escape;

	constructor(what: Escape) {
		super(`The explorer runs no ${what.slice(2)}.`);
		this.what = what;
	}
}

/** @param refuses Asked at each attempt of this instance's. */
export function confine(scope: Scope, refuses: (what: Escape) => boolean): void {
	processWide("confinement", patchEscapes);
	guards.set(scope, (what) => {
		if (refuses(what)) throw new Refusal(what);
	});
}
