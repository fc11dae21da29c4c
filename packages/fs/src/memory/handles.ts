/** The objects that `opendir` and `promises.open` give for things in memory. Node's own wrap a system handle. */
import { EventEmitter } from "node:events";
import fs from "node:fs";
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

let prototype: Promise<object> | undefined;

/** Node doesn't export the class `FileHandle`, so it is taken from a real one. */
async function loadPrototype(): Promise<object> {
	const sample = await fs.promises.open(process.execPath);
	await sample.close();
	return Object.getPrototypeOf(sample);
}

/** It inherits from Node's class, which streams insist on, and which makes streams and lines of the methods here. */
export async function createFileHandle(fd: number): Promise<fs.promises.FileHandle> {
	prototype ??= loadPrototype();
	const handle = Object.create(await prototype, { fd: { value: fd, writable: true } });
	EventEmitter.call(handle);
	const descriptor = (): number => {
		if (handle.fd < 0) throw nodeError("EBADF", "file closed");
		return handle.fd;
	};
	async function close(): Promise<void> {
		if (handle.fd < 0) return;
		handle.fd = -1;
		const closing = promisify(fs.close)(fd);
		handle.emit("close");
		await closing;
	}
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
		readableWebStream: () => Readable.toWeb(handle.createReadStream({ autoClose: false })),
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
