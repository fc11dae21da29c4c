/** Saves the working tree as a commit in the vault, and brings one back. */
import { randomUUID } from "node:crypto";
import { chmodSync, cpSync, existsSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { joinPaths, type Project, splitPaths } from "./git.ts";
import type { Settings } from "./settings.ts";
import { createStat, foldersOf, listTree, type Notes } from "./tree.ts";

export interface Restored {
	written: string[];
	removed: string[];
	/** The paths at which something stands that no checkpoint holds, such as a file that is ignored by now. */
	kept: string[];
}

/** Each use has an index of its own, so that two Pis in one project never meet at git's lock. */
async function withIndex<Result>({ vault }: Project, use: (index: string) => Promise<Result>): Promise<Result> {
	const index = join(vault, `index-${randomUUID()}`);
	try {
		return await use(index);
	} finally {
		rmSync(index, { force: true });
	}
}

/** Resolves to the commit. */
export async function snapshot(project: Project, settings: Settings): Promise<string> {
	const { vault, inVault } = project;
	const { files, ...notes } = await listTree(project, settings);

	return withIndex(project, async (index) => {
		// With the last snapshot's index, git reads only the files that have changed. It goes by that index's own time too.
		const last = join(vault, "index");
		if (existsSync(last)) cpSync(last, index, { preserveTimestamps: true });

		const wanted = new Set(files);
		const gone = splitPaths(await inVault(["ls-files", "-z"], { index })).filter((path) => !wanted.has(path));
		await inVault(["update-index", "--force-remove", "-z", "--stdin"], { index, input: joinPaths(gone) });
		await inVault(["update-index", "--add", "--remove", "-z", "--stdin"], { index, input: joinPaths(files) });
		const tree = (await inVault(["write-tree"], { index })).trim();
		const commit = (await inVault(["commit-tree", tree], { input: JSON.stringify(notes) })).trim();
		await inVault(["update-ref", `refs/checkpoints/${Date.now()}-${process.pid}`, commit]);
		if (existsSync(index)) renameSync(index, last);
		return commit;
	});
}

async function readNotes({ inVault }: Project, commit: string): Promise<Notes> {
	const text = await inVault(["cat-file", "--batch"], { input: `${commit}\n` });
	if (text.endsWith(" missing\n")) throw new Error("That checkpoint is gone: it is too old, or is another project's.");
	return JSON.parse(text.slice(text.indexOf("\n\n")));
}

interface RestoreOptions {
	/** A fresh snapshot of the working tree. What that doesn't hold is never touched. */
	now: string;
	target: string;
	cwd: string;
	/** Runs before the first file is changed, so that even a restore that fails halfway can be taken back. */
	beforeChange(): void;
}

export async function restore(project: Project, options: RestoreOptions): Promise<Restored> {
	const { now, target, cwd, beforeChange } = options;
	const { root, inVault } = project;
	const notes = await readNotes(project, target);
	const differing = async (filter: string): Promise<string[]> =>
		splitPaths(await inVault(["diff-tree", "-r", "-z", "--name-only", `--diff-filter=${filter}`, now, target]));
	const [extra, absent, changed] = [await differing("D"), await differing("A"), await differing("MT")];

	// A file that the checkpoint left out, such as an ignored .env, isn't new because .gitignore has changed since.
	const leftOut = new Set(notes.leftOut);
	const removed = extra.filter((path) => ![path, ...foldersOf(path)].some((one) => leftOut.has(one)));
	const statBefore = createStat(root);
	if (removed.length + changed.length > 0 || absent.some((path) => !statBefore(path))) beforeChange();
	for (const path of removed) remove(root, path, cwd);

	const statOf = createStat(root);
	const kept = absent.filter((path) => statOf(path));
	const written = [...changed, ...absent.filter((path) => !statOf(path))];
	await withIndex(project, async (index) => {
		await inVault(["read-tree", target], { index });
		await inVault(["checkout-index", "--force", "-z", "--stdin"], { index, input: joinPaths(written) });
	});

	const secret = new Set(notes.secret);
	for (const file of written.filter((path) => secret.has(path)).map((path) => join(root, path))) {
		chmodSync(file, statSync(file).mode & 0o700);
	}
	return { written, removed, kept };
}

/** Also removes the folders that are then empty, but not the one that Pi runs in. */
function remove(root: string, path: string, cwd: string): void {
	rmSync(join(root, path), { force: true });
	for (const folder of foldersOf(path)
		.map((one) => resolve(root, one))
		.reverse()) {
		if (folder === cwd || readdirSync(folder).length > 0) return;
		rmdirSync(folder);
	}
}
