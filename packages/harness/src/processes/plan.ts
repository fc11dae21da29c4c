import { existsSync } from "node:fs";
import { constants } from "node:os";
import { isInMemory } from "@pi-testkit/fs/internal";
import { currentExtension, nameOf } from "../extensions/names.ts";
import type { FaultCode, ReportFault } from "../faults/error.ts";
import { listOf, show } from "../faults/wording.ts";
import { planSearchInMemory } from "../files/search.ts";
import { programName, shellLine } from "./command-line.ts";
import { isFakePid, signalFake } from "./pids.ts";
import { isCompound, type Plan, type Rules } from "./rules.ts";
import type { ProcessCall, ProcessReply } from "./types.ts";
import type { Upkeep } from "./upkeep.ts";

/** The plan of a call that is already a fault. To the caller, the program is missing. */
export const REFUSED: ProcessReply = { missing: true };

/** Nothing starts, not even a shell: as in a folder that does not exist. */
export const NO_START: ProcessReply = { missing: true };

const USE_DISK = 'Pass storage: "disk" to createFakePi';

const MAX_SHOWN = 400;

/** A line may hold a whole system prompt, which would bury the remedy. */
function shortened(line: string): string {
	return line.length > MAX_SHOWN
		? `${line.slice(0, MAX_SHOWN).toWellFormed()}… (all of it is in pi.processes.calls)`
		: line;
}

function unscripted(call: ProcessCall, rules: Rules): string {
	const extension = currentExtension();
	const line = call.commandLine.trim();
	const words = JSON.stringify(isCompound(call) ? line : (/^\S+( [a-z][\w-]*(?=\s|$))?/.exec(line)?.[0] ?? line));
	const known = rules.all.map(({ command, plan }) => `${show(command)}${plan === "real" ? " (allowed)" : ""}`);
	return (
		`${extension ? nameOf(extension) : "Pi"} ran a command that is not scripted: ${shortened(call.commandLine)}\n` +
		`Scripted so far: ${listOf(known)}.\n` +
		(isCompound(call) && rules.all.some(({ plan }) => plan === "real")
			? "This line does more than start one program, so allowing its first words doesn't cover it.\n"
			: "") +
		`Script it before the call: pi.processes.on(${words}, { stdout: "" })\n` +
		`Or let the real program run: pi.processes.allow(${words})`
	);
}

function packageMissing(call: ProcessCall): string {
	return (
		`Pi looked for a package that the settings list and the workspace lacks, by running: ${call.commandLine}\n` +
		"Put an npm: package in files under ~/.pi/agent/npm/node_modules/<name>, or pass its folder in packages."
	);
}

/** On Windows, Pi ends a process tree with taskkill. */
function killFakeTrees({ command, args }: ProcessCall): boolean {
	const pids = programName(command) === "taskkill" ? args.map(Number).filter(isFakePid) : [];
	for (const pid of pids) signalFake(pid, constants.signals.SIGKILL);
	return pids.length > 0;
}

/** Decides what becomes of each call, and adds to `calls` those that a test would want to know of. */
export function createPlanner(rules: Rules, calls: ProcessCall[], report: ReportFault) {
	function refuse(code: FaultCode, message: string): Plan {
		report(code, message, { extension: currentExtension() });
		return REFUSED;
	}

	function realIfOnDisk(call: ProcessCall, remedy: string): Plan {
		const words = shellLine(call) === undefined ? [call.command, ...call.args] : [];
		const path = [call.cwd, ...words].find((word) => isInMemory(word));
		if (path === undefined) return "real";
		return refuse("needs-disk", `A real program can't see ${path}, which is in memory: ${call.commandLine}\n${remedy}`);
	}

	/** @param folderIfAllowed Becomes the `cwd` of a call that the test allows. */
	return (call: ProcessCall, upkeep?: Upkeep, folderIfAllowed = call.cwd): Plan => {
		const search = planSearchInMemory(call, upkeep);
		if (search) return search;
		if (upkeep === "optional") return NO_START;
		if (upkeep === "lookup") return killFakeTrees(call) ? {} : isInMemory(call.cwd) ? NO_START : "real";
		if (upkeep === "search") return realIfOnDisk(call, `${USE_DISK}.`);
		calls.push(call);
		const plan = rules.planFor(call);
		if (plan === "real") {
			Object.assign(call, { cwd: folderIfAllowed });
			return realIfOnDisk(call, `${USE_DISK}, or script the command with pi.processes.on().`);
		}
		if (plan) return existsSync(call.cwd) ? plan : NO_START;
		return refuse("process-unscripted", upkeep === "packages" ? packageMissing(call) : unscripted(call, rules));
	};
}
