import { readFileSync } from "node:fs";
import { type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";

/** A file's text, without a byte order mark. */
export function readText(path: string): string {
	return new TextDecoder().decode(readFileSync(path));
}

export function lineAt(text: string, offset: number): number {
	return text.slice(0, offset).split("\n").length;
}

/** Where text stops being JSON. `JSON.parse` doesn't always say. */
export function findSyntaxError(text: string): { line: number; reason: string } | undefined {
	const errors: ParseError[] = [];
	parseTree(text, errors, { disallowComments: true });
	return errors[0] && { line: lineAt(text, errors[0].offset), reason: printParseErrorCode(errors[0].error) };
}
