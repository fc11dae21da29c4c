/** The pipes and descriptors between a scripted child and its parent. */
import { AsyncLocalStorage } from "node:async_hooks";
import { fstatSync, readFileSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { Duplex, type DuplexOptions, Readable, Writable } from "node:stream";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import { nextTurn } from "../../core/timing.ts";
import { brokenPipe, descriptorOf } from "./errors.ts";

/** About what a pipe between Node and its child holds on Linux. */
export const PIPE_CAPACITY: number = 128 * 1024;

/** The most that Node reads at once, even in the middle of a character. */
const CHUNK = 64 * 1024;

type Done = (error?: Error) => void;

/** The bytes on their way through one pipe. As in a real one, a write ends only when there is room for it. */
interface Flow {
	write(bytes: Buffer, done: Done): void;
	/** From now on, writes end at once, whether or not they are read. */
	unblock(): void;
	/** Ends the write that waits for room, if there is one, with this error. */
	fail(error: Error): void;
}

/** @param deliver Runs what the reader sees, in the reader's context. */
function createFlow(reader: Readable, deliver: (event: () => void) => void): Flow {
	let capacity = PIPE_CAPACITY;
	let undelivered = 0;
	let waiting: Done | undefined;

	function endWrite(error?: Error): void {
		const done = waiting;
		waiting = undefined;
		done?.(error);
	}

	function endWriteIfRoom(): void {
		if (undelivered + reader.readableLength <= capacity) endWrite();
	}

	// A stream asks for more just before it empties its buffer.
	reader._read = () => void nextTurn().then(endWriteIfRoom);

	return {
		write(bytes, done) {
			undelivered += bytes.length;
			for (let start = 0; start < bytes.length; start += CHUNK) {
				const chunk = bytes.subarray(start, start + CHUNK);
				deliver(() => {
					undelivered -= chunk.length;
					if (!reader.destroyed) reader.push(chunk);
					endWriteIfRoom();
				});
			}
			waiting = AsyncLocalStorage.bind(done);
			endWriteIfRoom();
		},
		unblock() {
			capacity = Number.POSITIVE_INFINITY;
			endWrite();
		},
		fail: endWrite,
	};
}

/** The parent's end of a pipe to a scripted child. Like a socket, it keeps the process alive until `unref`. */
export class Pipe extends Duplex {
	#referenced = true;

	override _read(): void {}

	ref(): this {
		this.#referenced = true;
		return this;
	}

	unref(): this {
		this.#referenced = false;
		return this;
	}

	hasRef(): boolean {
		return this.#referenced;
	}
}

/** One entry of the `stdio` option for each of the child's descriptors, with Node's defaults. */
export function listStdio(stdio: unknown): unknown[] {
	const given: unknown[] = Array.isArray(stdio) ? stdio : [stdio, stdio, stdio];
	return Array.from({ length: Math.max(3, given.length) }, (_, fd) => given[fd] ?? (fd < 3 ? "pipe" : "ignore"));
}

const isPipe = (entry: unknown): boolean => entry === "pipe" || entry === "overlapped";
const isStream = (entry: unknown): entry is Duplex => entry instanceof Pipe || entry instanceof Socket;

/** The `stdio` option without the entries that Node would open something for. Node can then check the rest. */
export function withoutPipes(stdio: unknown): unknown {
	if (!Array.isArray(stdio)) return !stdio || isPipe(stdio) ? "ignore" : stdio;
	const hasOneChannel = stdio.indexOf("ipc") === stdio.lastIndexOf("ipc");
	const opens = (entry: unknown): boolean => isPipe(entry) || isStream(entry) || (entry === "ipc" && hasOneChannel);
	return listStdio(stdio).map((entry) => (opens(entry) ? "ignore" : entry));
}

/** What a child would read from a file that it is given as its input. */
export function readInputFile(entry: unknown): Buffer | undefined {
	const fd = descriptorOf(entry);
	return fd !== undefined && fstatSync(fd).isFile() ? readFileSync(fd) : undefined;
}

export interface Input {
	/** The parent's end, if it has one. */
	readonly pipe: Pipe | null;
	/** The program's end. */
	readonly stream: Readable;
	/** The program takes all that comes, without reading `stream`. */
	acceptAll(): void;
	/** The program has ended. */
	close(): void;
}

export function openInput(entry: unknown, record: (chunk: Buffer) => void): Input {
	const stream = new Readable();
	const flow = createFlow(stream, runOutsideScope);
	const close = (): void => flow.fail(brokenPipe());
	runOutsideScope(() => stream.on("close", close));
	const pipe = new Pipe({
		readable: false,
		write(chunk, _encoding, done) {
			if (stream.destroyed) return done(brokenPipe());
			record(chunk);
			flow.write(chunk, done);
		},
		destroy(error, done) {
			runOutsideScope(() => stream.push(null));
			done(error);
		},
	} as DuplexOptions);
	if (!isPipe(entry)) {
		// The parent has no part in this input, and never hears that it wasn't read.
		flow.unblock();
		pipe.on("error", () => {});
		if (isStream(entry) && entry !== (process.stdin as unknown)) entry.pipe(pipe);
		else pipe.end(readInputFile(entry));
	}
	return { pipe: isPipe(entry) ? pipe : null, stream, acceptAll: flow.unblock, close };
}

/** The parent may close its descriptor at any time, and the number may then be given to another file. */
export function writerTo(entry: unknown): (chunk: Buffer) => void {
	const fd = descriptorOf(entry);
	if (fd === undefined) return () => {};
	const file = fstatSync(fd).ino;
	return (chunk) => {
		try {
			if (fstatSync(fd).ino === file) writeSync(fd, chunk);
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== "EBADF") throw error;
		}
	};
}

export interface Output {
	/** The parent's end, if it has one. */
	readonly pipe: Pipe | null;
	/** The program's end. */
	readonly stream: Writable;
}

/** How a program's output gets to the parent's context: in order on a later turn, or at once. */
export type Delivery = Record<"later" | "now", (event: () => void) => void>;

/** Output that the child would share with the terminal is dropped. */
export function openOutput(entry: unknown, { later, now }: Delivery): Output {
	const pipe = isPipe(entry) ? new Pipe({ writable: false } as DuplexOptions) : null;
	const flow = pipe && createFlow(pipe, later);
	if (flow) pipe.on("close", flow.unblock);
	const isShared = isStream(entry) && !("fd" in entry);
	const pass = isShared ? (chunk: Buffer) => entry.write(chunk) : writerTo(entry);
	const stream = new Writable({
		write(chunk, _encoding, done) {
			if (flow) return flow.write(Buffer.from(chunk), done);
			now(() => pass(chunk));
			done();
		},
		destroy(_error, done) {
			if (pipe) later(() => pipe.push(null));
			done();
		},
	});
	return { pipe, stream };
}
