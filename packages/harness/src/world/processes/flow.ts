import { AsyncLocalStorage } from "node:async_hooks";
import type { Readable } from "node:stream";
import { nextTurn } from "../../core/timing.ts";

/** About what a pipe between Node and its child holds on Linux. */
export const PIPE_CAPACITY: number = 128 * 1024;

/** The most that Node reads at once, even in the middle of a character. */
const CHUNK = 64 * 1024;

type Done = (error?: Error) => void;

/** The bytes on their way through one pipe. As in a real one, a write ends only when there is room for it. */
export interface Flow {
	write(bytes: Buffer, done: Done): void;
	/** From now on, writes end at once, whether or not they are read. */
	unblock(): void;
	/** Ends the write that waits for room, if there is one, with this error. */
	fail(error: Error): void;
}

/** @param deliver Runs what the reader sees, in the reader's context. */
export function createFlow(reader: Readable, deliver: (event: () => void) => void): Flow {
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
