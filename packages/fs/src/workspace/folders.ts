/** Making and removing the folders that an instance has to itself. */
import fs from "node:fs";
import { join } from "node:path";
import { isWindows, isWithin } from "../core/platform.ts";
import { processWide } from "../core/process-wide.ts";
import { reapAfterExit } from "../core/reaper.ts";
import { runOutsideScope } from "../core/scope.ts";
import { disposedFolders } from "../core/workspaces.ts";
import { machine } from "../isolation/machine.ts";

/** The roots on disk, each with the way to tell the reaper that it is gone. */
const roots = processWide("disk-roots", () => new Map<string, () => void>());

export function createDiskRoot(): string {
	const folder = fs.mkdtempSync(join(machine().temp, "pi-testkit-"));
	roots.set(folder, reapAfterExit({ folder }));
	return folder;
}

function unlock(folder: string): void {
	fs.chmodSync(folder, 0o700);
	const entries = fs.readdirSync(folder, { withFileTypes: true });
	for (const entry of entries) if (entry.isDirectory()) unlock(join(folder, entry.name));
}

export function removeRoot(root: string): void {
	// After a test's own `process.chdir(fs.cwd)`, every later test would run in a folder that is gone.
	if (isWithin(root, process.cwd())) process.chdir(machine().cwd);
	disposedFolders.add(root);
	const remove = () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 });
	try {
		remove();
	} catch {
		// Windows won't remove a file that is open, or the folder that a program runs in. The reaper will.
		if (isWindows) return;
		// A test of a failing write leaves a read-only folder behind.
		unlock(root);
		remove();
	}
	roots.get(root)?.();
	roots.delete(root);
}

/**
 * A temp folder for one instance. It is on the real disk, so that sockets, SQLite and real programs work in it.
 * Most instances never ask for its path, so it is made only then.
 */
export function createTempFolder(): { path(): string; dispose(): void } {
	let [root, isDisposed] = [undefined as string | undefined, false];
	function dispose(): void {
		isDisposed = true;
		runOutsideScope(() => root && removeRoot(root));
	}
	function path(): string {
		if (root) return join(root, "tmp");
		root = runOutsideScope(createDiskRoot);
		runOutsideScope(() => fs.mkdirSync(path()));
		if (isDisposed) dispose();
		return path();
	}
	return { path, dispose };
}
