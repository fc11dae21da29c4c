import { readFileSync } from "node:fs";
import { framesOf } from "@pi-testkit/harness/internal";

/**
 * Where an error comes from.
 * - `engine`: JavaScript refused something, such as a member of undefined. That is never meant.
 * - `meant`: the package's own code made the error.
 * - `other`: Node, Pi or a library made it.
 */
export type Thrown = "engine" | "meant" | "other";

/** Of a bundle's long line, this many characters on either side of the column are read. */
const REACH = 200;

function sourceAt(file: string, line: number, column: number): string | undefined {
	try {
		const text = readFileSync(file, "utf8").split("\n")[line - 1];
		return text?.slice(Math.max(0, column - REACH), column + REACH);
	} catch {
		// It is one of Node's own files, or code that a tool has evaluated.
		return undefined;
	}
}

/** Tells by the code at the top of the stack, since anyone can throw a TypeError with any words. */
export function classifyThrown(error: unknown, isOwnCode: (file: string) => boolean): Thrown {
	if (!(error instanceof Error)) return "meant";
	const { file = "", line = 0, column = 0 } = framesOf(error)[0] ?? {};
	const source = sourceAt(file, line, column);
	if (source === undefined) return "other";
	const isOfEngine = error.constructor === TypeError || error.constructor === ReferenceError;
	if (isOfEngine && !("code" in error) && !/\b(Type|Reference)Error\s*\(/.test(source)) return "engine";
	// JSON.parse has no frame with a file, so its error seems to come from its caller.
	return isOwnCode(file) && /\bthrow\b|Error\s*\(|\bsuper\s*\(|\bclass\b/.test(source) ? "meant" : "other";
}
