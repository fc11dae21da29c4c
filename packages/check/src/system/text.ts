import { readFileSync } from "node:fs";
import { findNodeAtLocation, type JSONPath, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";

/** A file's text, without a byte order mark. */
export function readText(path: string): string {
	return new TextDecoder().decode(readFileSync(path));
}

/** Read as UTF-8, UTF-16 starts with a mark that isn't valid, or with a NUL beside a Latin letter. */
export function looksLikeUtf16(text: string): boolean {
	return text.startsWith("\uFFFD\uFFFD") || text.slice(0, 2).includes("\0");
}

export function lineAt(text: string, offset: number): number {
	let line = 1;
	for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
	return line;
}

/** Where text stops being JSON. `JSON.parse` doesn't always say. */
export function findSyntaxError(text: string): { line: number; reason: string } | undefined {
	const errors: ParseError[] = [];
	parseTree(text, errors, { disallowComments: true });
	if (!errors[0]) return undefined;
	const reason = printParseErrorCode(errors[0].error)
		.replace(/\B[A-Z]/g, " $&")
		.toLowerCase();
	return { line: lineAt(text, errors[0].offset), reason };
}

/** The line of the value at `path` in a JSON text. */
export function lineInJson(text: string, path: JSONPath): number | undefined {
	const tree = parseTree(text);
	const node = tree && findNodeAtLocation(tree, path);
	return node && lineAt(text, node.offset);
}
