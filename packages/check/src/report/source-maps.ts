/** From a place in a built file to the place in the author's source. */
import { existsSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { join, posix } from "node:path";
import { unescape as decode } from "node:querystring";
import type { Place } from "../rules/core/rule.ts";
import { readText } from "../system/text.ts";
import type { Placement } from "../targets/staged.ts";

/** A longer line is minified: it holds many lines of the source, and only a column tells which is meant. */
const MAX_LINE = 500;

interface BuiltFile {
	readonly lines: readonly string[];
	readonly map: SourceMap;
	/** What the map's sources count from. */
	readonly folder: string;
}

export interface SourceMaps {
	/** Gives the place back if no map leads from it to a file of the author's. */
	toSource(place: Place): Place;
	/** The author's files that a built file was made from. */
	sourcesOf(file: string): string[];
}

export function createSourceMaps({ root, origin }: Pick<Placement, "root" | "origin">): SourceMaps {
	const known = new Map<string, BuiltFile | undefined>();

	function read(file: string): BuiltFile {
		const lines = readText(join(root, file)).split("\n");
		const comment = lines.findLast((line) => line.startsWith("//# sourceMappingURL="));
		const url = comment?.slice(comment.indexOf("=") + 1).trim() ?? `${posix.basename(file)}.map`;
		const isInline = url.startsWith("data:");
		const mapFile = isInline ? file : posix.join(posix.dirname(file), decode(url));
		// Many authors build maps and don't publish them.
		const folder = existsSync(join(root, mapFile)) ? root : (origin ?? root);
		const text = isInline ? Buffer.from(url.split(",")[1] ?? "", "base64").toString() : readText(join(folder, mapFile));
		const payload: SourceMapPayload = JSON.parse(text);
		return { lines, map: new SourceMap(payload), folder: posix.join(posix.dirname(mapFile), payload.sourceRoot ?? "") };
	}

	function builtFile(file: string): BuiltFile | undefined {
		if (!known.has(file)) {
			try {
				known.set(file, /\.[cm]?[jt]s$/.test(file) ? read(file) : undefined);
			} catch {
				// It has no map, or a broken one.
				known.set(file, undefined);
			}
		}
		return known.get(file);
	}

	function authorsFile({ folder }: BuiltFile, source: string): string | undefined {
		const file = posix.join(folder, source);
		const exists = origin ? existsSync(join(origin, file)) : !/^\.\.\/|:/.test(file);
		return exists && !file.split("/").includes("node_modules") ? file : undefined;
	}

	function sourcesOf(file: string): string[] {
		const built = builtFile(file);
		return built?.map.payload.sources?.flatMap((source) => (source && authorsFile(built, source)) || []) ?? [];
	}

	function toSource(place: Place): Place {
		const { file, line, column } = place;
		const built = builtFile(file);
		if (!built) return place;
		if (!line) {
			const [source, another] = sourcesOf(file);
			return source && !another ? { file: source } : place;
		}
		const text = built.lines[line - 1] ?? "";
		if (!column && text.length > MAX_LINE) return place;
		for (const offset of [column ? column - 1 : text.search(/\S/), text.length]) {
			const entry = built.map.findEntry(line - 1, offset);
			if (!("originalSource" in entry) || !entry.originalSource || entry.generatedLine !== line - 1) continue;
			const source = authorsFile(built, entry.originalSource);
			return source ? { file: source, line: entry.originalLine + 1 } : place;
		}
		return place;
	}

	return { toSource, sourcesOf };
}
