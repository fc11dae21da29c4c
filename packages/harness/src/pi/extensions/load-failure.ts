import type { LoadFailure } from "../../core/faults/fault.ts";

/** The words of Pi, of its loader jiti, and of Node. */
const PATTERNS: Record<LoadFailure["kind"], RegExp> = {
	"action-in-factory": /^Extension runtime not initialized/,
	"no-factory": /^Extension does not export a valid factory/,
	"no-schema": /^Tool "([^"]*)".* must define an object parameter schema/,
	"tool-conflict": /^Tool "(.*?)" conflicts/,
	"flag-conflict": /^Flag "--(.*?)" conflicts/,
	syntax: /^(?:ParseError|SyntaxError)/,
	"module-missing":
		/^(?:Cannot find (?:module|package)|Package (?:subpath|import)|No "exports"|No such built-in module|Only URLs with a scheme|ENOTDIR|Directory import)/,
	"undefined-value":
		/^(?:Cannot read properties of undefined|Class extends value undefined)| is not a (?:function|constructor)/,
};

/** Pi keeps only the text of a failure to load. Undefined for an error of the extension's own. */
export function readLoadFailure(reason: string): LoadFailure | undefined {
	for (const [kind, pattern] of Object.entries(PATTERNS)) {
		const match = pattern.exec(reason);
		if (match) return { kind: kind as LoadFailure["kind"], name: match[1] };
	}
	return undefined;
}
