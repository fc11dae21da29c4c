/** The synchronous form of each `node:fs` call that takes one path or descriptor, for memory. */
import fs from "node:fs";
import { announce } from "./changes.ts";
import { ALWAYS_ON_FOLDERS, existing, inodeOf } from "./checks.ts";
import { createFileWriter, open, openFile, read, readFile, withDescriptor, write } from "./contents.ts";
import { mkdir, mkdtemp, rm, rmdir, unlink } from "./entries.ts";
import { fail } from "./errors.ts";
import { createDir } from "./handles.ts";
import { encodeName, type NameOptions, readdir } from "./listing.ts";
import { statsOf, timesOf } from "./stats.ts";
import { fileOf, volume } from "./volume.ts";
import { type Lookup, pathOf } from "./walk.ts";

type File = Lookup | number;

function stat(file: File, options?: fs.StatSyncOptions) {
	const isAbsent = typeof file !== "number" && !file.link && (!file.problem || file.problem === "ENOTDIR");
	return isAbsent && options?.throwIfNoEntry === false ? undefined : statsOf(inodeOf(file), options);
}

function announceAttributes(file: File): void {
	announce("attributes", typeof file === "number" ? fileOf(file).link : existing(file));
}

function chmod(file: File, mode: fs.Mode): void {
	const inode = inodeOf(file);
	const bits = typeof mode === "string" ? Number.parseInt(mode, 8) : mode;
	inode.perm = inode.isDirectory() ? bits | ALWAYS_ON_FOLDERS : bits;
	announceAttributes(file);
}

function chown(file: File, uid: number, gid: number): void {
	Object.assign(inodeOf(file), uid >= 0 && { uid }, gid >= 0 && { gid });
	announceAttributes(file);
}

function utimes(file: File, atime: fs.TimeLike, mtime: fs.TimeLike): void {
	const toMs = (time: fs.TimeLike) => (typeof time === "object" ? time.getTime() : Number(time) * 1000);
	Object.assign(timesOf(inodeOf(file)), { atimeMs: toMs(atime), mtimeMs: toMs(mtime) });
	announceAttributes(file);
}

function truncate(file: File, length?: number | null): void {
	withDescriptor(file, "r+", undefined, (fd) => {
		const { link } = openFile(fd, "write");
		volume().ftruncateSync(fd, length ?? 0);
		announce("modify", link);
	});
}

function eachBuffer(transfer: typeof read) {
	return (fd: number, buffers: NodeJS.ArrayBufferView[], position?: number | null): number =>
		buffers.reduce(
			(done, buffer) =>
				done + transfer(fd, buffer, { position: typeof position === "number" ? position + done : null }),
			0,
		);
}

export const memoryCalls = {
	access(lookup: Lookup, mode?: number): void {
		if ((mode ?? 0) & ~(existing(lookup).node.mode >> 6)) fail("EACCES");
	},
	appendFile: createFileWriter("a"),
	chmod,
	chown,
	close: (fd: number) => volume().closeSync(fd),
	exists: (lookup: Lookup) => lookup.link !== undefined,
	fchmod: chmod,
	fchown: chown,
	fdatasync: (fd: number) => void inodeOf(fd),
	fstat: stat,
	fsync: (fd: number) => void inodeOf(fd),
	ftruncate: truncate,
	futimes: utimes,
	lchmod: chmod,
	lchown: chown,
	lstat: stat,
	lutimes: utimes,
	mkdir,
	mkdtemp,
	open,
	opendir: (lookup: Lookup, options?: fs.OpenDirOptions) =>
		createDir(lookup.given, readdir(lookup, { ...options, withFileTypes: true, skipsLinks: true }) as fs.Dirent[]),
	read,
	readdir,
	readFile,
	readlink(lookup: Lookup, options?: NameOptions) {
		const { node } = existing(lookup);
		return node.isSymlink() ? encodeName(node.symlink, options) : fail("EINVAL");
	},
	readv: eachBuffer(read),
	realpath: (lookup: Lookup, options?: NameOptions) => encodeName(pathOf(existing(lookup)), options),
	rm,
	rmdir,
	stat,
	statfs: (lookup: Lookup, options?: fs.StatFsOptions) => existing(lookup) && fs.statfsSync(process.execPath, options),
	truncate,
	unlink,
	utimes,
	write,
	writeFile: createFileWriter("w"),
	writev: eachBuffer(write),
};
