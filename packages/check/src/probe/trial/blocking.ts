import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import type { Inspector } from "@pi-testkit/harness/internal";
import type { Place } from "../core/oracle.ts";
import type { Locator } from "./locator.ts";

const listeners = createScopeSlot<() => void>("blocking calls");

function patchSyncCalls(): void {
	for (const name of ["execSync", "execFileSync", "spawnSync"]) {
		patch(childProcess as object, name, "blocking calls", (real, args) => {
			if (!args.some((argument) => Object(argument).timeout)) listeners.current()?.();
			return real(...args);
		});
	}
	syncBuiltinESMExports();
}

/** A scripted program ends at once, so only the call shows that a real one could block Pi for good. */
export function followBlockingCalls({ scope }: Inspector, locator: Locator, tell: (place: Place) => void): void {
	processWide("blocking calls", patchSyncCalls);
	listeners.set(scope, () => {
		const caller = locator.ownCaller();
		if (caller) tell(caller);
	});
}
