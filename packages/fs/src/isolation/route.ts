import fs from "node:fs";
import os from "node:os";
import { dirname, isAbsolute, sep } from "node:path";
import { DEAD_END, isWindows, isWithin, MEMORY_ROOT, normalPath } from "../core/platform.ts";
import { currentScope, runOutsideScope } from "../core/scope.ts";
import { ALIAS_HOME, disposedFolders, effectiveHome, workingFolders } from "../core/workspaces.ts";
import { type Lookup, walk } from "../memory/walk.ts";
import { machine } from "./machine.ts";

/** A lookup in memory, or a path on the real disk. */
export type Place = Lookup | string;

const NOWHERE = [MEMORY_ROOT, "nowhere", "nothing"].join(sep);

/** What Pi looks for in every folder from the project up to `/`. */
const SEARCHED_IN_ANCESTORS = /[\\/](?:(?:AGENTS|CLAUDE)[^\\/]*\.md$|\.(?:git|agents)(?:$|[\\/]))/i;

function isHidden(path: string): boolean {
	if (path.startsWith(DEAD_END + sep)) return currentScope() !== undefined;
	const searched = SEARCHED_IN_ANCESTORS.exec(path);
	const home = searched && currentScope()?.fs.home;
	return Boolean(searched && home && isWithin(path.slice(0, searched.index + 1), home));
}

/** Whether `path` belongs to the project under test. If that is all of Pi's folder, only its code does. */
function isProjectFile(path: string, privateFolder: string): boolean {
	const { project } = machine();
	if (!isWithin(privateFolder, project)) return false;
	if (path.includes(`${sep}node_modules${sep}`)) return true;
	const isPiFolder = machine().privateFolders.some(({ real }) => real === project);
	return isWithin(project, path) && (!isPiFolder || /(?:\.[cm]?[jt]sx?|package\.json)$/.test(path));
}

const OWN_FOLDER = /^(.*[\\/]pi-testkit(?:-\w{6}|[\\/]\d+))[\\/](home|tmp)(?=$|[\\/])/;

/**
 * Moves a path into the current instance's folders if it is in the alias home, in the developer's own Pi folders, or in
 * those of a disposed instance. A dependency keeps a path from the instance in which it was first imported.
 */
export function redirectHome(path: string): string {
	if (isWithin(ALIAS_HOME, path)) return effectiveHome() + path.slice(ALIAS_HOME.length);
	const scope = currentScope();
	if (scope?.fs.storage === "memory" && isWithin(scope.fs.home, path)) return path;
	const [folder = "", root = "", kind] = (scope && OWN_FOLDER.exec(path)) ?? [];
	// Pi's loader keeps compiled TypeScript in the temp folder. In an instance's own, each would compile it all again.
	if (kind === "tmp" && isWithin(`${folder}${sep}jiti`, path)) return machine().temp + path.slice(folder.length);
	if (disposedFolders.has(root)) return (kind === "home" ? effectiveHome() : os.tmpdir()) + path.slice(folder.length);
	for (const { real, inHome, isScratch } of machine().privateFolders) {
		if (!isWithin(real, path) || (isScratch && !scope)) continue;
		return isProjectFile(path, real) ? path : effectiveHome() + sep + inHome + path.slice(real.length);
	}
	return path;
}

/** Where a link on the real disk leads an instance, if that is into the developer's own Pi folders. */
function privateTarget(path: string): string | undefined {
	const scope = currentScope();
	if (!scope || path.includes(`${sep}node_modules${sep}`) || isWithin(dirname(scope.fs.home), path)) return undefined;
	const real = runOutsideScope(() => {
		try {
			return fs.existsSync(path) ? fs.realpathSync.native(path) : path;
		} catch {
			// It has no real path, as with the pipe behind /dev/stdin.
			return path;
		}
	});
	return real !== path && redirectHome(real) !== real ? real : undefined;
}

export interface Access {
	/** Whether a link at the end of the path is followed. */
	readonly follows: boolean;
	readonly writes: boolean;
	/** Whether a write leaves what the file has. */
	readonly appends?: boolean;
}

/** Where a call with the path `given` takes place. A path that is none of the kit's business comes back as it is. */
export function route(given: string, access: Access): Place {
	function from(path: string, links: number): Place {
		// In memory, `..` after a link is left for the walk. Windows drops it with the name before it.
		const absolute = !isWindows && isWithin(MEMORY_ROOT, path) ? path : normalPath(path);
		const target = redirectHome(absolute);
		if (isWithin(MEMORY_ROOT, target)) return walk(target, given, access.follows, from, links);
		if (!access.writes && isHidden(target)) return walk(NOWHERE, given, false, from);
		const linked = access.follows && !access.writes && target === absolute && privateTarget(target);
		if (linked) return from(linked, links + 1);
		return target === absolute ? path : target;
	}
	// Node rejects these two itself.
	if (given === "" || given.includes("\0")) return given;
	const folder = isAbsolute(given) ? undefined : workingFolders.current();
	return from(folder ? folder + sep + given : given, 0);
}

/** Whether `path` leads to memory, where no other program can follow. */
export function isInMemory(path: string): boolean {
	return typeof route(path, { follows: true, writes: true }) !== "string";
}
