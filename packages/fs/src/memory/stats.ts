import fs from "node:fs";
import { processWide } from "../core/process-wide.ts";
import { currentScope } from "../core/scope.ts";
import type { PiFs } from "../core/types.ts";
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

interface FileClock {
	read(real: () => number): number;
	last: number;
}

const realClock: FileClock = { read: (real) => real(), last: 0 };
const clocks = processWide("file-clocks", () => ({
	byWorkspace: new WeakMap<PiFs, FileClock>(),
	/** The workspace whose member, such as `write`, is running. */
	caller: undefined as PiFs | undefined,
}));

/** Makes the times of a workspace's files in memory follow an instance's clock. */
export function setFileClock(workspace: PiFs, read: FileClock["read"]): void {
	clocks.byWorkspace.set(workspace, { read, last: clocks.byWorkspace.get(workspace)?.last ?? 0 });
}

/** Runs synchronous `work` of the test's own code on a workspace's clock. */
export function onClockOf<T>(workspace: PiFs, work: () => T): T {
	const { caller } = clocks;
	clocks.caller = workspace;
	try {
		return work();
	} finally {
		clocks.caller = caller;
	}
}

/** Never the same twice. With memfs's whole milliseconds, Pi takes a file that has just changed for unchanged. */
export function now(): number {
	const workspace = clocks.caller ?? currentScope()?.fs;
	const clock = (workspace && clocks.byWorkspace.get(workspace)) ?? realClock;
	const time = clock.read(() => timeOrigin + elapsed());
	clock.last = Math.max(clock.last + 0.001, time);
	return clock.last;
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
