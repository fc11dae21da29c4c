import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Scratch } from "./cleanup.ts";

/** The top folder of the repository that `folder` lies in. */
export function findRepository(folder: string): string | undefined {
	if (existsSync(join(folder, ".git"))) return folder;
	return dirname(folder) === folder ? undefined : findRepository(dirname(folder));
}

/** Resolves to what git prints, split at each NUL, or to undefined if git is missing or refuses the folder. */
export async function git(folder: string, args: string[]): Promise<string[] | undefined> {
	const { execa } = await import("execa");
	// In a git hook these name the repository being committed to, whatever the folder.
	const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
	// A repository's own config can name a program as its file monitor, and git would run that.
	const { failed, stdout } = await execa("git", ["-c", "core.fsmonitor=false", ...args], {
		cwd: folder,
		env,
		stdin: "ignore",
		reject: false,
	});
	return failed ? undefined : stdout.split("\0").filter(Boolean);
}

/** Asks an empty repository about the folder, so that the folder needs none of its own. */
async function listAsNew(folder: string, scratch: Scratch, flags: string[]): Promise<string[] | undefined> {
	const empty = scratch.folder("git");
	await git(empty, ["init", "--bare", "--quiet"]);
	const where = [`--git-dir=${empty}`, `--work-tree=${folder}`];
	return git(folder, [...where, "ls-files", "-z", "--others", "--exclude=node_modules", ...flags]);
}

/** The files that git tracks in a package. For one that git doesn't know yet, those that `git add` would take. */
export async function listTracked(folder: string, scratch: Scratch): Promise<string[] | undefined> {
	const tracked = findRepository(folder) ? await git(folder, ["ls-files", "-z"]) : undefined;
	if (tracked?.includes("package.json")) return [...new Set(tracked)];
	return listAsNew(folder, scratch, ["--exclude-per-directory=.gitignore"]);
}

/** The code and text in a package's folder, tracked or not. Hidden files and node_modules are left out. */
export async function listCodeAndText(folder: string, scratch: Scratch): Promise<string[]> {
	const files = (await listAsNew(folder, scratch, ["--exclude=.*"])) ?? [];
	return files.filter((file) => /\.([cm]?[jt]sx?|json|md|wasm|html|css)$/.test(file));
}
