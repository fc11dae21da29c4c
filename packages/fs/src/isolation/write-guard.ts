import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isDevice, isWithin, MEMORY_ROOT } from "../core/platform.ts";
import { currentScope, runOutsideScope } from "../core/scope.ts";
import { machine } from "./machine.ts";

/** Where Pi's loader keeps the TypeScript that it has compiled. */
const JITI_CACHE = /[\\/]node_modules[\\/]\.cache[\\/]jiti(?:$|[\\/])/;
const MAX_LINKS = 40;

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

/** Refuses a change to the real disk by Pi or an extension, outside the workspace and the system's temp folder. */
export function guardWrite(call: string, given: string, path: string, follows: boolean): void {
	const scope = currentScope();
	if (!scope) return;
	const absolute = resolve(path);
	if (isDevice(absolute) || JITI_CACHE.test(absolute)) return;
	const target = runOutsideScope(() => writeTarget(absolute, follows));
	const root = dirname(scope.fs.home);
	if (isWithin(root, target)) return;
	const { temp, project } = machine();
	const isThroughLink = isWithin(root, resolve(given)) || isWithin(MEMORY_ROOT, resolve(given));
	// A project may be checked out in the temp folder, and is no scratch space for that.
	const isInProject = isWithin(project, target) && !isWithin(project, temp);
	if (isWithin(temp, target) && !isInProject && !isThroughLink) return;
	const through = isThroughLink ? "link" : isWithin(process.cwd(), target) ? "cwd" : "other";
	throw scope.fault({ code: "write-outside", call, path: given, target, through });
}
