import { resolve, win32 } from "node:path";
import { ALIAS_HOME } from "@pi-testkit/fs/internal";
import { parseShell, type ShellLine } from "./shell.ts";
import type { ProcessCall } from "./types.ts";

/** What Node is about to hand to the system, once it has checked and normalised the caller's arguments. */
export interface SpawnRequest {
	file: string;
	/** Begins with the program's own name. */
	args?: string[];
	cwd?: string;
	envPairs?: string[];
	detached?: boolean;
}

/** Pi's bash tool passes the line in this variable on Windows. */
const LINE_VARIABLE = "PI_BASH_COMMAND";

/** `git` for `/usr/bin/git` and `C:\Git\git.exe`. */
export function programName(command: string): string {
	return win32.basename(command).replace(/\.(exe|cmd|bat)$/i, "");
}

/** The line that a shell is asked to run, if the program is a shell. */
export function shellLine({ command, args, env }: Pick<ProcessCall, "command" | "args" | "env">): string | undefined {
	const [flag = "", line] = args.length < 2 ? [] : args.slice(-2);
	const name = programName(command).toLowerCase();
	if (name === "cmd") return flag === "/c" ? line?.replace(/^"(.*)"$/s, "$1") : undefined;
	if (name === "pwsh" || name === "powershell") return flag === "-Command" ? line : undefined;
	if (!/^(ba|da|z|k|a|fi)?sh$/.test(name) || !/^-[a-z]*c$/.test(flag)) return undefined;
	return line?.includes(LINE_VARIABLE) ? (env[LINE_VARIABLE] ?? line) : line;
}

/** The commands that a call runs: those of its shell's line, or else its own. */
export function parseCall(call: ProcessCall): ShellLine {
	const line = shellLine(call);
	if (line === undefined) {
		const words = [call.command, ...call.args].map((text) => ({ text, isLiteral: true, start: 0, end: 0 }));
		return { commands: [{ words, variables: [], isDecisive: true }], isPlain: true, hasCondition: false };
	}
	// To cmd, a single quote and a backslash are plain characters, and hide no `&`.
	return parseShell(programName(call.command).toLowerCase() === "cmd" ? line.replace(/['\\#]/g, "/") : line);
}

/** Whether a shell would do more with this call's line than start one program. */
export function isCompound(call: ProcessCall): boolean {
	const { commands, isPlain } = parseCall(call);
	return !isPlain || commands.length > 1;
}

export function variablesOf({ envPairs = [] }: SpawnRequest): Record<string, string> {
	return Object.fromEntries(envPairs.map((pair) => pair.split(/(?<!^)=(.*)/s, 2)));
}

/** A path that was computed at import starts with the alias of the home, which a real program can't follow. */
export function expandAlias(request: SpawnRequest, home: string): void {
	const expand = (text: string): string => text.replaceAll(ALIAS_HOME, () => home);
	request.file = expand(request.file);
	request.args &&= request.args.map(expand);
	request.cwd &&= expand(request.cwd);
}

export function joinWords(words: readonly string[]): string {
	return words.map((word) => (/^[^\s'"]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** @param input Grows while the child is written to. */
export function describeCall(request: SpawnRequest, input: readonly Uint8Array[]): ProcessCall {
	const command = request.file;
	const args = request.args?.slice(1) ?? [];
	const env = variablesOf(request);
	const call = {
		commandLine: shellLine({ command, args, env }) ?? joinWords([command, ...args]),
		command,
		args,
		cwd: resolve(request.cwd ?? ""),
		env,
		get input() {
			return Buffer.concat(input).toString();
		},
	};
	return Object.defineProperty(call, "env", { enumerable: false });
}
