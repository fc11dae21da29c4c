import fs from "node:fs";
import Module from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import { patch } from "../core/patch.ts";
import { isWithin, MEMORY_ROOT } from "../core/platform.ts";

const SUFFIXES = ["", ".js", ".json", "/index.js", "/index.json"];

function findInMemory(request: string, parentFile: string | undefined): string | undefined {
	const isRelative = /^\.\.?(?:$|[\\/])/.test(request);
	if (!isAbsolute(request) && !(isRelative && parentFile)) return undefined;
	const path = isRelative ? resolve(dirname(parentFile as string), request) : request;
	if (!isWithin(MEMORY_ROOT, path)) return undefined;
	const file = SUFFIXES.map((suffix) => path + suffix).find((each) =>
		fs.statSync(each, { throwIfNoEntry: false })?.isFile(),
	);
	return file && fs.realpathSync(file);
}

/**
 * `require` reads a file through `node:fs`, but looks for it with a system call.
 * Pi's loader relies on it for JSON, and for an import of `./x.js` that means x.ts.
 */
export function patchRequire(): void {
	patch(Module, "_resolveFilename", "workspace", (real, [request, parent, ...rest]) => {
		const found = findInMemory(request as string, (parent as Module | undefined)?.filename);
		return found ?? real(request, parent, ...rest);
	});
}
