import { show } from "../../core/values/text.ts";
import { isCompound, joinWords, programName } from "./command-line.ts";
import { checkReply } from "./reply.ts";
import type { ProcessCall, Processes, ProcessHandler, ProcessReply } from "./types.ts";

/**
 * What Pi starts programs for without being asked to.
 * - `lookup` finds or ends a program, and changes no file.
 * - `search` is rg or fd behind the grep and find tools.
 * - `optional` adds a nicety, and Pi does as well without the program.
 * - `packages` is npm or git, for a package that the settings list.
 */
export type PiPurpose = "lookup" | "search" | "optional" | "packages";

/** What becomes of a call. */
export type ProcessPlan = ProcessReply | ProcessHandler | "real";

export interface ProcessRule {
	readonly command: string | RegExp;
	readonly plan: ProcessPlan;
}

export interface ProcessRules extends Pick<Processes, "on" | "allow"> {
	readonly all: readonly ProcessRule[];
	planFor(call: ProcessCall): ProcessPlan | undefined;
}

function beginsWith(line: string, words: string): boolean {
	return line.startsWith(words) && /^($|[\s;&|])/.test(line.slice(words.length));
}

function matches({ command, plan }: ProcessRule, call: ProcessCall): boolean {
	// Unlike `test`, `search` keeps no position between calls.
	if (command instanceof RegExp) return call.commandLine.search(command) >= 0;
	if (beginsWith(joinWords([programName(call.command), ...call.args]), command)) return true;
	const line = call.commandLine.trim();
	// Allowing `git` must not let `git status; rm -r ~` run.
	if (plan === "real" && isCompound(call)) return line === command;
	return beginsWith(line, command);
}

/** Whether `processes.on(command, …)` would serve this call. */
export function isCallOf(command: string | RegExp, call: ProcessCall): boolean {
	return matches({ command, plan: {} }, call);
}

export function createRules(): ProcessRules {
	const all: ProcessRule[] = [];
	function add(method: string, command: string | RegExp, plan: ProcessPlan): void {
		if (command instanceof RegExp) all.push({ command, plan });
		else if (typeof command === "string" && command.trim()) all.push({ command: command.trim(), plan });
		else {
			throw new TypeError(
				`processes.${method} takes a command's first words, such as "git status", or a RegExp. It got ${show(command)}.`,
			);
		}
	}
	return {
		all,
		on: (command, reply) => add("on", command, typeof reply === "function" ? reply : checkReply(reply)),
		allow: (command) => add("allow", command, "real"),
		planFor: (call) => all.findLast((rule) => matches(rule, call))?.plan,
	};
}
