import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { limitJsonDepth, MAX_DEPTH, tooDeep } from "../system/depth.ts";
import { CheckError } from "../system/error.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { readText } from "../system/text.ts";
import { isRecord, isStringList, readManifest } from "./manifest.ts";

/** Links can lead to one folder in very many ways without making a loop. */
const MAX_LINKED_FOLDERS = 2000;

/** Pi passes over what it can't read. */
function statsOf(path: string): Stats | undefined {
	try {
		return statSync(path);
	} catch {
		return undefined;
	}
}

function namesIn(folder: string): string[] {
	try {
		return readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
	} catch {
		return [];
	}
}

/**
 * The files at `start` or under it, through links too. Pi's own search has no bounds, so this one goes first, and
 * throws where Pi's would take minutes. Like Pi, it looks no further into a folder that has a SKILL.md.
 * @param label What to call `root` in an error.
 */
export function surveyFiles(root: string, label: string, start = "."): string[] {
	const nameOf = (path: string): string => join(label, relativePath(root, path));
	let linked = 0;

	function walk(path: string, above: readonly string[]): string[] {
		const stats = statsOf(path);
		if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
		const real = realpathSync.native(path);
		if (above.includes(real)) {
			throw new CheckError(
				`${nameOf(path)} links to a folder that holds it, so it is nested past the checker's limit of ${MAX_DEPTH} levels. Remove the link.`,
			);
		}
		if (above.length > MAX_DEPTH) throw tooDeep(nameOf(path));
		if (real !== path && ++linked > MAX_LINKED_FOLDERS) {
			throw new CheckError(
				`Links lead to more than ${MAX_LINKED_FOLDERS} folders, the checker's limit, such as ${nameOf(path)}. Remove some.`,
			);
		}
		if (existsSync(join(path, "SKILL.md"))) return [join(path, "SKILL.md")];
		return namesIn(path).flatMap((name) => walk(join(path, name), [...above, real]));
	}
	return walk(join(root, start), []);
}

/** Throws if a place where Pi searches a package to any depth is past a limit. */
export function surveyResources(root: string, label: string): void {
	const pi = existsSync(join(root, "package.json")) ? readManifest(root).data.pi : undefined;
	for (const kind of ["skills", "prompts", "themes"]) {
		const listed = isRecord(pi) && isStringList(pi[kind]) ? pi[kind] : [kind];
		const starts = listed.filter((entry) => !/^[!+-]/.test(entry)).map((entry) => entry.replace(/[^/]*[*?].*/, ""));
		const files = [...new Set(starts)]
			.filter((start) => isWithin(root, join(root, start)))
			.flatMap((start) => surveyFiles(root, label, start));
		if (kind !== "themes") continue;
		for (const file of files.filter((one) => one.endsWith(".json")))
			limitJsonDepth(readText(file), join(label, relativePath(root, file)));
	}
}
