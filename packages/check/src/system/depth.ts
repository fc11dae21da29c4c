import { createScanner } from "jsonc-parser";
import { CheckError } from "./error.ts";

/** How deep folders, and the values in a JSON file, may be nested. */
export const MAX_DEPTH = 64;

export function tooDeep(path: string): CheckError {
	return new CheckError(
		`${path} is nested more than ${MAX_DEPTH} levels deep, the checker's limit. Flatten it, or take it out of the package.`,
	);
}

/** Call it before a JSON text is parsed into a tree: the parsers recurse, and would overflow the stack. */
export function limitJsonDepth(text: string, label: string): void {
	const scanner = createScanner(text, true);
	let depth = 0;
	while (scanner.getPosition() < text.length) {
		scanner.scan();
		const first = text[scanner.getTokenOffset()];
		if (first === "{" || first === "[") depth++;
		if (first === "}" || first === "]") depth = Math.max(depth - 1, 0);
		if (depth > MAX_DEPTH) throw tooDeep(label);
	}
}
