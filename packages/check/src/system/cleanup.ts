import { mkdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reapAfterExit } from "@pi-testkit/fs/reaper";
import { onExit } from "signal-exit";

const duties = new Set<() => void>();
let stopWatching: (() => void) | undefined;

/**
 * Returns a function that runs `duty` once. If the process ends first, by Ctrl-C too, it runs then.
 * The latest runs first, so a process is dead before its folder is removed.
 */
export function atLatestOnExit(duty: () => void): () => void {
	const run = (): void => {
		if (duties.delete(run)) duty();
		if (duties.size > 0) return;
		stopWatching?.();
		stopWatching = undefined;
	};
	duties.add(run);
	stopWatching ??= onExit(() => {
		for (const pending of [...duties].reverse()) pending();
	});
	return run;
}

export interface Scratch {
	readonly root: string;
	/** Makes a new, empty folder inside it. */
	folder(prefix: string): string;
	remove(): void;
}

/** Makes the first of `prefix-1`, `prefix-2` … that is free. Caches of compiled code go by path, so a random name would miss. */
function makeNumbered(prefix: string): string {
	for (let number = 1; ; number++) {
		try {
			mkdirSync(`${prefix}-${number}`, { mode: 0o700 });
			return `${prefix}-${number}`;
		} catch (error) {
			if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
		}
	}
}

/**
 * `rmSync` stops without an error when an entry vanishes under it, as one does that a killed child's reaper removes.
 * So it is repeated, unless the folder there is by now that of the next check.
 */
function removeWhole(folder: string): void {
	const identify = (): string | undefined => {
		const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
		return stats && `${stats.ino} ${stats.birthtimeNs}`;
	};
	const own = identify();
	for (let tries = 0; tries < 5 && own !== undefined && identify() === own; tries++)
		rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export function createScratch(parent: string = tmpdir()): Scratch {
	const root = realpathSync(makeNumbered(join(parent, "pi-testkit-check")));
	const callOff = reapAfterExit({ folder: root });
	return {
		root,
		folder: (prefix) => makeNumbered(join(root, prefix)),
		remove: atLatestOnExit(() => {
			// First, because the next check may take the same name.
			callOff();
			removeWhole(root);
		}),
	};
}

/** Kills a process that was started with `detached`, and all that it started. */
export function killGroup(pid: number | undefined): void {
	if (pid === undefined) return;
	try {
		process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
	} catch {
		// All of them have ended.
	}
}
