import type { Inode, Volume } from "./volume.ts";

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
function now(): number {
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

export function touch(inode: Inode): void {
	const times = timesOf(inode);
	times.mtimeMs = times.ctimeMs = now();
}

/** The members of memfs's `FsEventType`, a const enum that it doesn't export. */
export const CHANGE = { create: 0, delete: 1, modify: 2, attributes: 3, move: 4 } as const;

export function stampChanges({ _core: core }: Volume): void {
	core.changes.listen(({ type, node, link }) => {
		if (type === CHANGE.modify) return touch(node);
		timesOf(node).ctimeMs = now();
		if (type !== CHANGE.attributes && link.parent) touch(link.parent.node);
	});
}
