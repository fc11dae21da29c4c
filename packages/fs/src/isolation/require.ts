/**
 * `require` reads a file through `node:fs`, but looks for it with two system calls, for which Node has hooks.
 * Pi's loader relies on `require` for JSON, and for an import of `./x.js` that means x.ts.
 */
import fs from "node:fs";
import { join } from "node:path";
import { replaceRequireHooks } from "../core/node-private.ts";
import { isWithin, MEMORY_ROOT, normalPath } from "../core/platform.ts";

function kindOf(path: string): number {
	return fs.existsSync(path) ? Number(fs.statSync(path).isDirectory()) : -1;
}

function readPackage(folder: string): object {
	const pjsonPath = join(folder, "package.json");
	if (kindOf(pjsonPath) !== 0) return { exists: false, pjsonPath, type: "none" };
	// The decoder drops a byte order mark, as Node does.
	const { name, main, type = "none", exports } = JSON.parse(new TextDecoder().decode(fs.readFileSync(pjsonPath)));
	return { exists: true, pjsonPath, name, main, type, exports };
}

export function patchRequire(): void {
	const isInMemory = (path: string) => isWithin(MEMORY_ROOT, normalPath(path));
	replaceRequireHooks((real) => ({
		kindOf: (path) => (isInMemory(path) ? kindOf : real.kindOf)(path),
		readPackage: (path) => (isInMemory(path) ? readPackage : real.readPackage)(path),
	}));
}
