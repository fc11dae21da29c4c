/** Opening, reading and writing files in memory. */
import { constants } from "node:fs";
import { announce } from "./changes.ts";
import { existing, maskedMode, writableParent } from "./checks.ts";
import { fail } from "./errors.ts";
import { type Flags, flagBits, isForWriting, toMemfsFlags } from "./flags.ts";
import { fileOf, memfsConstants, type OpenFile, volume } from "./volume.ts";
import { type Lookup, volumePath } from "./walk.ts";

const { O_CREAT, O_EXCL, O_TRUNC } = constants;

type FileOptions = BufferEncoding | { encoding?: BufferEncoding | null; flag?: Flags; mode?: unknown } | null;
type Position = number | bigint | null;
type Range = { offset?: number; length?: number; position?: Position };

const FLAGS = /^(?:r|rs|sr|w|wx|xw|a|ax|xa|as|sa)\+?$/;

export function open(lookup: Lookup, flags?: Flags, mode?: unknown): number {
	if (typeof flags === "string" && !FLAGS.test(flags)) {
		const message = `The argument 'flags' is invalid. Received '${flags}'`;
		throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_VALUE" });
	}
	const bits = flagBits(flags);
	if (bits & O_CREAT && !lookup.link) writableParent(lookup);
	else existing(lookup);
	if (lookup.link && bits & O_CREAT && bits & O_EXCL) fail("EEXIST");
	if (lookup.link?.node.isSymlink()) fail("ELOOP");
	if ((lookup.wantsFolder || lookup.link?.node.isDirectory()) && isForWriting(bits)) fail("EISDIR");
	const fd = volume().openSync(volumePath(lookup), toMemfsFlags(bits));
	const { link } = fileOf(fd);
	if (!lookup.link) {
		// The mode is set only now, because the call that makes a read-only file may write to it.
		link.node.perm = maskedMode(mode, 0o666);
		announce("create", link);
	} else if (bits & O_TRUNC) announce("modify", link);
	return fd;
}

/** memfs lets any descriptor read and write, and reads a folder as an empty file. */
export function openFile(fd: number, purpose: "read" | "write"): OpenFile {
	const { O_RDONLY, O_WRONLY, O_RDWR } = memfsConstants();
	const file = fileOf(fd);
	if ((file.flags & (O_WRONLY | O_RDWR)) === (purpose === "read" ? O_WRONLY : O_RDONLY)) fail("EBADF");
	return file.node.isDirectory() ? fail("EISDIR") : file;
}

export function withDescriptor<T>(file: Lookup | number, flags: Flags, mode: unknown, use: (fd: number) => T): T {
	if (typeof file === "number") return use(file);
	const fd = open(file, flags, mode);
	try {
		return use(fd);
	} finally {
		volume().closeSync(fd);
	}
}

function toPosition(position: Position | undefined): number | null {
	return position === undefined || position === null || position < 0 ? null : Number(position);
}

function toBytes(data: unknown, encoding?: BufferEncoding | null): Buffer {
	if (typeof data === "string") return Buffer.from(data, encoding ?? "utf8");
	if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
	const message = 'The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView.';
	throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
}

function toRange([first, length, position]: unknown[]): Range {
	return first && typeof first === "object" ? first : ({ offset: first ?? undefined, length, position } as Range);
}

export function read(fd: number, buffer: NodeJS.ArrayBufferView, ...range: unknown[]): number {
	openFile(fd, "read");
	const { offset = 0, length, position } = toRange(range);
	return volume().readSync(fd, toBytes(buffer), offset, length ?? buffer.byteLength - offset, toPosition(position));
}

export function write(fd: number, data: unknown, ...rest: unknown[]): number {
	const { link } = openFile(fd, "write");
	const isText = typeof data === "string";
	const bytes = toBytes(data, rest[1] as BufferEncoding);
	const { offset = 0, length, position }: Range = isText ? { position: rest[0] as Position } : toRange(rest);
	const count = length ?? bytes.length - offset;
	if (count === 0) return 0;
	const written = volume().writeSync(fd, bytes, offset, count, toPosition(position));
	announce("modify", link);
	return written;
}

export function readFile(file: Lookup | number, options?: FileOptions): string | Buffer {
	const { encoding, flag } = typeof options === "string" ? { encoding: options, flag: undefined } : (options ?? {});
	const decode = (bytes: Buffer) => (encoding && (encoding as string) !== "buffer" ? bytes.toString(encoding) : bytes);
	// The common case needs no descriptor, which saves memfs a second walk.
	const inode = typeof file === "number" || flag ? undefined : file.link?.node;
	if (inode?.isFile() && inode.mode & 0o400) return decode(inode.getBuffer());
	return withDescriptor(file, flag, undefined, (fd) => {
		const opened = openFile(fd, "read");
		const bytes = opened.node.getBuffer().subarray(opened.position);
		opened.position += bytes.length;
		return decode(bytes);
	});
}

export function createFileWriter(defaultFlag: "w" | "a") {
	return (file: Lookup | number, data: unknown, options?: FileOptions): void => {
		const { encoding, flag, mode }: Exclude<FileOptions, string | null> =
			typeof options === "string" ? { encoding: options } : (options ?? {});
		const bytes = toBytes(data, encoding);
		withDescriptor(file, flag || defaultFlag, mode, (fd) => write(fd, bytes));
	};
}
