/** Makes an extension's asynchronous reads take time, so that a job which nothing awaits is still going on later. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import { currentExtension, type Inspector } from "@pi-testkit/harness/internal";

const DELAY_MS = 100;
const clocks = createScopeSlot<Inspector["clock"]>("slow disk");

function patchReads(): void {
	for (const name of ["access", "open", "readdir", "readFile", "stat"] as const) {
		patch(fs.promises as object, name, "slow disk", (real, args) => {
			const clock = currentExtension() === undefined ? undefined : clocks.current();
			if (!clock) return real(...args);
			return new Promise<void>((done) => clock.after(DELAY_MS, done)).then(() => real(...args));
		});
	}
	syncBuiltinESMExports();
}

export function slowDownDisk({ scope, clock }: Inspector): void {
	processWide("slow disk", patchReads);
	clocks.set(scope, clock);
}
