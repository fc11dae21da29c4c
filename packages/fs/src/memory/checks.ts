/** What a call needs of the place that a path leads to. Each fails with the code that Linux gives. */
import { isWindows } from "../core/platform.ts";
import { fail } from "./errors.ts";
import { type Entry, fileOf, type Inode } from "./volume.ts";
import type { Lookup } from "./walk.ts";

/** The usual umask. It is fixed, so that modes are the same on every machine. */
const UMASK = 0o022;

export function maskedMode(mode: unknown, fallback: number): number {
	return (typeof mode === "string" ? Number.parseInt(mode, 8) : ((mode as number | undefined) ?? fallback)) & ~UMASK;
}

/** On Windows any folder can be entered, although its mode, which a copy of it is given, has no bits for that. */
export const ALWAYS_ON_FOLDERS = isWindows ? 0o111 : 0;

export function existing({ link, problem }: Lookup): Entry {
	return link ?? fail(problem ?? "ENOENT");
}

export function existingFolder(lookup: Lookup): Entry {
	const link = existing(lookup);
	return link.node.isDirectory() ? link : fail("ENOTDIR");
}

/** The folder in which the last name can be added or removed. */
export function writableParent({ folder, rest, problem }: Lookup): Entry {
	if (problem || rest.length > 1) fail(problem ?? "ENOENT");
	return folder.node.mode & 0o200 ? folder : fail("EACCES");
}

export function assertVacant(lookup: Lookup): void {
	if (lookup.link) fail("EEXIST");
	writableParent(lookup);
}

export function inodeOf(file: Lookup | number): Inode {
	return typeof file === "number" ? fileOf(file).node : existing(file).node;
}
