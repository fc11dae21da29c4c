import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { REPOSITORY, run } from "./run.ts";

declare module "vitest" {
	interface ProvidedContext {
		/** A folder outside the checkout, removed after the last test. */
		scratch: string;
		kitTarball: string;
	}
}

/** Packs the built kit once, for all the tests. */
export default async function packKit(project: TestProject): Promise<() => Promise<void>> {
	const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pi-testkit-e2e-")));
	const kitTarball = join(scratch, "pi-testkit.tgz");
	await run(join(REPOSITORY, "packages/pi-testkit"), ["pnpm", "pack", "--out", kitTarball]);
	project.provide("scratch", scratch);
	project.provide("kitTarball", kitTarball);
	// Not rmSync: it would hold up vitest, which is stopping its workers on a timer.
	return () => rm(scratch, { recursive: true, force: true });
}
