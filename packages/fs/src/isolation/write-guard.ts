import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isDevice, isWithin, MEMORY_ROOT, normalPath } from "../core/platform.ts";
import { currentScope, runOutsideScope, type Scope } from "../core/scope.ts";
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

/** Throws a `write-outside` fault for such a write. */
export function guardWrite(call: string, given: string, path: string, follows: boolean): void {
	const scope = currentScope();
	const target = refusedTarget(given, path, follows);
	if (!scope || !target) return;
	const through = isThroughLink(scope, given) ? "link" : "other";
	throw scope.fault({ code: "write-outside", call, path: given, target, through });
}
