/** From a place in the code that ran to the place that its author wrote: past Pi's loader, and past a build. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { basename, dirname, join } from "node:path";
import { unescape as decode } from "node:querystring";
import vm from "node:vm";
import { normalPath, patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";

/** A place in a file. Lines and columns count from 1. */
export interface Frame {
	/** A path in the normal form, or the `node:` name of one of Node's own files. */
	readonly file: string;
	readonly line: number;
	readonly column?: number;
}

const MAP_COMMENT = "//# sourceMappingURL=";
/** A longer line is minified: it holds many lines of the source, and only a column tells which is meant. */
const MAX_LINE = 500;

/** The URL in the last `sourceMappingURL` comment that starts a line. */
function mapUrlIn(code: string): string | undefined {
	const start = code.lastIndexOf(`\n${MAP_COMMENT}`);
	return start < 0 ? undefined : /^\S*/.exec(code.slice(start + 1 + MAP_COMMENT.length))?.[0];
}

const inlineText = (url: string): string => Buffer.from(url.slice(url.indexOf(",") + 1), "base64").toString();

/** Makes Pi's loader, jiti, append a source map to what it compiles. */
export const LOADER_VARIABLES = { JITI_SOURCE_MAPS: "1" };

/** The code that jiti last ran for each file, and its map once a stack has needed that. */
const compiled = processWide("compiled", () => new Map<string, { code: string; map?: SourceMap }>());

/** The file, if these are the arguments with which jiti has `vm` compile a module. @internal */
export function fileOfLoader(...[code, options]: Parameters<typeof vm.runInThisContext>): string | undefined {
	const file = typeof options === "object" && options.filename;
	return file && code.slice(0, 120).includes(", jitiImport, ") ? normalPath(file) : undefined;
}

/** Node applies no source map to code that runs through `vm`, so this keeps jiti's for `beforeLoader`. */
export function followLoader(): void {
	patch(vm, "runInThisContext", "source maps", (run, args) => {
		const [[code], file] = [args, fileOfLoader(...args)];
		if (file && compiled.get(file)?.code !== code) compiled.set(file, { code });
		return run(...args);
	});
}

/** jiti moves a module's imports to its top, which shifts the lines between them, and it changes the columns. */
export function beforeLoader(frame: Required<Frame>): Frame {
	const { file, line, column } = frame;
	const entry = compiled.get(file);
	const url = entry && !entry.map ? mapUrlIn(entry.code) : undefined;
	if (entry && url?.startsWith("data:")) entry.map = new SourceMap(JSON.parse(inlineText(url)));
	// The first line starts with the head of a function, which the map knows nothing of.
	const origin = entry?.map?.findOrigin(line, line === 1 ? column - entry.code.indexOf("{") - 2 : column);
	// For a file with an inline map of its own, jiti's map leads on to that one's sources.
	const isInFile = origin && "fileName" in origin && origin.fileName.endsWith(basename(file));
	return isInFile ? { file, line: origin.lineNumber, column: origin.columnNumber } : frame;
}

/** A file that a compiler or bundler made, with its source map. */
export interface BuiltFile {
	/** The paths of the files that it was made from. They need not exist. */
	readonly sources: readonly string[];
	find(line: number, column?: number): Required<Frame> | undefined;
}

/**
 * Undefined if the file has no source map, or a broken one.
 * @param locate Where a map really is, given where the file says it is. Many authors build maps and don't publish them.
 */
export function readBuiltFile(file: string, locate = (mapFile: string): string => mapFile): BuiltFile | undefined {
	const read = (path: string): string => new TextDecoder().decode(readFileSync(path));
	try {
		const code = read(file);
		const url = mapUrlIn(code) ?? `${basename(file)}.map`;
		const mapFile = url.startsWith("data:") ? file : join(dirname(file), decode(url));
		const payload: SourceMapPayload = JSON.parse(mapFile === file ? inlineText(url) : read(locate(mapFile)));
		const pathOf = (source: string): string => join(dirname(mapFile), payload.sourceRoot ?? "", source);
		return builtFile(code.split("\n"), new SourceMap(payload), pathOf);
	} catch {
		return undefined;
	}
}

function builtFile(lines: readonly string[], map: SourceMap, pathOf: (source: string) => string): BuiltFile {
	return {
		sources: map.payload.sources?.flatMap((source) => (source ? pathOf(source) : [])) ?? [],
		find(line, column) {
			const text = lines[line - 1] ?? "";
			if (!column && text.length > MAX_LINE) return undefined;
			// A line's first mapping may begin after the column.
			for (const offset of [column ? column - 1 : text.search(/\S/), text.length]) {
				const entry = map.findEntry(line - 1, offset);
				if (!("originalSource" in entry) || !entry.originalSource || entry.generatedLine !== line - 1) continue;
				return { file: pathOf(entry.originalSource), line: entry.originalLine + 1, column: entry.originalColumn + 1 };
			}
		},
	};
}

const builtFiles = new Map<string, { changedAt?: number; built?: BuiltFile }>();

/** The place in the source that a built file's map leads to, if that source is there. Otherwise `frame` itself. */
export function inSource({ file, line, column }: Frame): Frame {
	return runOutsideScope(() => {
		const changedAt = existsSync(file) ? statSync(file).mtimeMs : undefined;
		if (builtFiles.get(file)?.changedAt !== changedAt) builtFiles.set(file, { changedAt, built: readBuiltFile(file) });
		const found = builtFiles.get(file)?.built?.find(line, column);
		return found && existsSync(found.file) ? found : { file, line, column };
	});
}
