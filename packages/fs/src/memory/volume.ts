/**
 * The one memfs volume, and all that the kit uses of it beyond its public API. That API takes paths and follows links
 * by itself, whereas a link here may lead to the real disk. So the kit reads memfs's tree directly, and memfs's version
 * is pinned. test/volume.test.ts fails if an upgrade changes one of these members.
 */
import { createRequire } from "node:module";
import type * as Memfs from "memfs";
import { processWide } from "../core/process-wide.ts";
import { fail } from "./errors.ts";

type Tree = Memfs.Volume["_core"];

/** A file, folder or link, which may have several names. */
export type Inode = Pick<
	Tree["root"]["node"],
	"ino" | "mode" | "perm" | "nlink" | "uid" | "gid" | "symlink" | "getSize" | "getBuffer" | `is${Kind}`
>;
type Kind = "File" | "Directory" | "Symlink";

/** A name in a folder. */
export interface Entry {
	readonly name: string;
	/** The names from the root down to this one. The root's is empty. */
	readonly steps: readonly string[];
	readonly node: Inode;
	readonly parent: Entry | undefined;
	readonly children: ReadonlyMap<string, Entry | undefined>;
}

/** What a descriptor stands for. */
export interface OpenFile {
	readonly link: Entry;
	readonly node: Inode;
	readonly flags: number;
	position: number;
}

let loaded: { volume: Memfs.Volume; fs: Memfs.IFs } | undefined;

/** memfs takes a while to load, so that waits until it is needed. */
function load(): NonNullable<typeof loaded> {
	loaded ??= processWide("volume", () => {
		const { Volume, fs }: typeof Memfs = createRequire(import.meta.url)("memfs");
		return { volume: new Volume(), fs };
	});
	return loaded;
}

/** memfs's public API on the volume that holds every workspace. */
export const volume = (): Omit<Memfs.Volume, "_core"> => load().volume;

/** The numbers by which memfs knows the open flags. They are Linux's on every system. */
export const memfsConstants = (): Memfs.IFs["constants"] => load().fs.constants;

const tree = (): Tree => load().volume._core;

export const rootEntry = (): Entry => tree().root;

/** memfs counts descriptors down from 2³¹, far above any that a system hands out. */
export function isMemoryDescriptor(value: unknown): value is number {
	return typeof value === "number" && value > 2 ** 30 && value < 2 ** 31;
}

export function fileOf(fd: number): OpenFile {
	return tree().fds[fd] ?? fail("EBADF");
}

/** The entries of a folder, in the order in which Node lists those on disk. */
export function childrenOf(folder: Entry): Entry[] {
	const names = Array.from(folder.children.keys()).filter((name) => name !== "." && name !== "..");
	return names.sort().map((name) => folder.children.get(name) as Entry);
}

/** Gives an entry a new folder and name. memfs's own `rename` would move a link's target in place of the link. */
export function moveEntry(entry: Entry, folder: Entry, name: string): void {
	const link = entry as Tree["root"];
	tree().deleteLink(link);
	link.name = name;
	(folder as Tree["root"]).setChild(name, link).syncSteps();
}

/** Removes a file, a link or an empty folder. memfs's own calls never free a folder, so each test would leave some. */
export function removeEntry(entry: Entry): void {
	const { node } = entry;
	tree().deleteLink(entry as Tree["root"]);
	node.nlink = node.isDirectory() ? 0 : node.nlink - 1;
	if (node.nlink === 0) delete tree().inodes[node.ino];
}
