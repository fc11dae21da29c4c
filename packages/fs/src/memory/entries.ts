/** Making, moving and removing the entries of folders in memory. */
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { announce } from "./changes.ts";
import { ALWAYS_ON_FOLDERS, assertVacant, existing, existingFolder, maskedMode, writableParent } from "./checks.ts";
import { fail, nodeError } from "./errors.ts";
import { encodeName, type NameOptions } from "./listing.ts";
import { childrenOf, type Entry, moveEntry, removeEntry, volume } from "./volume.ts";
import { type Lookup, volumePath } from "./walk.ts";

type MkdirOptions = number | string | { recursive?: boolean; mode?: unknown } | null;

/** Makes an entry with one of memfs's own calls, where there is none yet. */
function create(lookup: Lookup, make: (path: string) => void): Entry {
	assertVacant(lookup);
	make(volumePath(lookup));
	const entry = lookup.folder.children.get(lookup.rest[0] as string) as Entry;
	announce("create", entry);
	return entry;
}

/** Returns the first folder that it made. A link that leads nowhere is not followed, so it goes by the caller's path. */
function mkdirWithParents({ given, link, problem, rest }: Lookup, mode: unknown): string | undefined {
	if (link) return link.node.isDirectory() || fs.statSync(given).isDirectory() ? undefined : fail("EEXIST");
	const first =
		!problem && rest.length > 1 ? fs.mkdirSync(dirname(given), { recursive: true, mode: mode as number }) : undefined;
	// The last name may be `.` or `..`.
	if (!first || !fs.existsSync(given)) fs.mkdirSync(given, { mode: mode as number });
	return first ?? resolve(given);
}

export function mkdir(lookup: Lookup, options?: MkdirOptions): string | undefined {
	const { recursive, mode } = typeof options === "object" ? (options ?? {}) : { recursive: false, mode: options };
	if (recursive && (lookup.link || lookup.rest.length > 1)) return mkdirWithParents(lookup, mode);
	create(lookup, (path) => volume().mkdirSync(path, maskedMode(mode, 0o777) | ALWAYS_ON_FOLDERS));
	return recursive ? resolve(lookup.given) : undefined;
}

export function symlink(target: string, lookup: Lookup): void {
	assertVacant(lookup);
	if (!target || lookup.wantsFolder) fail("ENOENT");
	create(lookup, (path) => volume().symlinkSync(target, path)).node.perm = 0o777;
}

export function link(from: Lookup, to: Lookup): void {
	const { node } = existing(from);
	assertVacant(to);
	if (node.isDirectory()) fail("EPERM");
	create(to, (path) => volume().linkSync(volumePath(from), path));
}

function isEmpty(folder: Entry): boolean {
	return childrenOf(folder).length === 0;
}

function isAncestor(ancestor: Entry, link: Entry | undefined): boolean {
	// In memfs the root is its own parent.
	return link !== undefined && (link === ancestor || (link.parent !== link && isAncestor(ancestor, link.parent)));
}

export function rename(from: Lookup, to: Lookup): void {
	writableParent(from);
	writableParent(to);
	const moved = existing(from);
	const isFolder = moved.node.isDirectory();
	if (moved.node === to.link?.node) return;
	if (to.wantsFolder && !isFolder) fail("ENOTDIR");
	if (isAncestor(moved, to.folder)) fail("EINVAL");
	if (to.link) {
		if (isAncestor(to.link, moved)) fail("ENOTEMPTY");
		if (isFolder !== to.link.node.isDirectory()) fail(isFolder ? "ENOTDIR" : "EISDIR");
		if (!isEmpty(to.link)) fail("ENOTEMPTY");
	}
	announce("move-out", moved);
	if (to.link) {
		removeEntry(to.link);
		announce("replace", to.link);
	}
	moveEntry(moved, to.folder, to.rest[0] as string);
	announce("move-in", moved);
}

function removeTree(entry: Entry): void {
	for (const child of childrenOf(entry)) removeTree(child);
	removeEntry(entry);
	announce("delete", entry);
}

function remove(lookup: Lookup): void {
	writableParent(lookup);
	removeTree(existing(lookup));
}

export function unlink(lookup: Lookup): void {
	if (existing(lookup).node.isDirectory()) fail("EISDIR");
	remove(lookup);
}

export function rmdir(lookup: Lookup, options?: { recursive?: boolean }): void {
	if (!isEmpty(existingFolder(lookup)) && !options?.recursive) fail("ENOTEMPTY");
	remove(lookup);
}

export function rm(lookup: Lookup, options?: { recursive?: boolean; force?: boolean }): void {
	if (!lookup.link && !lookup.problem && options?.force) return;
	if (existing(lookup).node.isDirectory() && !options?.recursive) {
		throw nodeError("ERR_FS_EISDIR", `Path is a directory: rm returned EISDIR (is a directory) ${lookup.given}`);
	}
	remove(lookup);
}

let temporaryFolders = 0;

/** `lookup` is where the prefix with six more characters leads. The names count up for the process, so none repeats. */
export function mkdtemp(lookup: Lookup, options?: NameOptions): string | Buffer {
	const folder = writableParent(lookup);
	const suffix = (++temporaryFolders).toString(36).padStart(6, "0");
	const name = (lookup.rest[0] as string).slice(0, -6) + suffix;
	mkdir({ given: lookup.given, folder, rest: [name] }, 0o700);
	return encodeName(lookup.given.slice(0, -6) + suffix, options);
}
