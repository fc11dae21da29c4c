/** The objects that `opendir` and `promises.open` give for things in memory. Node's own wrap a system handle. */
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { nodeError } from "./errors.ts";
import { later } from "./later.ts";

/** The methods of a FileHandle that are a callback function of `node:fs` with the descriptor first. */
const HANDLE_METHODS = {
	chmod: "fchmod",
	chown: "fchown",
	datasync: "fdatasync",
	read: "read",
	readFile: "readFile",
	readv: "readv",
	stat: "fstat",
	sync: "fsync",
	truncate: "ftruncate",
	utimes: "futimes",
	writev: "writev",
	write: "write",
} as const;

export function createFileHandle(fd: number): fs.promises.FileHandle {
	const handle = Object.assign(new EventEmitter(), { fd });
	const descriptor = (): number => {
		if (handle.fd < 0) throw nodeError("EBADF", "file closed");
		return handle.fd;
	};
	async function close(): Promise<void> {
		if (handle.fd < 0) return;
		handle.fd = -1;
		await promisify(fs.close)(fd);
		handle.emit("close");
	}
	const streamOptions = (options?: object) => ({
		...options,
		fd: descriptor(),
		fs: { ...fs, close: (_: number, done: (error?: unknown) => void) => close().then(() => done(), done) },
	});
	const createReadStream = (options?: object) => fs.createReadStream("", streamOptions(options));
	const writeFile = async (data: string, options?: object) =>
		fs.promises.writeFile(descriptor() as never, data, options);
	const methods = Object.entries(HANDLE_METHODS).map(([method, call]) => [
		method,
		async (...args: unknown[]) => Reflect.apply(promisify(fs[call]), undefined, [descriptor(), ...args]),
	]);
	return Object.assign(handle, Object.fromEntries(methods), {
		close,
		[Symbol.asyncDispose]: close,
		writeFile,
		appendFile: writeFile,
		createReadStream,
		createWriteStream: (options?: object) => fs.createWriteStream("", streamOptions(options)),
		readLines: (options?: object) => createInterface({ input: createReadStream(options), crlfDelay: Infinity }),
		readableWebStream: () => Readable.toWeb(createReadStream({ autoClose: false })),
	});
}

export function createDir(path: string, entries: fs.Dirent[]) {
	let isClosed = false;
	function readSync(): fs.Dirent | null {
		if (isClosed) throw nodeError("ERR_DIR_CLOSED", "Directory handle was closed");
		return entries.shift() ?? null;
	}
	function closeSync(): void {
		readSync();
		isClosed = true;
	}
	const asynchronous =
		<T>(work: () => T) =>
		(callback?: (error: unknown, value?: T) => void) =>
			callback ? void later(work).then((value) => callback(null, value), callback) : later(work);
	const dispose = (): void => {
		isClosed = true;
	};
	return {
		path,
		readSync,
		closeSync,
		read: asynchronous(readSync),
		close: asynchronous(closeSync),
		[Symbol.dispose]: dispose,
		[Symbol.asyncDispose]: async () => dispose(),
		async *[Symbol.asyncIterator]() {
			try {
				for (let entry = readSync(); entry; entry = readSync()) yield entry;
			} finally {
				dispose();
			}
		},
	};
}
