import { SourceMap } from "node:module";
import { basename } from "node:path";
import vm from "node:vm";
import { patch } from "@pi-testkit/fs/internal";

const INLINE_MAP = /\n\/\/# sourceMappingURL=data:application\/json;charset=utf-8;base64,([\w+/=]+).*\s*\}\);$/;
const FRAME = /^(\s+at (?:async )?(?:.*? \()??)((?:[A-Za-z]:)?[\\/].*):(\d+):(\d+)(?=\)?$)/gm;

/** The code that ran for each file, and its map once a stack has needed that. */
const compiled = new Map<string, { code: string; map?: SourceMap }>();

function placeInSource(file: string, line: number, column: number): string {
	const entry = compiled.get(file);
	const encoded = entry && !entry.map && INLINE_MAP.exec(entry.code)?.[1];
	if (encoded) entry.map = new SourceMap(JSON.parse(Buffer.from(encoded, "base64").toString()));
	// jiti starts the first line with the head of a function, which the map knows nothing of.
	const origin = entry?.map?.findOrigin(line, line === 1 ? column - entry.code.indexOf("{") - 2 : column);
	// For a file with an inline map of its own, jiti's map leads on to that one's sources.
	const isInFile = origin && "fileName" in origin && origin.fileName.endsWith(basename(file));
	return isInFile ? `${origin.lineNumber}:${origin.columnNumber}` : `${line}:${column}`;
}

/**
 * Makes every stack give the lines of the package's files. Pi's loader, jiti, compiles each module and moves its imports
 * to the top, which shifts the lines between them. Node applies no source map to code that jiti runs through `vm`.
 */
export function mapStacksToSource(): void {
	process.env.JITI_SOURCE_MAPS = "1";
	patch(vm, "runInThisContext", "source maps", (run, [code, options]) => {
		const file = typeof options === "object" && options.filename;
		if (file) compiled.set(file, { code });
		return run(code, options);
	});
	patch(Error, "prepareStackTrace", "source maps", (format, args) =>
		String(format(...args)).replace(
			FRAME,
			(_, head, file, line, column) => `${head}${file}:${placeInSource(file, Number(line), Number(column))}`,
		),
	);
}
