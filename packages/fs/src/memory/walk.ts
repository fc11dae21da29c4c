import { isAbsolute, join, sep } from "node:path";
import { MEMORY_ROOT, splitPath } from "../core/platform.ts";
import { type Entry, rootEntry } from "./volume.ts";

/** Where a path ends in memory. */
export interface Lookup {
	/** The path as the caller wrote it. */
	readonly given: string;
	/** The entry, if it exists. */
	readonly link?: Entry;
	/** The last folder that exists on the way, and the names that follow it. */
	readonly folder: Entry;
	readonly rest: readonly string[];
	/** Why nothing can be there, as an error code. */
	readonly problem?: "ENOTDIR" | "ELOOP" | "EACCES" | "ENAMETOOLONG";
	/** The path ends in a separator, so only a folder will do. */
	readonly wantsFolder?: boolean;
}

const MAX_LINKS = 40;
const MAX_NAME_BYTES = 255;

/** The absolute path of an entry. */
export function pathOf(link: Entry): string {
	return MEMORY_ROOT + link.steps.join(sep);
}

/** The path that memfs knows a lookup by. It has no link in it. */
export function volumePath({ link, folder, rest }: Lookup): string {
	return (link ? link.steps : [...folder.steps, ...rest]).join("/") || "/";
}

/**
 * Follows `path` as a kernel does. memfs can't do that, because a link may lead to the real disk.
 * `leave` is given the remaining path at each absolute link, and wherever the path climbs out of memory.
 */
export function walk<T>(
	path: string,
	given: string,
	followsLast: boolean,
	leave: (path: string, links: number) => T,
	links = 0,
): Lookup | T {
	let names = splitPath(path.slice(MEMORY_ROOT.length + 1));
	const wantsFolder = names.length > 1 && names.at(-1) === "";
	let folder = rootEntry();
	for (let index = 0; index < names.length; index++) {
		const name = names[index] as string;
		if (name === "" || name === ".") continue;
		if (name === "..") {
			if (!folder.parent) return leave(join(MEMORY_ROOT, ...names.slice(index)), links);
			folder = folder.parent;
			continue;
		}
		const link = folder.children.get(name);
		const isLast = index === names.length - 1;
		if (!(folder.node.mode & 0o100)) return { given, folder, rest: [name], problem: "EACCES" };
		if (!link && Buffer.byteLength(name) > MAX_NAME_BYTES)
			return { given, folder, rest: [name], problem: "ENAMETOOLONG" };
		if (!link) return { given, folder, rest: names.slice(index).filter(Boolean), wantsFolder };
		if (link.node.isDirectory()) folder = link;
		else if (link.node.isSymlink() && (followsLast || !isLast)) {
			if (++links > MAX_LINKS) return { given, folder, rest: [name], problem: "ELOOP" };
			const onward = [link.node.symlink, ...names.slice(index + 1)].join(sep);
			if (isAbsolute(onward)) return leave(onward, links);
			names = splitPath(onward);
			index = -1;
		} else return isLast ? { given, link, folder, rest: [name] } : { given, folder, rest: [name], problem: "ENOTDIR" };
	}
	return { given, link: folder, folder: folder.parent ?? folder, rest: [folder.name] };
}
