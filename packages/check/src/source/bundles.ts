/** What a bundle shows without a syntax tree, which takes up to 100 times the memory of its text. */
import { initSync, parse } from "es-module-lexer";
import { lineAt } from "../system/text.ts";
import type { Import } from "./imports.ts";

const MAX_COMMENT = 500;
/** As in `// node_modules/ms/index.js`, `//#region node_modules/…` and `!*** ./node_modules/… ***!`. */
const COPIED_FILE = /^[\s;]*[/!][/*]\W*(?:region )?\S*node_modules\/((?:@[^/\s]+\/)?[^/\s]+)\/\S+\.[cm]?js\W*$/;

/** The packages that a bundler copied into the file, by the comments that esbuild, Rolldown and webpack leave. */
export function findInlined(text: string): { name: string; line: number }[] {
	return text.split("\n").flatMap((content, index) => {
		const name = content.length <= MAX_COMMENT && COPIED_FILE.exec(content)?.[1];
		return name ? { name, line: index + 1 } : [];
	});
}

/** The imports of an ES module. Whether the failure of an `import()` is caught can't be seen, so it counts as caught. */
export function scanImports(text: string): Import[] {
	initSync();
	return parse(text)[0].flatMap(({ n: specifier, s: offset, d: dynamicAt }) => {
		if (!specifier) return [];
		const lazy = dynamicAt >= 0;
		const how = lazy ? "import()" : "static";
		return { specifier, line: lineAt(text, offset), how, caught: lazy, lazy, needs: [], passesOn: {} };
	});
}
