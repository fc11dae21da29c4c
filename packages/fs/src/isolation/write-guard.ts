import fs from "node:fs";
import os from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isDevice, isWithin, MEMORY_ROOT, normalPath, splitPath } from "../core/platform.ts";
import { processWide } from "../core/process-wide.ts";
import { currentScope, runOutsideScope, type Scope } from "../core/scope.ts";
import { entryAt } from "./diff.ts";
import { machine } from "./machine.ts";

/** The TypeScript that Pi's loader has compiled, and a folder that the `pi` command clears at each start on Windows. */
const PI_CACHES = /[\\/]node_modules[\\/](?:\.cache[\\/]jiti|\.pi-native-quarantine)(?:$|[\\/])/;
const MAX_LINKS = 40;

/** Where `/tmp` leads on macOS. Code that names it works there, although `os.tmpdir()` is another folder. */
const SHARED_TEMP = process.platform === "darwin" ? ["/private/tmp"] : [];

/** Where a write to `path` would land, although its last names may not exist yet. */
export function writeTarget(path: string, follows: boolean, links = 0): string {
	const parent = dirname(path);
	if (parent === path) return path;
	if (follows && fs.existsSync(path)) return fs.realpathSync.native(path);
	const entry = join(writeTarget(parent, true, links), basename(path));
	try {
		return follows && links < MAX_LINKS
			? writeTarget(resolve(dirname(entry), fs.readlinkSync(entry)), true, links + 1)
			: entry;
	} catch {
		// It is no link.
		return entry;
	}
}

function isThroughLink(scope: Scope, given: string): boolean {
	return isWithin(dirname(scope.fs.home), normalPath(given)) || isWithin(MEMORY_ROOT, normalPath(given));
}

/** The file that an instance's write would change, if that is outside its workspace and the system's temp folder. */
export function refusedTarget(given: string, path: string, follows: boolean): string | undefined {
	const scope = currentScope();
	if (!scope) return undefined;
	const absolute = normalPath(path);
	if (isDevice(absolute) || PI_CACHES.test(absolute)) return undefined;
	const target = runOutsideScope(() => writeTarget(absolute, follows));
	if (isWithin(dirname(scope.fs.home), target)) return undefined;
	const { temp, project, home } = machine();
	const scratch = [temp, ...SHARED_TEMP].find((folder) => isWithin(folder, target));
	// A project or a home may be in the temp folder, and is no scratch space for that.
	const isScratch = scratch && [project, home].every((own) => !isWithin(own, target) || isWithin(own, scratch));
	return isScratch && !isThroughLink(scope, given) ? undefined : target;
}

const REMOVALS = new Set(["rm", "rmdir", "unlink"]);

function isOlder(path: string): boolean {
	const stats = entryAt(path);
	return stats !== undefined && (stats.birthtimeMs || stats.ctimeMs) < machine().startedAt;
}

/** What `path` names in the system's temp folder that was there before the tests, as a running Pi's lock is. */
function olderTarget(scope: Scope, path: string, follows: boolean): string | undefined {
	if (isWithin(dirname(scope.fs.home), path)) return undefined;
	const target = runOutsideScope(() => writeTarget(normalPath(path), follows));
	if (isWithin(dirname(scope.fs.home), target) || PI_CACHES.test(target)) return undefined;
	// A file's own age won't do: on macOS, a copy in the test's new folder is as old as its original.
	const temp = [machine().temp, ...SHARED_TEMP].find((folder) => isWithin(folder, target));
	// Pi's loader keeps compiled TypeScript there too.
	if (!temp || isWithin(join(temp, "jiti"), target)) return undefined;
	if (![target, join(temp, splitPath(relative(temp, target))[0] ?? "")].every(isOlder)) return undefined;
	// The test may have made an older folder the instance's own.
	const ownTemp = os.tmpdir();
	return isWithin(
		runOutsideScope(() => writeTarget(ownTemp, true)),
		target,
	)
		? undefined
		: target;
}

/** The older files that instances have written over, each as it was and with the instance that did so first. */
const overwritten = processWide("overwritten-files", () => new Map<string, { scope: Scope; content: Buffer }>());

/** Puts back the older files in the system's temp folder that an instance has written over. */
export function restoreOlderFiles(scope: Scope): void {
	for (const [file, kept] of overwritten) {
		if (kept.scope !== scope) continue;
		overwritten.delete(file);
		runOutsideScope(() => fs.existsSync(dirname(file)) && fs.writeFileSync(file, kept.content));
	}
}

/**
 * Throws a `write-outside` fault for such a write, or for the removal of what is older. A write over an older file goes
 * ahead and is undone later, since that file may be what the last run of the same test left.
 */
export function guardWrite(
	call: string,
	given: string,
	path: string,
	{ follows, appends }: { follows: boolean; appends?: boolean },
): void {
	const scope = currentScope();
	if (!scope) return;
	const refused = refusedTarget(given, path, follows);
	const older = refused || appends ? undefined : olderTarget(scope, path, follows);
	const isFile = older !== undefined && entryAt(older)?.isFile();
	const target = refused ?? (REMOVALS.has(call) || (call === "rename" && !isFile) ? older : undefined);
	if (!target) {
		if (!isFile || overwritten.has(older)) return;
		overwritten.set(older, { scope, content: runOutsideScope(() => fs.readFileSync(older)) });
		return;
	}
	const through = !refused ? "temp" : isThroughLink(scope, given) ? "link" : "other";
	throw scope.fault({ code: "write-outside", call, path: given, target, through });
}
