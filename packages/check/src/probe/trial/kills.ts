import { ChildProcess } from "node:child_process";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import type { Inspector } from "@pi-testkit/harness/internal";
import type { Kill } from "../core/oracle.ts";

const listeners = createScopeSlot<(kill: Kill) => void>("kills");

function patchKills(): void {
	patch(ChildProcess.prototype, "kill", "kills", (real, args, child) => {
		if (args[0] !== 0) listeners.current()?.({ to: "child", args: child.spawnargs, stack: new Error().stack });
		return real(...args);
	});
	patch(process, "kill", "kills", (real, args) => {
		if (args[0] < 0) listeners.current()?.({ to: "group" });
		return real(...args);
	});
}

/** A scripted program has no children, so only the way in which it is killed shows what would become of them. */
export function followKills({ scope }: Inspector, tell: (kill: Kill) => void): void {
	processWide("kills", patchKills);
	listeners.set(scope, tell);
}
