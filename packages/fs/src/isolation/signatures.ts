import { constants } from "node:fs";
import { flagBits, isForWriting } from "../memory/flags.ts";
import type { Access } from "./route.ts";

const READ: Access = { follows: true, writes: false };
const READ_ENTRY: Access = { follows: false, writes: false };
const WRITE: Access = { follows: true, writes: true };
const WRITE_ENTRY: Access = { follows: false, writes: true };

/** How a call uses one of its leading arguments: as a path (or descriptor), or not at all. */
export type Parameter = Access | ((args: unknown[]) => Access) | null;

function byFlags(flags: unknown): Access {
	const bits = flagBits(flags as string);
	return {
		follows: !(bits & (constants.O_EXCL | constants.O_NOFOLLOW)),
		writes: isForWriting(bits),
		appends: Boolean(bits & constants.O_APPEND),
	};
}

const byFlagOption = (index: number, fallback: string) => (args: unknown[]) =>
	byFlags((args[index] as { flag?: unknown } | undefined)?.flag ?? fallback);

/** The calls that have a synchronous, a callback and mostly a promise form. */
export const SIGNATURES = {
	access: [READ],
	appendFile: [byFlagOption(2, "a")],
	chmod: [WRITE],
	chown: [WRITE],
	close: [READ],
	copyFile: [READ, WRITE],
	cp: [READ_ENTRY, WRITE],
	exists: [READ],
	fchmod: [READ],
	fchown: [READ],
	fdatasync: [READ],
	fstat: [READ],
	fsync: [READ],
	ftruncate: [READ],
	futimes: [READ],
	lchmod: [WRITE_ENTRY],
	lchown: [WRITE_ENTRY],
	// A second name for a file is a way to change it.
	link: [WRITE_ENTRY, WRITE_ENTRY],
	lstat: [READ_ENTRY],
	lutimes: [WRITE_ENTRY],
	mkdir: [WRITE_ENTRY],
	mkdtemp: [WRITE_ENTRY],
	open: [(args) => byFlags(args[1])],
	opendir: [READ],
	read: [READ],
	readdir: [READ],
	readFile: [byFlagOption(1, "r")],
	readlink: [READ_ENTRY],
	readv: [READ],
	realpath: [READ],
	rename: [WRITE_ENTRY, WRITE_ENTRY],
	rm: [WRITE_ENTRY],
	rmdir: [WRITE_ENTRY],
	stat: [READ],
	statfs: [READ],
	symlink: [null, WRITE_ENTRY],
	truncate: [WRITE],
	unlink: [WRITE_ENTRY],
	utimes: [WRITE],
	write: [READ],
	writeFile: [byFlagOption(2, "w")],
	writev: [READ],
} satisfies Record<string, Parameter[]>;

export type CallName = keyof typeof SIGNATURES;

/** The system call that Node names in an error, where it isn't the function's own name. */
export const SYSCALLS: Partial<Record<CallName, string>> = {
	appendFile: "open",
	copyFile: "copyfile",
	futimes: "futime",
	lutimes: "lutime",
	readdir: "scandir",
	readFile: "open",
	rm: "lstat",
	truncate: "open",
	utimes: "utime",
	writeFile: "open",
};
