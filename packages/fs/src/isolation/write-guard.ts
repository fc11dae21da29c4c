import fs from "node:fs";
import os from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isDevice, isWithin, MEMORY_ROOT, normalPath, splitPath } from "../core/platform.ts";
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

/** What a removal would take from the system's temp folder that was there before the tests, as a running Pi's lock is. */
function olderTarget(scope: Scope, path: string): string | undefined {
	const target = runOutsideScope(() => writeTarget(normalPath(path), false));
	if (isWithin(dirname(scope.fs.home), target) || PI_CACHES.test(target)) return undefined;
	// A file's own age won't do: on macOS, a copy in the test's new folder is as old as its original.
	const temp = [machine().temp, ...SHARED_TEMP].find((folder) => isWithin(folder, target));
	if (!temp || ![target, join(temp, splitPath(relative(temp, target))[0] ?? "")].every(isOlder)) return undefined;
	// The test may have made an older folder the instance's own.
	const ownTemp = os.tmpdir();
	return isWithin(
		runOutsideScope(() => writeTarget(ownTemp, true)),
		target,
	)
		? undefined
		: target;
}

/** Throws a `write-outside` fault for such a write, or such a removal. */
export function guardWrite(call: string, given: string, path: string, follows: boolean): void {
	const scope = currentScope();
	if (!scope) return;
	const refused = refusedTarget(given, path, follows);
	const target = refused ?? (REMOVALS.has(call) ? olderTarget(scope, path) : undefined);
	if (!target) return;
	const through = !refused ? "temp" : isThroughLink(scope, given) ? "link" : "other";
	throw scope.fault({ code: "write-outside", call, path: given, target, through });
}
