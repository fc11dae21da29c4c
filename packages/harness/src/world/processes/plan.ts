import { constants } from "node:os";
import { isAbsolute } from "node:path";
import { isInMemory } from "@pi-testkit/fs/internal";
import type { Fault } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { isCompound, programName, type SpawnRequest, shellLine } from "./command-line.ts";
import type { Git } from "./git.ts";
import { isFakePid, signalFake } from "./pids.ts";
import type { PiPurpose, ProcessPlan, ProcessRules } from "./rules.ts";
import { planSearchInMemory } from "./search.ts";
import type { ProcessCall, ProcessEntry, ProcessReply } from "./types.ts";

/** The plan of a call that is already a fault. To the caller, the program is missing. */
export const REFUSED: ProcessReply = { missing: true };

/** Nothing starts, not even a shell. */
export const NO_START: ProcessReply = { missing: true };

/** A call as Node is about to make it. */
export interface Spawning {
	readonly request: SpawnRequest & { timeout?: number };
	readonly isSync: boolean;
}

/** May take on a call that the test hasn't scripted. To run another real program for it, it changes the request. */
export type Delegate = (call: ProcessCall, spawning: Spawning) => ProcessPlan | undefined;

/** On Windows, Pi ends a process tree with taskkill. */
function killFakeTrees({ command, args }: ProcessCall): boolean {
	const pids = programName(command) === "taskkill" ? args.map(Number).filter(isFakePid) : [];
	for (const pid of pids) signalFake(pid, constants.signals.SIGKILL);
	return pids.length > 0;
}

/** Decides what becomes of each call, and adds to the journal those that a test would want to know of. */
export function createPlanner({ journal, faults }: Core, rules: ProcessRules, delegate: Delegate, git?: Git) {
	function refuse(fault: Fault): ProcessPlan {
		faults.report(fault);
		return REFUSED;
	}

	function realIfOnDisk(call: ProcessCall, user: "program" | "search"): ProcessPlan {
		const words = shellLine(call) === undefined ? [call.command, ...call.args] : [];
		const path = [call.cwd, ...words].find((word) => isAbsolute(word) && isInMemory(word));
		if (path === undefined) return "real";
		return refuse({ code: "needs-disk", user, path, commandLine: call.commandLine });
	}

	return (entry: ProcessEntry, request: Spawning["request"], purpose?: PiPurpose): ProcessPlan => {
		const { call, isSync } = entry;
		const search = planSearchInMemory(call, purpose);
		if (search) return search;
		if (purpose === "optional") return NO_START;
		if (purpose === "lookup") return killFakeTrees(call) ? {} : isInMemory(call.cwd) ? NO_START : "real";
		if (purpose === "search") return realIfOnDisk(call, "search");
		journal.add(entry);
		const ruled = rules.planFor(call);
		const plan = ruled && ruled !== "real" ? ruled : (delegate(call, { request, isSync }) ?? ruled);
		if (plan === "real") return realIfOnDisk(call, "program");
		if (plan) return plan;
		if (purpose !== "packages" && git?.covers(call)) return "real";
		const unscripted = { code: "process-unscripted", commandLine: call.commandLine } as const;
		if (purpose === "packages") return refuse({ ...unscripted, problem: "package" });
		const known = rules.all.map(({ command, plan }) => ({ command, isAllowed: plan === "real" }));
		return refuse({
			...unscripted,
			problem: "command",
			isCompound: isCompound(call),
			rules: known,
			hasGit: Boolean(git),
		});
	};
}
