import fs from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { currentScope, withForwardSlashes } from "@pi-testkit/fs/internal";
import type createIgnore from "ignore";
import { programName } from "./command-line.ts";
import type { PiPurpose, ProcessPlan } from "./rules.ts";
import type { ProcessCall, ProcessReply } from "./types.ts";

interface IgnoreRules {
	readonly folder: string;
	readonly rules: createIgnore.Ignore;
	readonly isGits: boolean;
}

function isIgnored(stack: readonly IgnoreRules[], path: string, isFolder: boolean): boolean {
	for (const { folder, rules } of stack.toReversed()) {
		const { ignored, unignored } = rules.test(withForwardSlashes(relative(folder, path)) + (isFolder ? "/" : ""));
		if (ignored || unignored) return ignored;
	}
	return false;
}

/** Lists what fd would search: all beneath `root` that no ignore file rules out, with a separator after a folder. */
function listEntries(root: string, needsGit: boolean, ignore: typeof createIgnore): string[] {
	function enter(folder: string, outer: readonly IgnoreRules[]): IgnoreRules[] {
		const startsRepository = needsGit && fs.existsSync(join(folder, ".git"));
		const own = [".gitignore", ".ignore", ".fdignore"]
			.filter((name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
			.map((name) => {
				const rules = ignore({ ignorecase: false }).add(fs.readFileSync(join(folder, name), "utf8"));
				return { folder, rules, isGits: name === ".gitignore" };
			});
		return [...outer.filter(({ isGits }) => !(startsRepository && isGits)), ...own];
	}
	const rulesAt = (folder: string): IgnoreRules[] =>
		enter(folder, dirname(folder) === folder ? [] : rulesAt(dirname(folder)));
	function list(folder: string, stack: readonly IgnoreRules[]): string[] {
		return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
			const path = join(folder, entry.name);
			if (isIgnored(stack, path, entry.isDirectory())) return [];
			return entry.isDirectory() ? [path + sep, ...list(path, enter(path, stack))] : [path];
		});
	}
	// fd searches the folder that it is given, even an ignored one.
	return list(
		root,
		rulesAt(root).filter((rules) => rules.folder === root || !isIgnored([rules], root, true)),
	);
}

/** Plays fd, which can't see memory, for the arguments that Pi's find tool gives it. */
async function playFd({ args }: ProcessCall): Promise<ProcessReply> {
	const [{ default: ignore }, { Minimatch }] = await Promise.all([import("ignore"), import("minimatch")]);
	const { values, positionals } = parseArgs({
		args: [...args],
		strict: false,
		options: { "max-results": { type: "string" } },
	});
	const [pattern = "", root = ""] = positionals;
	if (!fs.statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
		return {
			code: 1,
			stderr: `[fd error]: Search path '${root}' is not a directory.\n[fd error]: No valid search paths given.\n`,
		};
	}
	const glob = new Minimatch((pattern || "*").replace(/\/\*\*$/, "/**/*"), {
		dot: true,
		noext: true,
		nonegate: true,
		nocomment: true,
		matchBase: !values["full-path"],
		nocase: Boolean(values["ignore-case"]) || pattern === pattern.toLowerCase(),
	});
	const found = listEntries(root, !values["no-require-git"], ignore)
		.filter((path) => glob.match(withForwardSlashes(path).replace(/\/$/, "")))
		.slice(0, Number(values["max-results"] ?? Infinity));
	return { stdout: found.map((path) => `${path}\n`).join("") };
}

/**
 * In memory, the find and grep tools do the same on every machine, whether or not it has fd and rg.
 * Pi finds both programs. The kit plays fd, and rg goes on to its `needs-disk` fault.
 */
export function planSearchInMemory(call: ProcessCall, purpose: PiPurpose | undefined): ProcessPlan | undefined {
	const program = programName(call.command);
	if (currentScope()?.fs.storage !== "memory" || (program !== "fd" && program !== "rg")) return undefined;
	if (purpose === "lookup") return {};
	return purpose === "search" && program === "fd" ? playFd : undefined;
}
