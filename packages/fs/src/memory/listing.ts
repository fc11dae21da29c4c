import fs from "node:fs";
import { join } from "node:path";
import { existingFolder } from "./checks.ts";
import { fail } from "./errors.ts";
import { direntOf } from "./stats.ts";
import { childrenOf } from "./volume.ts";
import type { Lookup } from "./walk.ts";

export type NameOptions = string | { encoding?: string | null } | null;

interface ListOptions {
	encoding?: string | null;
	withFileTypes?: boolean;
	recursive?: boolean;
	/** The kit's own. Node's recursive listings enter links, except `opendir` and, before 26, a promise of `Dirent`s. */
	skipsLinks?: boolean;
}

export function encodeName(name: string, options?: NameOptions): string | Buffer {
	const encoding = typeof options === "string" ? options : options?.encoding;
	if (!encoding || encoding === "utf8") return name;
	return encoding === "buffer" ? Buffer.from(name) : Buffer.from(name).toString(encoding as BufferEncoding);
}

/** Goes through the patched calls, since a link may lead to the real disk. */
function listRecursively(root: string, { withFileTypes, skipsLinks }: ListOptions): (string | fs.Dirent)[] {
	const found: (string | fs.Dirent)[] = [];
	const prefixes = [""];
	for (const prefix of prefixes) {
		for (const entry of fs.readdirSync(prefix ? join(root, prefix) : root, { withFileTypes: true })) {
			const path = join(prefix, entry.name);
			found.push(withFileTypes ? entry : path);
			const isFollowed = entry.isSymbolicLink() && !skipsLinks && fs.existsSync(join(root, path));
			if ((isFollowed ? fs.statSync(join(root, path)) : entry).isDirectory()) prefixes.push(path);
		}
	}
	return found;
}

export function readdir(lookup: Lookup, given?: string | ListOptions | null): (string | Buffer | fs.Dirent)[] {
	const options: ListOptions = typeof given === "string" ? { encoding: given } : (given ?? {});
	if (options.recursive) return listRecursively(lookup.given, options);
	const folder = existingFolder(lookup);
	if (!(folder.node.mode & 0o400)) fail("EACCES");
	return childrenOf(folder).map((link) => {
		const name = encodeName(link.name, options);
		return options.withFileTypes ? direntOf(link, name, lookup.given) : name;
	});
}
