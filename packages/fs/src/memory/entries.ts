/** Making, moving and removing the entries of folders in memory. */
import fs, { constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { fail, nodeError } from "./errors.ts";
import { encodeName, type NameOptions } from "./listing.ts";
import { assertVacant, existing, existingFolder, maskedMode, writableParent } from "./spots.ts";
import { CHANGE, touch } from "./times.ts";
import { add, announce, childrenOf, type Link, removeTree, volume } from "./volume.ts";
import type { Spot } from "./walk.ts";

type MkdirOptions = number | string | { recursive?: boolean; mode?: unknown } | null;

/** Returns the first folder that it made. A link that leads nowhere is not followed, so it goes by the caller's path. */
function mkdirWithParents({ given, link, problem, rest }: Spot, mode: unknown): string | undefined {
	if (link) return link.node.isDirectory() || fs.statSync(given).isDirectory() ? undefined : fail("EEXIST");
	const first =
		!problem && rest.length > 1 ? fs.mkdirSync(dirname(given), { recursive: true, mode: mode as number }) : undefined;
	// The last name may be `.` or `..`.
	if (!first || !fs.existsSync(given)) fs.mkdirSync(given, { mode: mode as number });
	return first ?? resolve(given);
}

export function mkdir(spot: Spot, options?: MkdirOptions): string | undefined {
	const { recursive, mode } = typeof options === "object" ? (options ?? {}) : { recursive: false, mode: options };
	if (recursive && (spot.link || spot.rest.length > 1)) return mkdirWithParents(spot, mode);
	assertVacant(spot);
	add(spot.folder, spot.rest[0] as string, volume()._core.createNode(constants.S_IFDIR | maskedMode(mode, 0o777)));
	return recursive ? resolve(spot.given) : undefined;
}

export function symlink(target: string, spot: Spot): void {
	assertVacant(spot);
	if (!target || spot.wantsFolder) fail("ENOENT");
	const node = volume()._core.createNode(constants.S_IFLNK | 0o777);
	node.symlink = target;
	add(spot.folder, spot.rest[0] as string, node);
}

export function link(from: Spot, to: Spot): void {
	const { node } = existing(from);
	assertVacant(to);
	if (node.isDirectory()) fail("EPERM");
	node.nlink++;
	add(to.folder, to.rest[0] as string, node);
}

function isEmpty(folder: Link): boolean {
	return childrenOf(folder).length === 0;
}

function isAncestor(ancestor: Link, link: Link | undefined): boolean {
	// In memfs the root is its own parent.
	return link !== undefined && (link === ancestor || (link.parent !== link && isAncestor(ancestor, link.parent)));
}

/** memfs's own follows a link, and lets anything replace anything. */
export function rename(from: Spot, to: Spot): void {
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
		removeTree(to.link);
	}
	const oldSteps = moved.steps;
	from.folder.deleteChild(moved);
	touch(from.folder.node);
	moved.name = to.rest[0] as string;
	to.folder.setChild(moved.name, moved).syncSteps();
	announce(CHANGE.move, moved, oldSteps);
}

function remove(spot: Spot): void {
	writableParent(spot);
	removeTree(existing(spot));
}

export function unlink(spot: Spot): void {
	if (existing(spot).node.isDirectory()) fail("EISDIR");
	remove(spot);
}

export function rmdir(spot: Spot, options?: { recursive?: boolean }): void {
	if (!isEmpty(existingFolder(spot)) && !options?.recursive) fail("ENOTEMPTY");
	remove(spot);
}

export function rm(spot: Spot, options?: { recursive?: boolean; force?: boolean }): void {
	if (!spot.link && !spot.problem && options?.force) return;
	if (existing(spot).node.isDirectory() && !options?.recursive) {
		throw nodeError("ERR_FS_EISDIR", `Path is a directory: rm returned EISDIR (is a directory) ${spot.given}`);
	}
	remove(spot);
}

let temporaryFolders = 0;

/** `spot` is where the prefix with six more characters leads. The names count up, so that a test sees the same ones. */
export function mkdtemp(spot: Spot, options?: NameOptions): string | Buffer {
	const folder = writableParent(spot);
	const suffix = (++temporaryFolders).toString(36).padStart(6, "0");
	const name = (spot.rest[0] as string).slice(0, -6) + suffix;
	add(folder, name, volume()._core.createNode(constants.S_IFDIR | 0o700));
	return encodeName(spot.given.slice(0, -6) + suffix, options);
}
