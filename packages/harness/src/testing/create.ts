import { assertFsIsolation, processWide } from "@pi-testkit/fs/internal";
import { assertNoEarlyCopies } from "../pi/extensions/modules/index.ts";
import { loadHost } from "../pi/host/load.ts";
import { noteTestScripts } from "../world/exit/imported.ts";
import { installIsolation } from "../world/index.ts";
import type { FakePi } from "./fake-pi.ts";
import { checkOptions, type FakePiOptions } from "./options.ts";
import { type Hooks, startFakePi } from "./start.ts";

/**
 * Starts the installed Pi with a scripted model, user, filesystem and child processes.
 * It resolves once `session_start` has run. If it rejects, nothing is left behind.
 *
 * @example
 * await using pi = await createFakePi({ extensions: [myExtension], files: { "a.txt": "old" } });
 * const run = await pi.prompt("Read a.txt", [toolCall("read", { path: "a.txt" }), say("It says old.")]);
 */
export function createFakePi(options: FakePiOptions = {}): Promise<FakePi> {
	return createSupervised(options, project);
}

/** What a test runner's integration adds to `createFakePi`. @internal */
export interface Supervisor extends Pick<Hooks, "onStart"> {
	defaults?: Pick<FakePiOptions, "strict" | "timeout">;
}

/** The supervisor of plain `createFakePi` calls. The vitest plugin fills it in. @internal */
export const project: Supervisor = processWide("supervisor", () => ({}));

/** @internal */
export async function createSupervised(options: FakePiOptions, { defaults, onStart }: Supervisor): Promise<FakePi> {
	checkOptions(options);
	noteTestScripts();
	installIsolation();
	assertFsIsolation();
	assertNoEarlyCopies();
	const { strict = defaults?.strict, timeout = defaults?.timeout } = options;
	const { pi } = await startFakePi(await loadHost(), { ...options, strict, timeout }, { onStart });
	return pi;
}
