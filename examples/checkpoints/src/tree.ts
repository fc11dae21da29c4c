/** Which files of the working tree a checkpoint holds. Paths count from its top, with forward slashes, as git's do. */
import { accessSync, constants, existsSync, lstatSync, realpathSync, type Stats } from "node:fs";
import { join, sep } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { type Project, splitPaths } from "./git.ts";
import type { Settings } from "./settings.ts";

/** What git's tree can't say. It is the message of the checkpoint's commit. */
export interface Notes {
	/** The files, and the folders with a slash at their end, that were there and are not in the checkpoint. */
	leftOut: string[];
	/** The files that only their owner could read. */
	secret: string[];
}

export async function listTree(
	{ root, inRepository }: Project,
	settings: Settings,
): Promise<Notes & { files: string[] }> {
	const list = [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard",
		...settings.exclude.map((one) => `--exclude=${one}`),
	];
	const listed = splitPaths(await inRepository([...list, "--cached"]));
	const ignored = splitPaths(await inRepository([...list, "--ignored", "--directory"]));
	// Git also lists a folder that only happens to hold nothing but ignored files, and then those files.
	const withListedContent = new Set(ignored.flatMap((path) => foldersOf(path.replace(/\/$/, ""))));
	const tree = {
		files: [] as string[],
		secret: [] as string[],
		leftOut: ignored.filter((path) => !withListedContent.has(path)),
	};

	// In a repository of dotfiles, a restore must not take back Pi's own sessions.
	const agentFolder = join(realpathSync(getAgentDir()), sep);
	const statOf = createStat(root);
	for (const path of new Set(listed.map((one) => one.replace(/\/$/, "")))) {
		const [stats, file] = [statOf(path), join(root, path)];
		if (!stats || stats === "blocked" || file.startsWith(agentFolder)) continue;
		if (stats.isDirectory()) {
			if (existsSync(join(file, ".git"))) tree.leftOut.push(`${path}/`);
		} else if (stats.isSymbolicLink()) {
			tree.files.push(path);
		} else if (stats.isFile() && stats.size <= settings.maxFileMegabytes * 1e6 && isReadable(file)) {
			tree.files.push(path);
			if ((stats.mode & 0o077) === 0) tree.secret.push(path);
		} else {
			tree.leftOut.push(path);
		}
	}
	return tree;
}

/** `a/` and `a/b/` for `a/b/c`. */
export function foldersOf(path: string): string[] {
	return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

/** Tells what is at a path. It is "blocked" if a link or a file stands where one of its folders should be. */
export function createStat(root: string): (path: string) => Stats | "blocked" | undefined {
	const stat = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });
	const isBlocker = new Map<string, boolean>();
	return (path) => {
		for (const folder of foldersOf(path)) {
			if (!isBlocker.has(folder)) isBlocker.set(folder, stat(folder.slice(0, -1))?.isDirectory() === false);
			if (isBlocker.get(folder)) return "blocked";
		}
		return stat(path);
	};
}

function isReadable(file: string): boolean {
	try {
		accessSync(file, constants.R_OK);
		return true;
	} catch {
		return false;
	}
}
