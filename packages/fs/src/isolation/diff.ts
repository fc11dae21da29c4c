/** What a change did to a file's text. Only the lines that differ are kept, so a long run of changes stays small. */
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { runOutsideScope } from "../core/scope.ts";
import type { FileDiff } from "../core/types.ts";

const MAX_BYTES = 1024 * 1024;
const CONTEXT_LINES = 3;
const NEWLINE = 10;
const EMPTY = Buffer.alloc(0);

const isText = (bytes: Buffer): boolean => bytes.length <= MAX_BYTES && !bytes.includes(0) && isUtf8(bytes);

/** The kit's own look at a file. Undefined if that fails, which must not fail the call that is being watched. */
function peek<T>(look: () => T): T | undefined {
	try {
		return runOutsideScope(look);
	} catch {
		return undefined;
	}
}

export function entryAt(path: string): fs.Stats | undefined {
	return peek(() => fs.lstatSync(path, { throwIfNoEntry: false }));
}

export function sizeOf(path: string): number | undefined {
	return peek(() => fs.statSync(path, { throwIfNoEntry: false })?.size);
}

/** A file's text from the byte `start` on. Empty if nothing is there, and undefined for what isn't a small text file. */
export function readText(path: string, start = 0): Buffer | undefined {
	return peek(() => {
		const stats = fs.statSync(path, { throwIfNoEntry: false });
		if (!stats) return EMPTY;
		if (!stats.isFile() || stats.size - start > MAX_BYTES) return undefined;
		const bytes = Buffer.alloc(stats.size - start);
		const descriptor = fs.openSync(path, "r");
		try {
			fs.readSync(descriptor, bytes, 0, bytes.length, start);
		} finally {
			fs.closeSync(descriptor);
		}
		return isText(bytes) ? bytes : undefined;
	});
}

export function diffOfAppend(added: Buffer | undefined): FileDiff | undefined {
	return added?.length && isText(added) ? { before: "", after: added.toString() } : undefined;
}

/** How many bytes at the start, or the end, are the same in both. It compares in halves, because that is native. */
function sharedLength(limit: number, isSame: (from: number, to: number) => boolean): number {
	let [low, high] = [0, limit];
	while (low < high) {
		const middle = Math.ceil((low + high) / 2);
		if (isSame(low, middle)) low = middle;
		else high = middle - 1;
	}
	return low;
}

export function diffOf(before: Buffer | undefined, after: Buffer | undefined): FileDiff | undefined {
	if (!before || !after || before.equals(after)) return undefined;
	const limit = Math.min(before.length, after.length);
	const head = sharedLength(limit, (from, to) => before.compare(after, from, to, from, to) === 0);
	const tail = sharedLength(limit - head, (from, to) => {
		const [old, now] = [before.length, after.length];
		return before.compare(after, now - to, now - from, old - to, old - from) === 0;
	});

	let start = head;
	let end = before.length - tail;
	// The first round reaches the edges of the changed lines themselves.
	for (let round = 0; round <= CONTEXT_LINES; round++) {
		start = before.subarray(0, Math.max(0, round ? start - 1 : start)).lastIndexOf(NEWLINE) + 1;
		end = before.indexOf(NEWLINE, end) + 1 || before.length;
	}
	let line = 1;
	for (let at = before.indexOf(NEWLINE); at >= 0 && at < start; at = before.indexOf(NEWLINE, at + 1)) line++;
	return {
		line,
		before: before.toString("utf8", start, end),
		after: after.toString("utf8", start, end + after.length - before.length),
	};
}
