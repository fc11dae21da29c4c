/** The option `git`: the project is a real repository, in which git may run without being scripted. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { PiFs } from "@pi-testkit/fs";
import { expandHome, isSystemVariable, isWithin, machine, runOutsideScope } from "@pi-testkit/fs/internal";
import { parseCall, programName, type SpawnRequest, variablesOf } from "./command-line.ts";
import type { ShellCommand } from "./shell.ts";
import type { ProcessCall } from "./types.ts";

export interface Git {
	/** Commits the project's files, unless it is a repository already. */
	init(): void;
	/** Whether a call runs only git, and only on the instance's own files. */
	covers(call: ProcessCall): boolean;
	/** Keeps git, in a real program, from every remote and from the developer's configuration. */
	confine(request: SpawnRequest): void;
}

const CONFIG = `[user]
	name = Test User
	email = user@example.test
[init]
	defaultBranch = main
[gc]
	auto = 0
[maintenance]
	auto = false
`;

/** The same files then give the same hash. */
const FIRST_COMMIT = Object.fromEntries(
	["AUTHOR", "COMMITTER"].flatMap((role) => [
		[`GIT_${role}_NAME`, "Test User"],
		[`GIT_${role}_EMAIL`, "user@example.test"],
		[`GIT_${role}_DATE`, "2020-01-01T00:00:00Z"],
	]),
);

/** Shell lines often have these around git. They write no file. */
const COMPANIONS = new Set(["cd", "echo", "true", "head", "tail", "wc"]);
/** These reach the network, or the machine's scheduler, by means of their own. */
const UNCONFINED = new Set(["lfs", "svn", "p4", "send-email", "imap-send", "daemon", "instaweb", "maintenance"]);
/** Git's own options whose value is the next word. */
const TAKES_VALUE = /^(-C|-c|--git-dir|--work-tree|--namespace|--config-env)$/;

/** @param given The test's `env`, which has the last word. */
export function createGit(fs: PiFs, given: Readonly<Record<string, string | undefined>> = {}): Git {
	const fixed: Record<string, string> = {
		HOME: fs.home,
		XDG_CONFIG_HOME: join(fs.home, ".config"),
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_ATTR_NOSYSTEM: "1",
		// No protocol has this name.
		GIT_ALLOW_PROTOCOL: "none",
		GIT_CEILING_DIRECTORIES: machine().temp,
		GIT_TERMINAL_PROMPT: "0",
		GIT_EDITOR: ":",
	};
	for (const name of Object.keys(fixed)) fixed[name] = given[name] ?? (fixed[name] as string);

	/** An extension may have copied the real environment at import. In a git hook, that names the developer's repository. */
	const isDevelopers = ([name, value]: [string, string]): boolean =>
		name.startsWith("GIT_") && !(name in given) && value === runOutsideScope(() => process.env[name]);
	const ownVariables = (env: Record<string, string>): [string, string][] =>
		Object.entries(env).filter((variable) => !isDevelopers(variable));

	function run(...args: string[]): void {
		const system = Object.entries(process.env).filter(([name]) => isSystemVariable(name));
		const env = { ...Object.fromEntries(system), ...fixed, ...FIRST_COMMIT };
		const { error, status, stderr } = spawnSync("git", args, { cwd: fs.cwd, env, encoding: "utf8" });
		if (error) throw new Error("The option git needs the program git on the PATH. Install it.", { cause: error });
		if (status !== 0) throw new Error(`The option git could not commit the files: git ${args[0]} failed.\n${stderr}`);
	}

	/** A word that names nothing real, such as the message "/plan is fixed", is no path. */
	function isOutside(word: string, cwd: string): boolean {
		const path = resolve(cwd, expandHome(fs, word));
		const existing = [path, dirname(path)].find((one) => existsSync(one));
		if (word === "/dev/null" || !existing || (existing !== path && dirname(existing) === existing)) return false;
		const real = realpathSync.native(existing);
		return !isWithin(fs.home, real) && !isWithin(tmpdir(), real);
	}

	/** The folder that the next command starts in, or undefined if this one isn't covered. */
	function follow(start: string, { words, variables }: Omit<ShellCommand, "isDecisive">): string | undefined {
		const [program = "", ...args] = words.map(({ text }) => text);
		const isGit = programName(program) === "git";
		if (!(isGit || COMPANIONS.has(program)) || [...words, ...variables].some(({ isLiteral }) => !isLiteral)) return;
		if (variables.some(({ text }) => Object.hasOwn(fixed, text.replace(/=.*/s, "")))) return;
		const subcommand = args.findIndex((arg, at) => !arg.startsWith("-") && !TAKES_VALUE.test(args[at - 1] ?? ""));
		if (isGit && UNCONFINED.has(args[subcommand] ?? "")) return;
		let cwd = start;
		for (const [at, word] of [...args, ...variables.map(({ text }) => text)].entries()) {
			if (isOutside(word, cwd) || isOutside(word.replace(/^[\w.-]+=/, ""), cwd)) return;
			if (program === "cd" || (args[at - 1] === "-C" && at < subcommand)) cwd = resolve(cwd, expandHome(fs, word));
		}
		return program === "cd" ? cwd : start;
	}

	return {
		init() {
			if (!fs.exists("~/.gitconfig")) fs.write("~/.gitconfig", CONFIG);
			if (fs.exists(".git/HEAD")) return;
			runOutsideScope(() => {
				run("init", "--quiet", "--initial-branch=main");
				run("add", "--all");
				run("-c", `core.hooksPath=${join(fs.home, "no-hooks")}`, "commit", "-qm", "Initial commit", "--allow-empty");
			});
		},
		covers(call) {
			const { commands, isPlain } = parseCall(call);
			if (!isPlain || !commands.some(({ words }) => programName(words[0]?.text ?? "") === "git")) return false;
			const paths = ownVariables(call.env).filter(([name]) => /^GIT_\w*(DIR|DIRECTORY|TREE|FILE|GLOBAL)$/.test(name));
			if ([".", ...paths.map(([, path]) => path)].some((path) => isOutside(path, call.cwd))) return false;
			return commands.reduce<string | undefined>((cwd, command) => cwd && follow(cwd, command), call.cwd) !== undefined;
		},
		confine(request) {
			const env = { ...Object.fromEntries(ownVariables(variablesOf(request))), ...fixed };
			request.envPairs = Object.entries(env).map((pair) => pair.join("="));
		},
	};
}
