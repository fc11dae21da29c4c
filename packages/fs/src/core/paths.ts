import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { inspect } from "node:util";
import { isWithin, normalPath, withForwardSlashes } from "./platform.ts";
import { ALIAS_HOME } from "./workspaces.ts";

export interface Layout {
	readonly home: string;
	readonly cwd: string;
	readonly agentDir: string;
}

/** The project is inside the home, so that Pi's screen shows `~/work/project` on every machine. */
export function layOut(root: string): Layout {
	const home = join(root, "home");
	return { home, cwd: join(home, "work", "project"), agentDir: join(home, ".pi", "agent") };
}

const STARTS_AT_HOME = /^~(?:$|[\\/])/;

export function expandHome({ home }: Layout, path: string): string {
	const absolute = isAbsolute(path) && normalPath(path);
	if (absolute && isWithin(ALIAS_HOME, absolute)) return home + absolute.slice(ALIAS_HOME.length);
	return STARTS_AT_HOME.test(path) ? join(home, path.slice(1)) : path;
}

/** The absolute form of a path as `files` has it. Throws if it leaves the workspace. */
export function resolveIn(layout: Layout, path: string): string {
	if (typeof path !== "string" || path === "" || path.includes("\0")) {
		throw new TypeError(`${inspect(path)} is not a path.\nUse one such as "src/a.ts" or "~/.pi/agent/settings.json".`);
	}
	const expanded = expandHome(layout, path);
	const absolute = normalPath(resolve(layout.cwd, expanded));
	if (isWithin(isAbsolute(expanded) ? layout.home : dirname(layout.cwd), absolute)) return absolute;
	throw new TypeError(
		`The path ${JSON.stringify(path)} leaves the workspace.\n` +
			'Use a path relative to the project, which may climb one folder, or one that starts with "~/".',
	);
}

/** An absolute path as `files` would have it, the same on every machine. */
export function displayPath({ home, cwd }: Layout, path: string): string {
	return withForwardSlashes(isWithin(cwd, path) ? relative(cwd, path) || "." : join("~", relative(home, path)));
}

const PI_LOCK = /[\\/]\.pi[\\/](?:agent[\\/])?[^\\/]*\.json\.lock$/;

/** Whether `path` is among what differs from run to run: Pi's sessions and locks, and git's own files. */
export function isBookkeeping({ home, agentDir }: Layout, path: string): boolean {
	return (
		isWithin(`${agentDir}${sep}sessions`, path) || PI_LOCK.test(path) || path.includes(`${sep}.git${sep}`, home.length)
	);
}
