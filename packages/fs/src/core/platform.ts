/** How paths and variables differ between Linux, macOS and Windows. */
import { join, resolve, sep } from "node:path";

export const isWindows = process.platform === "win32";

/** As their disks do by default. */
export const IGNORES_CASE = isWindows || process.platform === "darwin";

/**
 * Something that is no folder, so that no program can create anything beneath it on the real disk.
 * Windows's `NUL` won't do: Node can make a folder of that name.
 */
export const DEAD_END = isWindows ? join(process.env.SystemRoot ?? "C:\\Windows", "win.ini") : "/dev/null";

/** Everything beneath this folder lives in memory. */
export const MEMORY_ROOT = `${DEAD_END}${sep}pi-testkit`;

const DEVICE = isWindows
	? /^\\\\[.?]\\(?:nul\\?$|con|pipe\\)|\\(?:nul|con)$/i
	: /^\/(?:dev\/(?:null|zero|tty|stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** Whether writing to `path` leaves the disk as it is. */
export function isDevice(path: string): boolean {
	return DEVICE.test(path);
}

const NOT_NORMALIZED = isWindows ? /^(?![A-Z]:\\)|\/|\\\\|\\\.\.?(?:\\|$)/ : /^(?!\/)|\/\/|\/\.\.?(?:\/|$)/;

/** Whether `path` is absolute and has no `.`, `..` or doubled separator, so that its prefix says where it is. */
function isNormalized(path: string): boolean {
	return !NOT_NORMALIZED.test(path);
}

const LONG_PATH_PREFIX = /^\\\\\?\\(?:(?=[a-z]:)|(UNC\\))/i;

/**
 * The one spelling of an absolute path, which is that of `node:path`. Every path that comes from Node, Pi's loader or
 * a stack gets it before it is compared. On Windows those also write `C:/a`, `c:\a` and `\\?\C:\a`.
 */
export function normalPath(path: string): string {
	if (isNormalized(path)) return path;
	if (!isWindows) return resolve(path);
	const plain = resolve(path).replace(LONG_PATH_PREFIX, (_, isShare) => (isShare ? "\\\\" : ""));
	return plain.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

export function splitPath(path: string): string[] {
	return path.split(isWindows ? /[\\/]/ : "/");
}

export function withForwardSlashes(path: string): string {
	return isWindows ? path.replaceAll("\\", "/") : path;
}

/** Whether `path` is `folder` or lies beneath it. Both are in the normal form. */
export function isWithin(folder: string, path: string): boolean {
	if (path.length !== folder.length && path[folder.length] !== sep && !folder.endsWith(sep)) return false;
	return path.startsWith(folder) || (IGNORES_CASE && path.toLowerCase().startsWith(folder.toLowerCase()));
}

/** Windows lets only administrators link to a folder, but anyone make a junction. Other systems ignore the type. */
export const FOLDER_LINK_TYPE = "junction";

const SYSTEM_VARIABLES = [
	/^(PATH|SHELL|USER|LOGNAME|LANG|LANGUAGE|LC_[A-Z]+|TZ)$/i,
	/^((DY)?LD_LIBRARY_PATH|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i,
	/^(PATHEXT|COMSPEC|SYSTEM(ROOT|DRIVE)|WINDIR|PROGRAM(DATA|FILES|FILES\(X86\))|USERNAME)$/i,
];

/** Whether programs need this variable to run. No other is passed on, so no secret is, whatever its name. */
export function isSystemVariable(name: string): boolean {
	return SYSTEM_VARIABLES.some((names) => names.test(name));
}
