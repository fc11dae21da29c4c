/** Makes an extension's asynchronous reads take time, so that a job which nothing awaits is still going on later. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import { currentExtension, type Inspector } from "@pi-testkit/harness/internal";

const DELAY_MS = 100;
const waits = createScopeSlot<() => Promise<void>>("slow disk");

function patchReads(): void {
	for (const name of ["access", "open", "readdir", "readFile", "stat"] as const) {
		patch(fs.promises as object, name, "slow disk", (real, args) => {
			const wait = currentExtension() === undefined ? undefined : waits.current();
			return wait ? wait().then(() => real(...args)) : real(...args);
		});
	}
	syncBuiltinESMExports();
}

export function slowDownDisk({ scope, clock }: Inspector): void {
	processWide("slow disk", patchReads);
	let slowed: string | undefined;
	waits.set(scope, async () => {
		const extension = currentExtension();
		// If Pi had to wait for another extension's reads meanwhile, this one's would be over in time.
		if (slowed !== undefined && slowed !== extension) return;
		slowed = extension;
		await new Promise<void>((done) => clock.after(DELAY_MS, done));
		if (slowed === extension) slowed = undefined;
	});
}
