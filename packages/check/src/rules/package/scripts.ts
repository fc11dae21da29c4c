import { existsSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { packageNameOf } from "../../system/paths.ts";
import { readManifest, runtimeDependencies } from "../../targets/manifest.ts";
import { findInstalled } from "../../targets/pack.ts";
import { type Command, commandsOf, guessPrograms, mayMakeFiles } from "../../targets/scripts.ts";
import type { Part } from "../../targets/staged.ts";
import type { Problem, Subject } from "../core/rule.ts";
import { BUILD_FOLDERS, entryAtOrigin } from "../core/unpublished.ts";

/**
 * What stops a script on a user's machine. `name` is a dev dependency, a file, the only package manager that the script
 * allows, or one that it runs. Only some users lack a `runner`.
 */
type Lack = { readonly lacks: "tool" | "file" | "package-manager" | "runner"; readonly name: string };

export type ScriptFailure = Lack & { readonly script: string; readonly place: Pick<Problem, "file" | "line"> };

const INTERPRETERS = new Set(["node", "sh", "bash", "tsx", "python", "python3"]);
/** For each of these programs, the position of the operand that it fails without. */
const NEEDED_OPERAND = new Map(Object.entries({ cd: 0, cp: 0, mv: 0, chmod: 1 }));
/** The code of `node -e`, when all that it does is to load a file. */
const LOADS_FILE = /^(?:require|import)\((["'])(\.\.?\/[^"']+)\1\);?$/;

function programsOf(name: string, origin: string | undefined): string[] {
	const folder = origin && findInstalled(origin, name);
	if (!folder) return guessPrograms(name);
	const { bin } = readManifest(folder).data;
	return typeof bin === "string" ? [basename(name)] : Object.keys(bin ?? {});
}

function installedParts({ manifest, members }: Subject): Part[] {
	const own = manifest ? [{ path: "", manifest, isInstalled: true }] : [];
	return [...own, ...members.filter(({ isInstalled }) => isInstalled)];
}

function findDevTool(subject: Subject, path: string, { program, args }: Command): Lack | undefined {
	const { origin, root, scriptImports } = subject;
	const all = installedParts(subject).map(({ manifest }) => manifest.data);
	const devOnly = all
		.flatMap(({ devDependencies = {} }) => Object.keys(devDependencies))
		.filter((name) => !name.startsWith("@types/") && !all.some((data) => name in runtimeDependencies(data)))
		// Another dependency may bring it.
		.filter((name) => !findInstalled(root, name)?.startsWith(subject.agentDir));
	const imported = args.flatMap(
		(arg) => scriptImports.get(posix.join(path, arg))?.packages ?? [arg.replace(/^--\w+=/, "")],
	);
	const name =
		program === "node"
			? imported.map(packageNameOf).find((one) => devOnly.includes(one) && !existsSync(join(root, path, one)))
			: devOnly.find((one) => programsOf(one, origin && join(origin, path)).includes(basename(program)));
	return name ? { lacks: "tool", name } : undefined;
}

/** The file that a command runs. After an option that may take a value, any word would be a guess. */
function fileRunBy({ program, args }: Command): string | undefined {
	if (!INTERPRETERS.has(program)) return program.includes("/") ? program : undefined;
	const [first, code = ""] = args.filter((arg) => !/^--(no-|experimental-|[\w-]+=)/.test(arg));
	return first === "-e" || first === "--eval" ? LOADS_FILE.exec(code)?.[2] : first;
}

/** The path in the package that a command can't do without. */
function pathNeededBy(command: Command, earlier: Command[]): string | undefined {
	const position = NEEDED_OPERAND.get(command.program);
	const operand = position === undefined ? undefined : command.args.filter((arg) => !arg.startsWith("-"))[position];
	// Any earlier command may have made the operand, as in `git clone … vendor && cd vendor`.
	const path = fileRunBy(command) ?? (earlier.length === 0 ? operand : undefined);
	return path && !/^[-/~]|node_modules|[*?{%]/.test(path) ? path : undefined;
}

function findMissingFile(subject: Subject, path: string, command: Command, earlier: Command[]): Lack | undefined {
	const needed = pathNeededBy(command, earlier);
	if (!needed || earlier.some(({ program }) => program === "cd")) return undefined;
	const file = posix.join(path, needed);
	const isThere = (one: string): boolean => ["", ".js"].some((ending) => existsSync(join(subject.root, one + ending)));
	const name = [file, ...(subject.scriptImports.get(file)?.files ?? [])].find((one) => !isThere(one));
	if (!name) return undefined;
	const isSource = entryAtOrigin(subject, name) && !BUILD_FOLDERS.test(posix.relative(path, name));
	return isSource || !earlier.some(mayMakeFiles) ? { lacks: "file", name } : undefined;
}

/** `only-allow` lets a dependency through, but in a clone the package is the project. */
function findOtherManager({ route }: Subject, { program, args }: Command): Lack | undefined {
	const words = [program, ...args];
	const at = words.findIndex((word) => /^only-allow(@|$)/.test(word));
	const name = words[at + 1];
	return route === "git" && at >= 0 && name && name !== "npm" ? { lacks: "package-manager", name } : undefined;
}

function findRunner({ root, agentDir }: Subject, commands: readonly Command[]): Lack | undefined {
	const name = commands.find(({ isDecisive, runner }) => isDecisive && runner)?.runner;
	return name && !findInstalled(root, name)?.startsWith(agentDir) ? { lacks: "runner", name } : undefined;
}

/** Which of these scripts fail on a user's machine, and the first thing that each lacks there. */
export function findScriptFailures(subject: Subject, scripts: readonly string[]): ScriptFailure[] {
	return installedParts(subject).flatMap(({ path, manifest }) =>
		scripts.flatMap((script) => {
			const commands = commandsOf(manifest.data, script);
			const [lack = findRunner(subject, commands)] = commands.flatMap((command, index) => {
				if (!command.isDecisive) return [];
				return (
					findOtherManager(subject, command) ??
					findDevTool(subject, path, command) ??
					findMissingFile(subject, path, command, commands.slice(0, index)) ??
					[]
				);
			});
			return lack ? { ...lack, script, place: manifest.locate("scripts", script) } : [];
		}),
	);
}

/** Completes "The … script". */
export function describeLack({ lacks, name }: Lack, shipment: string): string {
	if (lacks === "runner") return `runs ${name}. Many users don't have it`;
	if (lacks === "tool") return `needs ${name}, a dev dependency. Pi installs none`;
	return lacks === "file" ? `needs ${name}, which is not in ${shipment}` : `allows only ${name}. Pi runs npm`;
}
