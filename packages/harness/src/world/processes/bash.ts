/** On Windows, Pi's bash tool refuses to work unless it finds a bash. A scripted command needs none, so it gets one. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MEMORY_ROOT, runOutsideScope } from "@pi-testkit/fs/internal";
import { runFakeSync, type SyncRequest, type SyncResult } from "./fake-sync.ts";
import type { ProcessCall } from "./types.ts";

const STAND_IN = join(MEMORY_ROOT, "bin", "bash.exe");

/** The launchers of WSL. A command would run in another system, which doesn't get the fake home. */
const WSL = /^.*\\(?:System32|Sysnative|WindowsApps)\\/i;

/** The result of a look-up of Pi's. If that is its last try to find a bash, and found none, it names the stand-in. */
export function withBash(call: ProcessCall, request: SyncRequest, result: SyncResult): SyncResult {
	if (call.commandLine !== "where bash.exe") return result;
	const found = result.status === 0 && result.output?.[1]?.toString();
	if (found && !WSL.test(found)) return result;
	runOutsideScope(() => {
		mkdirSync(dirname(STAND_IN), { recursive: true });
		writeFileSync(STAND_IN, "");
	});
	return runFakeSync(request, () => ({ stdout: STAND_IN }));
}

/** For a call that is to run for real. The tool then fails, as it does in a Pi that has no bash. */
export function assertRealBash({ command, commandLine }: ProcessCall): void {
	if (command !== STAND_IN) return;
	throw new Error(
		`No bash was found to run \`${commandLine}\`.\nInstall Git for Windows, or script the command with processes.on().`,
	);
}
