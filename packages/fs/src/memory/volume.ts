import { createRequire } from "node:module";
import type * as Memfs from "memfs";
import { processWide } from "../process-wide.ts";
import { fail } from "./errors.ts";
import { CHANGE, stampChanges } from "./times.ts";

export type Volume = InstanceType<typeof Memfs.Volume>;
/** A name in a folder. */
export type Link = Volume["_core"]["root"];
/** What one or more names stand for. */
export type Inode = Link["node"];
export type Change = Parameters<Volume["_core"]["changes"]["emit"]>[0];

let loaded: Volume | undefined;

/** The one memfs volume, which holds every workspace. memfs takes a while to load, so that waits until it is needed. */
export function volume(): Volume {
	loaded ??= processWide("volume", () => {
		const memfs: typeof Memfs = createRequire(import.meta.url)("memfs");
		const created = new memfs.Volume();
		stampChanges(created);
		return created;
	});
	return loaded;
}

/** memfs counts descriptors down from 2³¹, far above any that a system hands out. */
export function isMemoryDescriptor(value: unknown): value is number {
	return typeof value === "number" && value > 2 ** 30 && value < 2 ** 31;
}

export function fileOf(fd: number): NonNullable<Volume["_core"]["fds"][number]> {
	return volume()._core.fds[fd] ?? fail("EBADF");
}

/** Tells watchers and the clock of a change that was made without memfs's own call. */
export function announce(type: number, link: Link, oldSteps?: string[]): void {
	volume()._core.changes.emit({ type, steps: link.steps, node: link.node, link, oldSteps });
}

export function add(folder: Link, name: string, node: Inode): Link {
	const link = folder.createChild(name, node);
	announce(CHANGE.create, link);
	return link;
}

/** The entries of a folder, in the order in which Node lists those on disk. */
export function childrenOf(folder: Link): Link[] {
	const names = Array.from(folder.children.keys()).filter((name) => name !== "." && name !== "..");
	return names.sort().map((name) => folder.children.get(name) as Link);
}

/** Removes an entry and all beneath it. memfs's own `rm` follows a link, and never frees what it removes. */
export function removeTree(link: Link): void {
	const { _core: core } = volume();
	for (const [name, child] of link.children) if (child && name !== "." && name !== "..") removeTree(child);
	core.deleteLink(link);
	announce(CHANGE.delete, link);
	if (link.node.isDirectory() || --link.node.nlink === 0) delete core.inodes[link.ino];
}
