/** What a test lets run although the kit can't keep it from the machine. */
import type { Unguarded } from "../core/faults.ts";
import { processWide } from "../core/process-wide.ts";
import { currentScope, type Scope } from "../core/scope.ts";
import { ALIAS_HOME } from "../core/workspaces.ts";

export interface Permits {
	/** The option `unguarded`. */
	names: readonly string[];
	isNetworkOpen: boolean;
}

const permits = processWide("permits", () => new WeakMap<Scope, Permits>());

/** The fakes of an instance fill this in. */
export function permitsOf(scope: Scope): Permits {
	if (!permits.has(scope)) permits.set(scope, { names: [], isNetworkOpen: false });
	return permits.get(scope) as Permits;
}

/** Throws an `unguarded` fault in an instance whose test hasn't named this in the option of that name. */
export function requirePermit(use: Unguarded): void {
	const scope = currentScope();
	if (!scope || permitsOf(scope).names.includes(use.name)) return;
	throw scope.fault({ code: "unguarded", ...use, isAtImport: scope.fs.home === ALIAS_HOME });
}
