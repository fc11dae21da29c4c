import { fstatSync, writeSync } from "node:fs";
import { Duplex, Readable, Writable } from "node:stream";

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

/** Leads the child's standard input to `stdin`. Returns the parent's end, if it has one. */
export function openInput(entry: unknown, stdin: Pick<Readable, "push">, record: (chunk: Buffer) => void): Pipe | null {
	const pipe = new Pipe({
		readable: false,
		write(chunk, _encoding, done) {
			record(chunk);
			stdin.push(chunk);
			done();
		},
		destroy(error, done) {
			stdin.push(null);
			done(error);
		},
	} as ConstructorParameters<typeof Duplex>[0]);
	if (isPipe(entry)) return pipe;
	if (entry instanceof Readable && entry !== process.stdin) entry.pipe(pipe);
	else pipe.end();
	return null;
}

export interface Output {
	readonly pipe: Pipe | null;
	write(chunk: string | Uint8Array): void;
}

/** The parent may close its descriptor at any time, and the number may then be given to another file. */
export function writerTo(fd: number): Output["write"] {
	if (fd <= 2) return () => {};
	const file = fstatSync(fd).ino;
	return (chunk) => {
		try {
			if (fstatSync(fd).ino === file) writeSync(fd, Buffer.from(chunk));
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== "EBADF") throw error;
		}
	};
}

/** Output that the child would share with the terminal is dropped. */
export function openOutput(entry: unknown): Output {
	if (isPipe(entry)) {
		const pipe = new Pipe({ writable: false } as ConstructorParameters<typeof Duplex>[0]);
		return { pipe, write: (chunk) => pipe.destroyed || pipe.push(Buffer.from(chunk)) };
	}
	const fd = typeof entry === "number" ? entry : Reflect.get(Object(entry), "fd");
	if (typeof fd === "number") return { pipe: null, write: writerTo(fd) };
	return { pipe: null, write: (chunk) => entry instanceof Writable && entry.write(chunk) };
}
