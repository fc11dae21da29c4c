import { basename, posix } from "node:path";
import { parseShell } from "@pi-testkit/harness/source";
import { CLONE_SCRIPTS, type PackageJson, runtimeDependencies } from "./manifest.ts";

/** One program that a script of package.json runs. */
export interface Command {
	readonly program: string;
	readonly args: readonly string[];
	/** Whether its failure fails the script: not so for `a` in `a || b` or in `a; b`. */
	readonly isDecisive: boolean;
	/** The package manager other than npm that starts it, as in `pnpm build`. */
	readonly runner?: string;
}

/** For a checkout with nothing installed: common programs that aren't named like their package. */
const PACKAGE_OF_PROGRAM: Record<string, string> = {
	tsc: "typescript",
	tsgo: "@typescript/native-preview",
	"run-s": "npm-run-all",
	"run-p": "npm-run-all",
	ncc: "@vercel/ncc",
	swc: "@swc/cli",
	babel: "@babel/cli",
	changeset: "@changesets/cli",
};

const PACKAGE_MANAGERS = new Set(["npm", "pnpm", "yarn", "bun"]);
/** A line that asks whether a program is there has allowed for its absence. */
const ASKS_FIRST = new Set(["test", "[", "command", "which", "type"]);
const MAKES_NO_FILE = new Set([...ASKS_FIRST, "true", ":", "exit", "echo", "printf", "cd", "chmod", "git", "rm"]);
const DEVELOPER_SETUP = /husky|lefthook|git-?hooks|only-allow|is-ci/;

/** A word whose value is not known, such as `$INIT_CWD`, is empty. */
function parseLine(line: string): Command[] {
	const { commands, hasCondition } = parseShell(line);
	const asksFirst = hasCondition || commands.some(({ words }) => ASKS_FIRST.has(words[0]?.text ?? ""));
	return commands.flatMap(({ words, isDecisive }) => {
		const [program, ...args] = words.map(({ text, isLiteral }) => (isLiteral ? text : ""));
		return program ? { program, args, isDecisive: isDecisive && !asksFirst } : [];
	});
}

/** The programs that a script runs, in order, those of the scripts that it calls included. */
export function commandsOf(data: PackageJson, script: string, callers: readonly string[] = []): Command[] {
	const { scripts = {} } = data;
	if (callers.includes(script)) return [];

	function expand(command: Command): Command[] {
		const { program, args, isDecisive } = command;
		if (!PACKAGE_MANAGERS.has(program)) return [command];
		const [first = "", ...rest] = args.filter((arg) => !/^(-|run$|run-script$)/.test(arg));
		const runner = program === "npm" ? command.runner : program;
		if (Object.hasOwn(scripts, first)) {
			return [`pre${first}`, first, `post${first}`]
				.flatMap((name) => commandsOf(data, name, [...callers, script]))
				.map((inner) => ({ ...inner, runner: runner ?? inner.runner, isDecisive: isDecisive && inner.isDecisive }));
		}
		// `npm exec` downloads what is missing, as npx does.
		if (program === "npm") return [command];
		const [inner = "", ...innerArgs] = first === "exec" ? rest : [first, ...rest];
		return expand({ program: inner, args: innerArgs, isDecisive, runner });
	}
	return parseLine(scripts[script] ?? "").flatMap(expand);
}

/** The programs that a package which isn't installed probably has. */
export function guessPrograms(name: string): string[] {
	return [basename(name), ...Object.keys(PACKAGE_OF_PROGRAM).filter((one) => PACKAGE_OF_PROGRAM[one] === name)];
}

export function mayMakeFiles({ program, args }: Command): boolean {
	return !MAKES_NO_FILE.has(program) && !DEVELOPER_SETUP.test([program, ...args].join(" "));
}

/** The first of these scripts that may make files. `tsc || true` makes none for users, who have no dev dependency. */
export function findBuildScript(data: PackageJson, scripts: readonly string[]): string | undefined {
	const devOnly = Object.keys(data.devDependencies ?? {}).filter((name) => !(name in runtimeDependencies(data)));
	const absent = devOnly.flatMap(guessPrograms);
	const builds = (command: Command): boolean =>
		mayMakeFiles(command) && (command.isDecisive || !absent.includes(basename(command.program)));
	return scripts.find((script) => commandsOf(data, script).some(builds));
}

/** The script that the author builds with, if npm runs none of that script's commands in a clone. */
export function findBuildLeftOut(data: PackageJson): string | undefined {
	// Options are left out: `tsc` and `tsc -p .` are one build.
	const linesOf = (script: string): string[] =>
		commandsOf(data, script)
			.filter(mayMakeFiles)
			.map(({ program, args }) => [program, ...args.filter((arg) => /\.([cm]?[jt]s|sh)$/.test(arg))].join(" "));
	const build = ["build", "prepack"].find((script) => linesOf(script).length > 0);
	const run = CLONE_SCRIPTS.flatMap(linesOf);
	return build && !linesOf(build).some((line) => run.includes(line)) ? build : undefined;
}

/** The source files that its install scripts name. @param path The package's folder, which is put before each. */
export function listScriptFiles(data: PackageJson, path = "."): string[] {
	const named = CLONE_SCRIPTS.flatMap((script) => commandsOf(data, script)).flatMap(({ args }) => args);
	return named.filter((word) => /\.[cm]?[jt]s$/.test(word)).map((file) => posix.join(path, file));
}
