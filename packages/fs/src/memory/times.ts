import type { Inode } from "./volume.ts";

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
