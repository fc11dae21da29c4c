/** From a place in a built file to the place in the author's source. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type BuiltFile, readBuiltFile } from "@pi-testkit/harness/source";
import type { Place } from "../rules/core/rule.ts";
import { relativePath } from "../system/paths.ts";
import type { Placement } from "../targets/staged.ts";

export interface SourceMaps {
	/** Gives the place back if no map leads from it to a file of the author's. */
	toSource(place: Place): Place;
	/** The author's files that a built file was made from. */
	sourcesOf(file: string): string[];
}

export function createSourceMaps({ root, origin }: Pick<Placement, "root" | "origin">): SourceMaps {
	const known = new Map<string, BuiltFile | undefined>();

	function builtFile(file: string): BuiltFile | undefined {
		const locate = (map: string): string => (origin && !existsSync(map) ? join(origin, relativePath(root, map)) : map);
		if (!known.has(file) && /\.[cm]?[jt]s$/.test(file)) known.set(file, readBuiltFile(join(root, file), locate));
		return known.get(file);
	}

	function authorsFile(source: string): string | undefined {
		const file = relativePath(root, source);
		const exists = origin ? existsSync(join(origin, file)) : !/^\.\.\/|:/.test(file);
		return exists && !file.split("/").includes("node_modules") ? file : undefined;
	}

	const sourcesOf = (file: string): string[] =>
		builtFile(file)?.sources.flatMap((source) => authorsFile(source) ?? []) ?? [];

	function toSource(place: Place): Place {
		if (!place.line) {
			const [source, another] = sourcesOf(place.file);
			return source && !another ? { file: source } : place;
		}
		const found = builtFile(place.file)?.find(place.line, place.column);
		const file = found && authorsFile(found.file);
		return file ? { file, line: found.line } : place;
	}

	return { toSource, sourcesOf };
}
