import { copyFileSync, existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Scratch } from "../system/cleanup.ts";
import { listTracked } from "../system/git.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { createMeter } from "./limits.ts";
import { listFiles } from "./listing.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { Part } from "./staged.ts";
import { type Member, readNpmMembers, readWorkspace } from "./workspace.ts";

/** The files of a fresh clone. Without git, npm's reading of .gitignore has to do. */
export async function listCloned({ folder, data }: Member, scratch: Scratch): Promise<string[]> {
	const tracked = await listTracked(folder, scratch);
	return tracked?.includes("package.json") ? tracked : listFiles({ folder, data: { ...data, files: undefined } });
}

/** A link that leads out of the repository leads nowhere on a user's machine. */
function staysInside(origin: string, link: string): boolean {
	const target = readlinkSync(link);
	const isRelative = !isAbsolute(target) && isWithin(origin, resolve(dirname(link), target));
	return isRelative && existsSync(link) && isWithin(origin, realpathSync(link));
}

/** Copies `files` as they are now, committed or not, and returns those that a clone has. Pi clones no submodule. */
export function copyCloned(origin: string, files: readonly string[], root: string): string[] {
	const count = createMeter(
		origin,
		"Track fewer files in git. For a public package, ignoring git-route leaves the clone out.",
	);
	const present = files.flatMap((file) => {
		const stats = existsSync(join(origin, file)) ? lstatSync(join(origin, file)) : undefined;
		if (!stats || stats.isDirectory()) return [];
		count(stats.size, file);
		return stats.isFile() || staysInside(origin, join(origin, file)) ? { file, isLink: !stats.isFile() } : [];
	});
	for (const { file, isLink } of present) {
		const [from, to] = [join(origin, file), join(root, file)];
		mkdirSync(dirname(to), { recursive: true });
		if (isLink) symlinkSync(readlinkSync(from), to);
		else copyFileSync(from, to);
	}
	return present.map(({ file }) => file);
}

/** The members of the workspace whose root is `origin`, as far as they are among `files`. */
export function readMembers(origin: string, files: readonly string[]): Part[] {
	const installed = readNpmMembers(origin).map(({ folder }) => folder);
	const folders = new Set([...installed, ...(readWorkspace(origin)?.members.map(({ folder }) => folder) ?? [])]);
	return [...folders].flatMap((folder) => {
		const path = relativePath(origin, folder);
		const file = `${path}/package.json`;
		if (!files.includes(file)) return [];
		const { data, locate } = readManifest(folder);
		const manifest: Manifest = { data, locate: (...field) => ({ ...locate(...field), file }) };
		return { path, manifest, isInstalled: installed.includes(folder) };
	});
}
