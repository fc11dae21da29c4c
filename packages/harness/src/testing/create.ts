import { assertFsIsolation } from "@pi-testkit/fs/internal";
import { loadHost } from "../pi/host/load.ts";
import { installIsolation } from "../world/index.ts";
import type { FakePi } from "./fake-pi.ts";
import { checkOptions, type FakePiOptions } from "./options.ts";
import { startFakePi } from "./start.ts";

/**
 * Starts the installed Pi with a scripted model, user, filesystem and child processes.
 * It resolves once `session_start` has run. If it rejects, nothing is left behind.
 *
 * @example
 * await using pi = await createFakePi({ extensions: [myExtension], files: { "a.txt": "old" } });
 * const run = await pi.prompt("Read a.txt", [toolCall("read", { path: "a.txt" }), say("It says old.")]);
 */
export async function createFakePi(options: FakePiOptions = {}): Promise<FakePi> {
	checkOptions(options);
	installIsolation();
	assertFsIsolation();
	const { pi } = await startFakePi(await loadHost(), options);
	return pi;
}
