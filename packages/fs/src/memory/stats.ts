import fs from "node:fs";
import type { Entry, Inode } from "./volume.ts";

/** In milliseconds, with a fraction. */
export interface Times {
	atimeMs: number;
	mtimeMs: number;
	ctimeMs: number;
	birthtimeMs: number;
}

// Taken now, because a disk's clock doesn't follow fake timers.
const { timeOrigin } = performance;
const elapsed = performance.now.bind(performance);
let last = 0;

/** Never the same twice. With memfs's whole milliseconds, Pi takes a file that has just changed for unchanged. */
export function now(): number {
	last = Math.max(last + 0.001, timeOrigin + elapsed());
	return last;
}

export function timesOf(inode: Inode & { times?: Times }): Times {
	if (!inode.times) {
		const time = now();
		inode.times = { atimeMs: time, mtimeMs: time, ctimeMs: time, birthtimeMs: time };
	}
	return inode.times;
}

const BLOCK_SIZE = 4096;
const DEVICE = 0x7069;

function sizeOf(inode: Inode): number {
	if (inode.isDirectory()) return BLOCK_SIZE;
	return inode.isSymlink() ? Buffer.byteLength(inode.symlink) : inode.getSize();
}

function toBigIntStats(stats: fs.Stats): fs.BigIntStats {
	// Node doesn't export this class.
	const result = Object.create(Object.getPrototypeOf(fs.statSync(process.execPath, { bigint: true })));
	for (const [key, value] of Object.entries(stats)) {
		result[key] = BigInt(Math.floor(value));
		if (key.endsWith("Ms")) result[key.replace("Ms", "Ns")] = BigInt(Math.round(value * 1000)) * 1000n;
	}
	return result;
}

/** Of Node's own class, so that `instanceof` holds. */
export function statsOf(inode: Inode, options?: fs.StatOptions): fs.Stats | fs.BigIntStats {
	const { mode, nlink, uid, gid, ino } = inode;
	const size = sizeOf(inode);
	const blocks = Math.ceil(size / BLOCK_SIZE) * (BLOCK_SIZE / 512);
	const fields = { dev: DEVICE, mode, nlink, uid, gid, rdev: 0, blksize: BLOCK_SIZE, ino, size, blocks };
	const stats = Object.assign(Object.create(fs.Stats.prototype), fields, timesOf(inode));
	return options?.bigint ? toBigIntStats(stats) : stats;
}

const DIRENT_TYPE = { file: 1, folder: 2, link: 3 };
const Dirent = fs.Dirent as unknown as new (name: string | Buffer, type: number, parentPath: string) => fs.Dirent;

export function direntOf({ node }: Entry, name: string | Buffer, parentPath: string): fs.Dirent {
	const kind = node.isDirectory() ? "folder" : node.isSymlink() ? "link" : "file";
	return new Dirent(name, DIRENT_TYPE[kind], parentPath);
}
