import { currentScope } from "@pi-testkit/fs/internal";
import { programName } from "../processes/command-line.ts";
import type { Plan } from "../processes/rules.ts";
import type { ProcessCall } from "../processes/types.ts";
import type { Upkeep } from "../processes/upkeep.ts";
import { playFd } from "./fd.ts";

/**
 * In memory, the find and grep tools do the same on every machine, whether or not it has fd and rg.
 * Pi finds both programs. The kit plays fd, and rg goes on to its `needs-disk` fault.
 */
export function planSearchInMemory(call: ProcessCall, upkeep: Upkeep | undefined): Plan | undefined {
	const program = programName(call.command);
	if (currentScope()?.fs.storage !== "memory" || (program !== "fd" && program !== "rg")) return undefined;
	if (upkeep === "lookup") return {};
	return upkeep === "search" && program === "fd" ? playFd : undefined;
}
