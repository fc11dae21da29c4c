/**
 * A ModelRuntime merges the catalogues of all its providers into `snapshot.all` after each change, which is a quarter
 * of an instance's cost. Most tests never read that list, so these short cuts put the merge off until it is read.
 * They use private members. Only speed depends on them, so a Pi that lacks one merges as usual.
 */
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { createScopeSlot, currentScope, patch } from "@pi-testkit/fs/internal";
import { hasMembers } from "./contract.ts";
import type { Host } from "./load.ts";

interface Insides {
	snapshot: { all: unknown[]; configuredProviders: Set<string> };
	models: Pick<ModelRuntime, "getModels">;
	updateModelSnapshot(): void;
}

const creating = createScopeSlot<boolean>("creating-model-runtime");

function fits(runtime: object): runtime is Insides {
	const { snapshot, models } = runtime as Partial<Insides>;
	const hasSnapshot = snapshot?.configuredProviders instanceof Set && "all" in snapshot;
	return hasSnapshot && typeof models?.getModels === "function";
}

function mergeOnRead({ snapshot, models }: Insides): void {
	Object.defineProperty(snapshot, "all", { get: () => [...models.getModels()], enumerable: true, configurable: true });
}

/** `ModelRuntime.create`. While no provider is configured no model is available, so a merge changes only `all`. */
export async function createUnmerged(
	host: Host,
	options: Parameters<typeof ModelRuntime.create>[0],
): Promise<ModelRuntime> {
	const { pi } = host;
	const scope = currentScope();
	const prototype = pi.ModelRuntime.prototype as object as Insides;
	if (!scope || !hasMembers(host, "shortCut")) return pi.ModelRuntime.create(options);
	patch(prototype, "updateModelSnapshot", "fast start", (merge, _, self) =>
		creating.current() && fits(self) && self.snapshot.configuredProviders.size === 0 ? mergeOnRead(self) : merge(),
	);
	creating.set(scope, true);
	return pi.ModelRuntime.create(options).finally(() => creating.set(scope, false));
}

/** Until it is undone, merges only these providers. They must be the only ones whose models are available. */
export function mergeOnly(runtime: ModelRuntime, providers: readonly string[]): () => void {
	const insides: object = runtime;
	if (!fits(insides)) return () => {};
	const undo = patch(insides.models, "getModels", "fast start", (real, [provider]) => {
		if (provider !== undefined) return real(provider);
		return runtime.getProviders().flatMap(({ id }) => (providers.includes(id) ? real(id) : []));
	});
	return () => {
		undo();
		mergeOnRead(insides);
	};
}
