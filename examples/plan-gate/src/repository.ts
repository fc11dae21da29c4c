/** Git runs programs that a repository's config names, and another repository may have come with a download. */
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { splitGit } from "./programs.ts";

const MAX_FOLDERS = 100;

/** Whether each `git` among these commands runs in the repository of `cwd`, after every `cd` and `-C`. */
export function gitStaysInRepository(commands: string[][], cwd: string): boolean {
	const root = repositoryOf(real(cwd)) ?? real(cwd);
	const isOurs = (folder: string): boolean =>
		join(real(folder), sep).startsWith(join(root, sep)) && repositoryOf(real(folder)) === repositoryOf(root);

	// Where the shell may be, or `undefined` if that is unknown. A `cd` can fail or be skipped, so each place stays.
	let folders: string[] | undefined = [cwd, real(cwd)];
	for (const [program, ...args] of commands) {
		if (program === "cd") {
			const [path = "-", ...more] = args;
			const isSearched = Boolean(process.env.CDPATH) && !isAbsolute(path);
			const next: string[] | undefined = more.length > 0 || isSearched ? undefined : enter(folders, path);
			folders = folders && next && [...new Set([...folders, ...next])];
		}
		if (program === "git" && !splitGit(args).folders.reduce(enter, folders)?.every(isOurs)) return false;
	}
	return true;
}

/** The places that a path can name from these folders, each as written and with its links followed. */
function enter(folders: string[] | undefined, path: string): string[] | undefined {
	// An option, a glob, or a `..` that may follow a link.
	const isUnclear = /^-|[*?[]/.test(path) || path.replace(/^(\.\.?(\/|$))*/, "").includes("..");
	if (!folders || folders.length > MAX_FOLDERS || isUnclear) return undefined;
	// The quotes are gone, so a `~` may be the home or a folder of that name.
	const paths = /^~(\/|$)/.test(path) ? [path, homedir() + path.slice(1)] : [path];
	const places = folders.flatMap((folder) => paths.map((one) => resolve(folder, one)));
	return [...new Set([...places, ...places.map(real)])];
}

/** The nearest folder in which git would find a repository. A bare one has HEAD at its top. */
function repositoryOf(folder: string): string | undefined {
	if (existsSync(join(folder, ".git")) || existsSync(join(folder, "HEAD"))) return folder;
	return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

function real(path: string): string {
	return existsSync(path) ? realpathSync(path) : path;
}
