/** All that differs between POSIX systems and Windows. */
import { parse, sep } from "node:path";

const isWindows = process.platform === "win32";

/** A name that is a device, so that no program can create anything beneath it on the real disk. */
export const NULL_DEVICE = isWindows ? `${parse(process.execPath).root}NUL` : "/dev/null";

/** Everything beneath this folder lives in memory. */
export const MEMORY_ROOT = `${NULL_DEVICE}${sep}pi-testkit`;

const DEVICE = isWindows
	? /^\\\\[.?]\\(?:nul$|con|pipe\\)|\\(?:nul|con)$/i
	: /^\/(?:dev\/(?:null|zero|tty|stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** Whether writing to `path` leaves the disk as it is. */
export function isDevice(path: string): boolean {
	return DEVICE.test(path);
}

const NOT_NORMALIZED = isWindows ? /^(?![A-Za-z]:\\)|\/|\\\\|\\\.\.?(?:\\|$)/ : /^(?!\/)|\/\/|\/\.\.?(?:\/|$)/;

/** Whether `path` is absolute and has no `.`, `..` or doubled separator, so that its prefix says where it is. */
export function isNormalized(path: string): boolean {
	return !NOT_NORMALIZED.test(path);
}

export function splitPath(path: string): string[] {
	return path.split(isWindows ? /[\\/]/ : "/");
}

export function withForwardSlashes(path: string): string {
	return isWindows ? path.replaceAll("\\", "/") : path;
}

/** Whether `path` is `folder` or lies beneath it. Both are absolute and normalized. */
export function isWithin(folder: string, path: string): boolean {
	const hasPrefix = isWindows ? path.toLowerCase().startsWith(folder.toLowerCase()) : path.startsWith(folder);
	return hasPrefix && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep));
}

/** Windows lets only administrators link to a folder, but anyone make a junction. Other systems ignore the type. */
export const FOLDER_LINK_TYPE = "junction";
