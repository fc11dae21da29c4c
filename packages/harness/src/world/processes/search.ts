import { currentScope } from "@pi-testkit/fs/internal";
import { programName } from "./command-line.ts";
import { playFd } from "./fd.ts";
import type { PiPurpose, Plan } from "./rules.ts";
import type { ProcessCall } from "./types.ts";

/**
 * In memory, the find and grep tools do the same on every machine, whether or not it has fd and rg.
 * Pi finds both programs. The kit plays fd, and rg goes on to its `needs-disk` fault.
 */
export function planSearchInMemory(call: ProcessCall, purpose: PiPurpose | undefined): Plan | undefined {
	const program = programName(call.command);
	if (currentScope()?.fs.storage !== "memory" || (program !== "fd" && program !== "rg")) return undefined;
	if (purpose === "lookup") return {};
	return purpose === "search" && program === "fd" ? playFd : undefined;
}
